import opentype from 'opentype.js';
import type { Plugin } from 'vite';
import { compress } from 'woff2-encoder';
import { CELL_HEIGHT, CELL_WIDTH, GLYPH_ADVANCE, GLYPHS } from '../../src/engine/graphics/glyphs.ts';

const VIRTUAL_MODULE_ID = 'virtual:stroke-font.css';
const FONT_FAMILY = 'Phosphor Stroke';
/** Small integer coordinates keep the font file small. */
const UNITS_PER_CELL = 10;
const UNITS_PER_EM = 150;
const HALF_STROKE_WIDTH = 5.5;
const SPACE_CELLS = 7;
/** Cells removed from each side of narrow punctuation such as the comma. */
const PUNCTUATION_TRIM_CELLS = 2.5;
/** The vertices of a stroke's end cap, as angles from the stroke's direction. */
const CAP_ANGLES = [-0.5, 0, 0.5].map((fraction) => fraction * Math.PI);

/** Compiles the stroke font to a web font, so that menus are real text in the games' typeface. */
export function createStrokeFontPlugin(): Plugin {
  return {
    name: 'stroke-font',
    resolveId: (moduleId) => (moduleId === VIRTUAL_MODULE_ID ? `\0${VIRTUAL_MODULE_ID}` : undefined),
    load: async (moduleId) =>
      moduleId === `\0${VIRTUAL_MODULE_ID}`
        ? `@font-face{font-family:"${FONT_FAMILY}";src:url(data:font/woff2;base64,${Buffer.from(await compress(buildFont())).toString('base64')})}`
        : undefined,
  };
}

function buildFont(): ArrayBuffer {
  const createBlankGlyph = (name: string, codePoint?: number): opentype.Glyph =>
    new opentype.Glyph({
      name,
      unicode: codePoint,
      advanceWidth: SPACE_CELLS * UNITS_PER_CELL,
      path: new opentype.Path(),
    });
  const glyphs = [createBlankGlyph('.notdef'), createBlankGlyph('space', ' '.charCodeAt(0))];
  for (const [character, strokes] of GLYPHS) {
    const sideTrimCells = /[.,:;'’!·]/.test(character) ? PUNCTUATION_TRIM_CELLS : 0;
    const path = new opentype.Path();
    for (const stroke of strokes) {
      for (let i = 0; i + 2 < stroke.length; i += 2)
        addSegment(path, stroke.slice(i, i + 4), (GLYPH_ADVANCE - CELL_WIDTH) / 2 - sideTrimCells);
    }
    const codePoints = [...new Set([character, character.toLowerCase()])].map((variant) => variant.charCodeAt(0));
    const advanceWidth = (GLYPH_ADVANCE - 2 * sideTrimCells) * UNITS_PER_CELL;
    glyphs.push(
      new opentype.Glyph({
        name: `u${codePoints[0]}`,
        unicode: codePoints[0],
        unicodes: codePoints,
        advanceWidth,
        path,
      }),
    );
  }
  const font = new opentype.Font({
    familyName: FONT_FAMILY,
    styleName: 'Regular',
    unitsPerEm: UNITS_PER_EM,
    ascender: 135,
    descender: -35,
    glyphs,
  });
  return font.toArrayBuffer();
}

/** Adds one straight stroke to `path` as an elongated hexagon. */
function addSegment(path: opentype.Path, [x1, y1, x2, y2]: number[], leftBearing: number): void {
  const headingAngle = Math.atan2(y1 - y2, x2 - x1);
  const endpoints = [
    [x2, y2, headingAngle],
    [x1, y1, headingAngle + Math.PI],
  ];
  const corners = endpoints.flatMap(([x, y, capAngle]) =>
    CAP_ANGLES.map((angle) => [
      Math.round((x + leftBearing) * UNITS_PER_CELL + HALF_STROKE_WIDTH * Math.cos(capAngle + angle)),
      Math.round((CELL_HEIGHT - y) * UNITS_PER_CELL + HALF_STROKE_WIDTH * Math.sin(capAngle + angle)),
    ]),
  );
  for (const [i, [x, y]] of corners.entries()) path[i === 0 ? 'moveTo' : 'lineTo'](x, y);
  path.close();
}
