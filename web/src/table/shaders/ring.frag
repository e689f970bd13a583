uniform vec3 colour;
uniform float radius;
uniform float line; // opacity of the ring
uniform float glow; // and of the light round it
uniform float dashes; // 0 for an unbroken ring
varying vec2 place;

void main() {
  float r = length(place);
  float width = dashes > 0.0 ? 1.1 : 0.6;
  float ring = clamp((width - abs(r - radius)) / fwidth(r) + 0.5, 0.0, 1.0);
  ring *= smoothstep(-0.5, -0.3, cos(dashes * atan(place.y, place.x)));
  float halo = 1.0 - smoothstep(0.3 * radius, 1.7 * radius, r);
  gl_FragColor = vec4(colour, max(line * ring, glow * halo));
}
