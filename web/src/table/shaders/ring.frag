uniform vec3 colour;
uniform float radius;
uniform float line; // opacity of the ring
uniform float glow; // and of the light round it
varying vec2 place;

void main() {
  float r = length(place);
  float ring = clamp((0.6 - abs(r - radius)) / fwidth(r) + 0.5, 0.0, 1.0);
  float halo = 1.0 - smoothstep(0.3 * radius, 1.7 * radius, r);
  gl_FragColor = vec4(colour, max(line * ring, glow * halo));
}
