#version 300 es
// Expands primitive gl_VertexID / 6 of the frame's table to a quad. command-buffer.ts describes the data.
precision highp float;
precision highp int;
precision highp usampler2D;

#include ./kinds.glsl;

// Emitted light relative to a line's.
const float FILL_EMISSION = 0.12;
// Below the display's gamma, so that dim lines keep a trace of bloom.
const float ALPHA_GAMMA = 1.6;
// Red and blue beams emit more, to make up part of their lower luminance.
const float LUMINANCE_COMPENSATION = 0.35;
// At a join whose turn has a cosine below this, the segments overlap, and the corner is brighter.
const float MIN_MITER_COSINE = -0.3;

uniform usampler2D frameData;
uniform usampler2D retainedData;
uniform float tableAddress;
uniform vec2 viewportPx;
uniform float pixelRatio;
uniform float uiScale;
uniform float lightRange;

flat out int kind;
// Premultiplied sRGB.
out vec4 color;
// rgb: linear light. a: the opacity to light from earlier commands.
flat out vec4 emission;
// Line: pixels along and across it. Ellipse: pixels from its centre. Fill: x is the coverage. Image: texture position.
out vec2 localPosition;
// Line: length, half width and beam radius. Ellipse: radii. Image: whether it is lit, and texture units per UI unit.
flat out vec3 shape;
// Normals of the lines that separate a segment from the previous (xy) and the next (zw); zero for a round cap.
flat out vec4 miters;

bool isRetained = false;
int firstPoint;
// From a command's coordinates to CSS pixels.
mat3x2 matrix = mat3x2(1.0);

uvec4 fetchTexel(int address) {
  ivec2 position = ivec2(address & 127, address >> 7);
  return isRetained ? texelFetch(retainedData, position, 0) : texelFetch(frameData, position, 0);
}

int fetchWord(int address) {
  return int(fetchTexel(address >> 2)[address & 3]);
}

vec2 fetchPair(int index) {
  int address = firstPoint + index;
  uvec4 texel = fetchTexel(address >> 1);
  return uintBitsToFloat((address & 1) == 0 ? texel.xy : texel.zw);
}

vec2 fetchPoint(int index) {
  return matrix * vec3(fetchPair(index), 1.0) * pixelRatio;
}

vec3 unpackColor(uint word) {
  return vec3(uvec3(word >> 16, word >> 8, word) & 255u) / 255.0;
}

// Returns alpha, line width and glow.
vec3 unpackStyle(uvec4 command) {
  return vec3(command.x >> 20, command.y >> 20, command.z >> 24) / vec3(4095.0, 32.0, 32.0);
}

vec2 getDirection(vec2 span) {
  return span / max(length(span), 1e-6);
}

vec2 getMiter(vec2 neighbourDirection) {
  return neighbourDirection.x > MIN_MITER_COSINE && neighbourDirection != vec2(0.0)
    ? normalize(neighbourDirection + vec2(1.0, 0.0))
    : vec2(0.0);
}

vec2 expandSegment(int index, int pointCount, vec2 corner, float width) {
  vec2 start = fetchPoint(index);
  vec2 end = fetchPoint((index + 1) % pointCount);
  float segmentLength = distance(start, end);
  vec2 direction = segmentLength > 1e-4 ? (end - start) / segmentLength : vec2(1.0, 0.0);
  mat2 basis = mat2(direction, -direction.y, direction.x);
  if (kind == LOOP || index > 0)
    miters.xy = getMiter(getDirection(start - fetchPoint((index + pointCount - 1) % pointCount)) * basis);
  if (kind == LOOP || index + 2 < pointCount)
    miters.zw = getMiter(getDirection(fetchPoint((index + 2) % pointCount) - end) * basis);
  float unitPx = uiScale * pixelRatio;
  float halfWidth = 0.5 * max(1.0, width * unitPx);
  shape = vec3(segmentLength, halfWidth, halfWidth + 0.5 + 0.7 * unitPx);
  localPosition = vec2(corner.x * segmentLength, 0.0) + (2.0 * corner - 1.0) * shape.z;
  return start + basis * localPosition;
}

