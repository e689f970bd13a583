uniform sampler2D grain;
uniform float radius;
uniform float red;
uniform float opacity;
varying vec3 local;
varying vec3 world;
varying vec3 facing;

const vec3 LAMP = vec3(-0.42, 0.28, 0.863);
const vec3 IVORY = vec3(0.97, 0.95, 0.9);
const vec3 JET = vec3(0.085, 0.09, 0.105);
const vec3 VERMILION = vec3(0.8, 0.19, 0.12);

// The red disc has a dot on its + face and a bar on the other.
float sign_on_face(vec2 spot) {
  vec2 bar = vec2(max(abs(spot.x) - 0.3, 0.0), spot.y);
  float depth = local.z > 0.0 ? 0.2 - length(spot) : 0.09 - length(bar);
  return smoothstep(-0.015, 0.015, depth);
}

void main() {
  vec2 spot = local.xy / radius;
  float rim = smoothstep(0.93, 0.99, length(spot));
  vec3 grit = texture2D(grain, (local.xy + local.z * vec2(0.9, 0.6) * rim) / 26.0).rgb - 0.5;
  // The rim is also pitted, coarsely enough to show from where a player sits.
  vec3 pits = texture2D(grain, (local.xy + local.z * vec2(-0.7, 0.8)) / 85.0).rgb - 0.5;
  grit += 0.8 * rim * pits;
  vec3 normal = normalize(normalize(facing) + grit * mix(0.045, 0.5, rim));
  vec3 eye = normalize(cameraPosition - world);

  vec3 paint = mix(JET, IVORY, smoothstep(-0.12, 0.12, local.z + 0.4 * grit.r));
  paint = mix(paint, mix(VERMILION, IVORY, sign_on_face(spot)), red);

  vec3 sky = mix(vec3(0.5, 0.45, 0.38), vec3(0.68, 0.69, 0.7), 0.5 + 0.5 * normal.z);
  vec3 light = sky + vec3(0.28, 0.26, 0.23) * max(dot(normal, LAMP), 0.0);
  light += 0.15 * max(dot(normal, eye), 0.0);
  light *= 1.0 + 0.22 * rim * pits.g;
  light *= mix(0.62, 1.0, smoothstep(0.0, 4.0, world.z));

  float glint = max(dot(normal, normalize(LAMP + eye)), 0.0);
  float grazing = pow(1.0 - max(dot(normal, eye), 0.0), 3.0);
  float sheen = 0.1 * pow(glint, 8.0) + 0.22 * pow(glint, 70.0) + 0.16 * grazing;
  vec3 colour = paint * light;
  gl_FragColor = vec4(colour + sheen * (1.0 - colour), opacity);
}
