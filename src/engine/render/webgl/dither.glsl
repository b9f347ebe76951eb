// Interleaved gradient noise of just under half an 8-bit step, so that exact colours such as black are unchanged.
float getDither() {
  return (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5) * (0.96 / 255.0);
}
