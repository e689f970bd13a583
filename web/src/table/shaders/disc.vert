varying vec3 local;
varying vec3 world;
varying vec3 facing;

void main() {
  local = position;
  world = (modelMatrix * vec4(position, 1.0)).xyz;
  facing = mat3(modelMatrix) * normal;
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
}
