#version 300 es
// Sums the levels of the bloom pyramid, and adds the streak.
precision highp float;
precision mediump sampler2D;

in vec2 uv;
uniform sampler2D level0;
uniform sampler2D level1;
uniform sampler2D level2;
uniform sampler2D level3;
uniform sampler2D level4;
// xy: the distance between samples. z: the light below which there is no streak. w: the gain.
uniform vec4 streak;
out vec4 result;

// A cubic B-spline in four bilinear samples, which magnifies a small level without visible texels.
vec3 sampleCubic(sampler2D level) {
  vec2 size = vec2(textureSize(level, 0));
  vec2 position = uv * size - 0.5;
  vec2 fraction = fract(position);
  vec2 complement = 1.0 - fraction;
  vec2 firstWeight = complement * complement * complement / 6.0;
  vec2 secondWeight = 2.0 / 3.0 - fraction * fraction * (1.0 - 0.5 * fraction);
  vec2 lastWeight = fraction * fraction * fraction / 6.0;
  vec2 lowWeight = firstWeight + secondWeight;
  vec2 low = (position - fraction - 0.5 + secondWeight / lowWeight) / size;
  vec2 high = (position - fraction + 1.5 + lastWeight / (1.0 - lowWeight)) / size;
  return mix(
    mix(texture(level, high).rgb, texture(level, vec2(low.x, high.y)).rgb, lowWeight.x),
    mix(texture(level, vec2(high.x, low.y)).rgb, texture(level, low).rgb, lowWeight.x),
    lowWeight.y
  );
}

void main() {
  // The first level is weak, because its narrow halo blurs small sprites.
  vec3 sum = 0.3 * texture(level0, uv).rgb + 0.7 * sampleCubic(level1) + 0.75 * sampleCubic(level2)
    + 0.7 * sampleCubic(level3) + 0.85 * sampleCubic(level4);
  // The brightest light is smeared along one diagonal, like a smudge on the glass.
  for (float tap = -4.0; tap <= 4.0; tap++)
    sum += max(texture(level1, uv + streak.xy * tap).rgb - streak.z, 0.0) * (1.0 - abs(tap) / 5.0) * streak.w;
  result = vec4(sum, 1.0);
}
