#version 300 es
precision highp float;
precision mediump sampler2D;

#include ./dither.glsl;

// Light that exceeds the display's range by this much is mixed equally with white.
const float HALF_WHITE_EXCESS = 4.5;
// Bloom well below this level is suppressed, which keeps the space between beams black.
const float BLOOM_TOE = 0.01;

in vec2 uv;
uniform sampler2D matte;
uniform sampler2D light;
uniform sampler2D trail;
uniform sampler2D bloom;
uniform sampler2D ambient;
uniform vec3 background;
// Weights of the light, trail and bloom textures, and the exposure.
uniform vec4 gains;
uniform vec3 tint;
uniform vec2 viewportPx;
// The screen mask in CSS pixels. xy: centre. zw: half size.
uniform vec4 maskBounds;
// x: corner radius and y: vignette width, in CSS pixels. z: vignette brightness.
uniform vec3 maskStyle;
uniform float barrelDistortion;
uniform float chromaticAberration;
// In CSS pixels. xy: centre. z: radius. w: amplitude, which is 0 after the last one.
uniform vec4 shockwaves[4];
out vec4 result;

vec3 decodeSrgb(vec3 color) {
  return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}

vec3 encodeSrgb(vec3 color) {
  return mix(color * 12.92, 1.055 * pow(color + 1e-9, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}

// The identity within the display's range. Brighter light is compressed, and turns white as it grows.
vec3 mapTone(vec3 color) {
  float peak = max(1.0, max(color.r, max(color.g, color.b)));
  float excess = (peak - 1.0) / HALF_WHITE_EXCESS;
  return mix(vec3(1.0), min(color * inversesqrt(peak), 1.0), 1.0 / (1.0 + excess * excess));
}

void main() {
  vec2 position = uv * viewportPx;
  vec2 offset = position - maskBounds.xy;
  vec2 normalizedOffset = offset / maskBounds.zw;
  // Distortion is zero on the edges, so that the scene stays aligned with the overlay layer.
  vec2 falloff = max(1.0 - normalizedOffset * normalizedOffset, 0.0);
  position -= offset * barrelDistortion * 0.05 * falloff.x * falloff.y;
  for (int i = 0; i < 4 && shockwaves[i].w > 0.0; i++) {
    vec4 wave = shockwaves[i];
    vec2 fromCenter = position - wave.xy;
    float radius = length(fromCenter) + 1.0;
    float phase = (radius - wave.z) / (0.08 * wave.z + 3.0 * wave.w);
    position -= fromCenter / radius * wave.w * 2.33 * phase * exp(-phase * phase);
  }
  vec2 sceneUv = position / viewportPx;

  vec4 surface = texture(matte, sceneUv);
  if (chromaticAberration > 0.0) {
    vec2 blueOffset = chromaticAberration * vec2(cos(47.0 * sceneUv.y), sin(67.0 * sceneUv.x));
    surface.b = max(surface.b, 0.45 * texture(matte, sceneUv + blueOffset).b);
  }
  vec3 beam = texture(light, sceneUv).rgb;
  vec3 halo = texture(bloom, sceneUv).rgb * gains.z;
  float bloomPeak = max(halo.r, max(halo.g, halo.b));
  vec3 glow = halo * bloomPeak / (bloomPeak + BLOOM_TOE) + max(texture(trail, sceneUv).rgb - beam, 0.0) * gains.y;
  vec3 base = min(surface.rgb + background * (1.0 - surface.a) + texture(ambient, sceneUv).rgb, 1.0);
  vec3 color = encodeSrgb(mapTone(decodeSrgb(base) + beam * gains.x + tint * glow));

  vec2 corner = abs(offset) - maskBounds.zw + maskStyle.x;
  float edgeDistance = maskStyle.x - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
  float vignette = 1.0 - clamp(edgeDistance / maskStyle.y, 0.0, 1.0);
  float brightness = gains.w * mix(1.0, maskStyle.z, vignette * vignette) * clamp(edgeDistance + 1.0, 0.0, 1.0);
  result = vec4(color * brightness + getDither(), 1.0);
}
