#version 300 es
// The phosphor: each pixel holds the greater of its new light and what remains of the old.
precision highp float;
precision mediump sampler2D;

in vec2 uv;
uniform sampler2D light;
uniform sampler2D source;
// The fraction of each channel that remains since the last frame.
uniform vec3 retention;
// xy: the centre of the feedback. z, w: its zoom and its rotation since the last frame.
uniform vec4 feedback;
uniform float aspectRatio;
out vec4 result;

void main() {
  vec3 previous = texture(source, uv).rgb;
  if (feedback.zw != vec2(0.0)) {
    vec2 offset = uv - feedback.xy;
    vec2 stride = feedback.w * vec2(-offset.y / aspectRatio, offset.x * aspectRatio) - feedback.z * offset;
    // Samples along the motion join the successive copies into a streak.
    previous = vec3(0.0);
    for (float fraction = 0.5; fraction < 1.5; fraction += 0.25)
      previous += 0.25 * textureLod(source, uv + stride * fraction, 0.0).rgb;
  }
  // The constant term prevents rounding from leaving a permanent residue.
  result = vec4(max(texture(light, uv).rgb, previous * retention - 0.0002), 1.0);
}
