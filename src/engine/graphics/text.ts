import { type Bitmap, createBitmap } from './bitmap.ts';
import { toCssColor } from './color.ts';
import { addCommand, addPoint, type DrawList, type Geometry } from './draw-list.ts';
import { createGeometry, drawGeometry } from './geometry.ts';
import { CELL_HEIGHT, CELL_WIDTH, GLYPH_ADVANCE, GLYPHS } from './glyphs.ts';
import { drawImage } from './shapes.ts';

export type TextAlign = 'left' | 'center' | 'right';

/** The minimum cap height that is legible on a phone. */
export const MIN_TEXT_PX = 11;

/** The fraction of an element's width that lies left of its anchor. */
export const ALIGN_FRACTION: Record<TextAlign, number> = { left: 0, center: 0.5, right: 1 };
const FALLBACK_PX_PER_UNIT = 4;
/** Side of a system-font glyph's bitmap in cell units, including space for accents and descenders. */
const FALLBACK_GLYPH_SIZE = 20;
const MAX_FALLBACK_GLYPH_COUNT = 512;
const MAX_RETAINED_STRING_COUNT = 512;

const STROKES_BY_CODE: number[][][] = [];
for (const [character, strokes] of GLYPHS) {
  STROKES_BY_CODE[character.charCodeAt(0)] = STROKES_BY_CODE[character.toLowerCase().charCodeAt(0)] = strokes;
}
STROKES_BY_CODE[' '.charCodeAt(0)] = [];

const fallbackGlyphs = new Map<string, Bitmap>();
/** Null for a string with a fallback glyph, whose colour is part of its bitmap. */
const geometriesByContent = new Map<string, Geometry | null>();

/** Returns the width of `content` at cap height `size`. */
export function measureText(content: string, size: number): number {
  return ((content.length * GLYPH_ADVANCE - (GLYPH_ADVANCE - CELL_WIDTH)) * size) / CELL_HEIGHT;
}

/** Returns the largest size, up to `maxSize`, at which `content` fits in `maxWidth`. */
export function fitTextSize(content: string, maxSize: number, maxWidth: number): number {
  return Math.min(maxSize, maxWidth / measureText(content, 1));
}

/** Draws `content` in the upper-case stroke font with the current style. `y` is the vertical centre. */
export function drawText(
  drawList: DrawList,
  content: string,
  x: number,
  y: number,
  size: number,
  align: TextAlign = 'left',
): void {
  const startX = x - measureText(content, size) * ALIGN_FRACTION[align];
  const geometry = drawList.retainsGeometry && getTextGeometry(content);
  if (geometry) drawGeometry(drawList, geometry, startX, y, 0, size / CELL_HEIGHT);
  else drawGlyphs(drawList, content, startX, y, size);
}

function getTextGeometry(content: string): Geometry | null {
  let geometry = geometriesByContent.get(content);
  if (geometry === undefined) {
    if (geometriesByContent.size >= MAX_RETAINED_STRING_COUNT) geometriesByContent.clear();
    geometry = createGeometry((recordingList) => drawGlyphs(recordingList, content, 0, 0, CELL_HEIGHT));
    if (geometry.immediateCount > 0) geometry = null;
    geometriesByContent.set(content, geometry);
  }
  return geometry;
}

function drawGlyphs(drawList: DrawList, content: string, startX: number, y: number, size: number): void {
  const glyphScale = size / CELL_HEIGHT;
  const top = y - size / 2;
  for (let i = 0; i < content.length; i++) {
    const left = startX + i * GLYPH_ADVANCE * glyphScale;
    const codePoint = content.codePointAt(i) as number;
    const strokes = STROKES_BY_CODE[codePoint];
    if (!strokes) {
      const glyphSize = FALLBACK_GLYPH_SIZE * glyphScale;
      drawImage(
        drawList,
        getFallbackGlyph(codePoint, drawList.style.color),
        left + (CELL_WIDTH * glyphScale - glyphSize) / 2,
        y - glyphSize / 2,
        glyphSize,
        glyphSize,
      );
      if (codePoint > 0xffff) i++;
      continue;
    }
    for (const stroke of strokes) {
      addCommand(drawList, 'path');
      for (let j = 0; j < stroke.length; j += 2)
        addPoint(drawList, left + stroke[j] * glyphScale, top + stroke[j + 1] * glyphScale);
    }
  }
}

function getFallbackGlyph(codePoint: number, color: number): Bitmap {
  const key = `${codePoint} ${color}`;
  const cachedBitmap = fallbackGlyphs.get(key);
  if (cachedBitmap) return cachedBitmap;
  if (fallbackGlyphs.size >= MAX_FALLBACK_GLYPH_COUNT) fallbackGlyphs.clear();
  const bitmap = createBitmap(FALLBACK_GLYPH_SIZE * FALLBACK_PX_PER_UNIT, FALLBACK_GLYPH_SIZE * FALLBACK_PX_PER_UNIT);
  const { context } = bitmap;
  context.scale(FALLBACK_PX_PER_UNIT, FALLBACK_PX_PER_UNIT);
  context.font = '300 14px system-ui, sans-serif';
  context.textAlign = 'center';
  context.fillStyle = toCssColor(color);
  context.fillText(
    String.fromCodePoint(codePoint).toUpperCase(),
    FALLBACK_GLYPH_SIZE / 2,
    (FALLBACK_GLYPH_SIZE + CELL_HEIGHT) / 2,
    GLYPH_ADVANCE,
  );
  fallbackGlyphs.set(key, bitmap);
  return bitmap;
}
