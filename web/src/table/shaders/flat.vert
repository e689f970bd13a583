// For what is drawn flat on the mat: `place` is in millimetres from the mesh's own centre.
varying vec2 place;

void main() {
  place = position.xy * length(modelMatrix[0].xyz);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