// Triangles are inset by half a pixel, and each edge is a quad that fades over the next pixel.
vec2 expandFill(int index, int payload, int commandAddress, int vertexIndex, vec2 corner) {
  int pointCount = payload & 0xffff;
  int triangleIndex = index - pointCount;
  int pointIndex = index + int(corner.x);
  localPosition.x = 1.0 - corner.y;
  if (triangleIndex >= 0) {
    // The quad's second triangle is degenerate.
    int triangleCorner = min(vertexIndex, 2);
    localPosition.x = 1.0;
    pointIndex = (payload >> 21 & 1) == 1
      ? int(fetchTexel(commandAddress + 1 + triangleIndex)[triangleCorner])
      : (payload >> 16 & 15) + (triangleCorner == 0 ? 0 : triangleIndex + triangleCorner);
  }
  vec2 point = fetchPoint(pointIndex % pointCount);
  vec2 incoming = getDirection(point - fetchPoint((pointIndex + pointCount - 1) % pointCount));
  vec2 outgoing = getDirection(fetchPoint((pointIndex + 1) % pointCount) - point);
  vec2 tangent = (incoming + outgoing) / max(1.0 + dot(incoming, outgoing), 0.5);
  float winding = ((payload >> 20 & 1) == 1 ? 1.0 : -1.0) * sign(determinant(mat2(matrix)));
  return point + vec2(tangent.y, -tangent.x) * winding * (0.5 - localPosition.x);
}

void main() {
  int vertexIndex = gl_VertexID % 6;
  int cornerIndex = vertexIndex < 3 ? vertexIndex : vertexIndex - 2;
  vec2 corner = vec2(cornerIndex & 1, cornerIndex >> 1);
  int index = gl_VertexID / 6;
  int address = fetchWord(int(tableAddress) + index);
  uvec4 command = fetchTexel(address);
  vec3 tint = vec3(1.0);
  vec3 style = vec3(1.0);
  if (int(command.w & 15u) == GEOMETRY) {
    index -= int(command.x & 0xfffffu);
    firstPoint = int(command.y & 0xfffffu);
    matrix = mat3x2(fetchPair(1), fetchPair(2), fetchPair(0));
    tint = unpackColor(command.z);
    style = unpackStyle(command);
    isRetained = true;
    address = fetchWord(int(command.w >> 4) + index);
    command = fetchTexel(address);
  }
  index -= int(command.x & 0xfffffu);
  firstPoint = int(command.y & 0xfffffu);
  kind = int(command.w & 15u);
  int payload = int(command.w >> 4);
  style *= unpackStyle(command);
  vec3 rgb = tint * unpackColor(kind == GRADIENT && corner.y == 1.0 ? uint(payload) : command.z);
  float alpha = style.x;
  float glow = style.z;
  float lightOpacity = 1.0;

  vec2 position;
  localPosition = corner;
  shape = vec3(0.0);
  miters = vec4(0.0);
  if (kind <= LOOP) {
    position = expandSegment(index, payload, corner, style.y);
    // Beams add up where they cross; dark and matte lines hide what is behind them.
    lightOpacity = max(0.0, 1.0 - 4.0 * glow * dot(rgb, rgb));
  } else if (kind == FILL) {
    position = expandFill(index, payload, address, vertexIndex, corner);
    glow *= FILL_EMISSION;
  } else {
    vec2 size = fetchPair(1) * vec2(length(matrix[0]), length(matrix[1])) * pixelRatio;
    position = fetchPoint(0);
    if (kind <= LIGHT) {
      // An ellipse smaller than a pixel is drawn larger and dimmer.
      shape.xy = max(size, 0.6);
      alpha *= size.x * size.y / (shape.x * shape.y);
      // The light of a large disc is limited, because its area would flood the bloom.
      glow *= min(1.0, 0.2 + 3.0 * uiScale * pixelRatio / shape.x);
      localPosition = (2.0 * corner - 1.0) * (shape.xy + 0.5);
      position += localPosition;
    } else {
      position += corner * size;
      shape = vec3(payload, uiScale * pixelRatio / size);
      glow = 0.0;
    }
  }
  color = vec4(kind == IMAGE ? vec3(1.0) : rgb, 1.0) * alpha;
  vec3 linearColor = pow(rgb + 1e-3, vec3(2.2));
  float peak = max(linearColor.r, max(linearColor.g, linearColor.b));
  glow *= pow(peak / dot(linearColor, vec3(0.25, 0.6, 0.15)), LUMINANCE_COMPENSATION);
  emission = vec4(linearColor * pow(alpha + 1e-6, ALPHA_GAMMA) * glow / lightRange, alpha * lightOpacity);
  gl_Position = vec4((position / pixelRatio / viewportPx * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
