// A disc's outline from above, sharp and dark where it nears the mat and vague where it is high.
uniform vec2 halfSize; // along its heading, and across
uniform vec2 heading;
uniform float height;  // of the middle of its underside
uniform float rise;    // from there to its raised edge
varying vec2 place;

const vec2 AWAY_FROM_LAMP = vec2(0.46, -0.3);

float outline(vec2 spot, float blur) {
  vec2 own = vec2(dot(spot, heading), dot(spot, vec2(-heading.y, heading.x)));
  float beyond = (length(own / halfSize) - 1.0) * min(halfSize.x, halfSize.y);
  return 1.0 - smoothstep(-blur, blur, beyond);
}

void main() {
  float above = max(height + rise * clamp(dot(place, heading) / halfSize.x, -1.0, 1.0), 0.0);
  float thrown = outline(place - AWAY_FROM_LAMP * (0.8 * above + 4.0), 3.0 + 0.2 * above);
  float contact = outline(place, 2.2 + 0.3 * above) * exp(-above / 5.0);
  // Without a dark spot under its low edge, a leaner seems to hover.
  vec2 fromFoot = (place + 0.7 * halfSize.x * heading) / halfSize.y;
  float foot = exp(-7.0 * dot(fromFoot, fromFoot) - max(height - rise, 0.0) / 3.0);
  foot *= smoothstep(0.0, 3.0, rise);
  float lit = (1.0 - 0.55 * thrown * exp(-above / 55.0)) * (1.0 - 0.75 * contact) * (1.0 - 0.85 * foot);
  gl_FragColor = vec4(0.09, 0.06, 0.04, 1.0 - lit);
}
