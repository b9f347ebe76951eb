#version 300 es
precision highp float;
precision highp int;

#include ./kinds.glsl;
#include ./dither.glsl;

// The response of a lit image to the scene's lights: on its surface, and on the edges that face them.
const float DIFFUSE_GAIN = 5.0;
const float EDGE_GAIN = 2.6;

uniform sampler2D image;
uniform sampler2D illumination;
uniform vec2 viewportPx;
uniform float pixelRatio;

flat in int kind;
in vec4 color;
flat in vec4 emission;
in vec2 localPosition;
flat in vec3 shape;
flat in vec4 miters;

// Blended in sRGB, as in Canvas 2D, so that translucent colours look the same in both renderers.
layout(location = 0) out vec4 matte;
layout(location = 1) out vec4 light;

float sampleBrightness(vec2 uv) {
  return dot(textureLod(illumination, uv, 0.0).rgb, vec3(1.0));
}

vec3 illuminateImage(vec4 albedo) {
  vec2 uv = gl_FragCoord.xy / (viewportPx * pixelRatio);
  vec3 incident = textureLod(illumination, uv, 0.0).rgb;
  if (albedo.a == 0.0 || dot(incident, incident) < 1e-6) return albedo.rgb;
  // The light's gradient points at its source. An edge faces it if the image is transparent in that direction.
  vec2 stride = 6.0 / viewportPx;
  vec2 gradient = vec2(
    sampleBrightness(uv + vec2(stride.x, 0.0)) - sampleBrightness(uv - vec2(stride.x, 0.0)),
    sampleBrightness(uv - vec2(0.0, stride.y)) - sampleBrightness(uv + vec2(0.0, stride.y))
  );
  vec2 toLight = gradient / (length(gradient) + 1e-3) * shape.yz;
  float facing = 0.0;
  for (float units = 1.0; units < 12.0; units *= 1.6)
    facing += (1.0 - textureLod(image, localPosition + toLight * units, 0.0).a) / 6.0;
  return albedo.rgb + incident * (DIFFUSE_GAIN * albedo.rgb + EDGE_GAIN * facing * facing * albedo.a);
}

void main() {
  float coverage = 1.0;
  // The emitted light's intensity, which peaks on the centre line.
  float profile = 0.0;
  vec4 surface = color;
  if (kind <= LOOP) {
    float distancePx = length(vec2(localPosition.x - clamp(localPosition.x, 0.0, shape.x), localPosition.y));
    // At a join each pixel belongs to one segment, so that a curve has no bright beads. The boundary is offset,
    // because a pixel that both segments share equally would be dimmer.
    float share = 1.0;
    if (miters.x != 0.0) share *= clamp(1.5 + 8.0 * dot(localPosition, miters.xy), 0.0, 1.0);
    if (miters.z != 0.0) share *= clamp(-0.5 - 8.0 * dot(localPosition - vec2(shape.x, 0.0), miters.zw), 0.0, 1.0);
    float falloff = max(0.0, 1.0 - distancePx * distancePx / (shape.z * shape.z));
    coverage = share * clamp(shape.y + 0.5 - distancePx, 0.0, 1.0);
    profile = share * falloff * falloff * falloff;
  } else if (kind == FILL) {
    coverage = profile = clamp(localPosition.x, 0.0, 1.0);
  } else if (kind <= LIGHT) {
    vec2 normalized = localPosition / shape.xy + 1e-5;
    float radius = length(normalized);
    float falloff = max(0.0, 1.0 - radius);
    coverage = clamp(0.5 + (1.0 - radius) * radius / length(normalized / shape.xy), 0.0, 1.0);
    profile = coverage * (0.8 + 2.0 * falloff);
    if (kind == LIGHT) {
      surface = vec4(color.rgb * falloff * falloff, 0.0);
      coverage = 1.0;
    }
  } else if (kind == GRADIENT) {
    surface.rgb += getDither();
  } else {
    vec4 albedo = texture(image, localPosition);
    float magnification = 1.0 / (dFdx(localPosition.x) * float(textureSize(image, 0).x));
    if (shape.x > 0.0) {
      // A zoomed image keeps a one-pixel edge.
      float opacity = clamp((albedo.a - 0.5) * max(1.0, magnification) + 0.5, 0.0, 1.0);
      albedo *= opacity / max(albedo.a, 1e-3);
      albedo.rgb = illuminateImage(albedo);
    }
    surface *= albedo;
    light = vec4(0.0, 0.0, 0.0, surface.a);
    matte = surface;
    return;
  }
  matte = surface * coverage;
  light = vec4(emission.rgb * profile, emission.a * coverage);
}
