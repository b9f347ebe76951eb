#version 300 es
// The downsampling half of a dual-filter blur.
precision highp float;
precision mediump sampler2D;

in vec2 uv;
uniform sampler2D source;
uniform float gain;
out vec4 result;

void main() {
  vec2 stride = 1.0 / vec2(textureSize(source, 0));
  vec2 mirroredStride = vec2(stride.x, -stride.y);
  vec3 sum = 4.0 * texture(source, uv).rgb
    + texture(source, uv + stride).rgb + texture(source, uv - stride).rgb
    + texture(source, uv + mirroredStride).rgb + texture(source, uv - mirroredStride).rgb;
  result = vec4(sum * gain / 8.0, 0.0);
}
