uniform sampler2D weave;
uniform float circle; // radius
uniform float edge;   // radius of the cloth
uniform float pool;   // radius of the lamp's light on the table
uniform vec3 night;
varying vec2 place;

const vec3 LINEN = vec3(0.745, 0.655, 0.51);
const vec3 INK = vec3(0.13, 0.19, 0.2);
const float DOT = 5.0;

float inside(float depth, float blur) {
  return clamp(depth / blur + 0.5, 0.0, 1.0);
}

void main() {
  float r = length(place);
  float pixel = fwidth(r);
  float thread = texture2D(weave, place / 80.0).r;

  vec3 cloth = LINEN * (0.8 + 0.4 * thread);
  cloth *= mix(0.88, 1.0, inside(circle - r, pixel));
  float printed = inside(1.3 - abs(r - circle), pixel) + inside(DOT - r, pixel)
    + 0.6 * inside(0.3 - abs(r - circle - 4.5), pixel);
  cloth = mix(cloth, INK, min(printed, 1.0) * (1.1 - 0.45 * thread));

  float hem = edge - r;
  if (hem > 0.0 && hem < 9.0) {
    cloth = mix(cloth, vec3(0.17, 0.26, 0.27) * (0.7 + 0.6 * thread), inside(7.0 - hem, pixel));
    float stitch = smoothstep(-0.6, -0.2, sin(atan(place.y, place.x) * 220.0));
    cloth = mix(cloth, LINEN, 0.8 * stitch * inside(0.35 - abs(hem - 4.0), pixel));
    cloth *= 0.7 + 0.3 * smoothstep(0.0, 2.5, hem);
  }
  vec2 fromLamp = (place - vec2(-0.15, 0.1) * edge) / edge;
  cloth *= 1.08 - 0.22 * dot(fromLamp, fromLamp);

  vec3 table = night + vec3(0.06, 0.08, 0.075) * (1.0 - smoothstep(0.7 * edge, pool, r));
  table *= 0.45 + 0.55 * smoothstep(-6.0, 16.0, length(place - vec2(2.0, -4.0)) - edge);
  gl_FragColor = vec4(mix(table, cloth, inside(hem, pixel)), 1.0);
}
