// Draws each word in a system font with one call, so that the browser applies text shaping and bidirectional order.
import { type Bitmap, createBitmap } from '../../../../../engine/graphics/bitmap.ts';
import { toCssColor } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawImage, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { COIN_GOLD } from '../../palette.ts';

/** On each platform, the font with the most distinct glyphs for I, l and 1. */
const FONT_FAMILY = 'Verdana, "DejaVu Sans", system-ui, sans-serif';
const REFERENCE_SIZE_PX = 100;
/** As fractions of the font size. `BITMAP_HEIGHT_EM` includes space for stacked marks. */
const BITMAP_HEIGHT_EM = 1.9;
const BITMAP_PADDING_EM = 0.2;
const BASELINE_Y_EM = 1.3;
const UNDERLINE_Y_EM = 1.6;
const UNDERLINE_HEIGHT_EM = 0.09;
const MAX_CACHE_ENTRY_COUNT = 128;
const RIGHT_TO_LEFT_PATTERN = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const ZERO_WIDTH_JOINER = '\u200d';

export interface WordStyle {
  /** A BCP 47 tag, which selects a font's regional letter forms. */
  language: string;
  /** The font size in world units. */
  size: number;
  color: number;
  alpha?: number;
  /** If set, this many code units of the word are gold, and the next grapheme is underlined. */
  typedLength?: number;
}

const graphemeSegmenter = new Intl.Segmenter();
const bitmapsByKey = new Map<string, Bitmap>();
const widthsByKey = new Map<string, number>();
let measuringBitmap: Bitmap | undefined;

export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT_PATTERN.test(text);
}

function getCachedValue<Value>(cache: Map<string, Value>, key: string, createValue: () => Value): Value {
  if (!cache.has(key)) {
    if (cache.size >= MAX_CACHE_ENTRY_COUNT) cache.clear();
    cache.set(key, createValue());
  }
  return cache.get(key) as Value;
}

function setFont(context: Bitmap['context'], text: string, language: string, sizePx: number): void {
  const direction = isRightToLeft(text) ? 'rtl' : 'ltr';
  Object.assign(context, { lang: language, font: `${sizePx}px ${FONT_FAMILY}`, direction, textAlign: 'left' });
}

/** Returns the width of `text` at font size `size`. */
export function measureWord(text: string, language: string, size: number): number {
  const measureUnitWidth = (): number => {
    measuringBitmap ??= createBitmap(1, 1);
    setFont(measuringBitmap.context, text, language, REFERENCE_SIZE_PX);
    return measuringBitmap.context.measureText(text).width / REFERENCE_SIZE_PX;
  };
  return size * getCachedValue(widthsByKey, `${language} ${text}`, measureUnitWidth);
}

/** Returns the advances at which the grapheme at `codeUnitIndex` of `word` starts and ends, in reading order. */
function measureGrapheme(word: string, codeUnitIndex: number, language: string, sizePx: number): [number, number] {
  const { index = word.length, segment = '' } = graphemeSegmenter.segment(word).containing(codeUnitIndex) ?? {};
  // `ZERO_WIDTH_JOINER` preserves the joined form of the last letter of the prefix.
  const measurePrefix = (prefixLength: number): number =>
    measureWord(
      word.slice(0, prefixLength) + (prefixLength < word.length && isRightToLeft(word) ? ZERO_WIDTH_JOINER : ''),
      language,
      sizePx,
    );
  return [measurePrefix(index), measurePrefix(index + segment.length)];
}

function createWordBitmap(word: string, { language, color, typedLength }: WordStyle, sizePx: number): Bitmap {
  const widthPx = measureWord(word, language, sizePx);
  const paddingPx = Math.ceil(BITMAP_PADDING_EM * sizePx);
  const bitmap = createBitmap(widthPx + 2 * paddingPx, BITMAP_HEIGHT_EM * sizePx);
  const { context, canvas } = bitmap;
  const fillSpan = (startAdvance: number, endAdvance: number, y: number, height: number): void => {
    const x = isRightToLeft(word) ? widthPx - endAdvance : startAdvance;
    context.fillRect(paddingPx + x, y, endAdvance - startAdvance, height);
  };
  setFont(context, word, language, sizePx);
  context.fillStyle = toCssColor(color);
  context.fillText(word, paddingPx, Math.round(BASELINE_Y_EM * sizePx));
  if (typedLength === undefined) return bitmap;
  const [typedAdvance, nextAdvance] = measureGrapheme(word, typedLength, language, sizePx);
  fillSpan(typedAdvance, nextAdvance, UNDERLINE_Y_EM * sizePx, UNDERLINE_HEIGHT_EM * sizePx);
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = toCssColor(COIN_GOLD);
  if (typedAdvance > 0) fillSpan(-paddingPx, typedAdvance, 0, canvas.height);
  return bitmap;
}

/** Draws `word` centered on (`x`, `y`) in world units, at one bitmap pixel per canvas pixel. */
export function drawWord(drawList: DrawList, word: string, x: number, y: number, style: WordStyle): void {
  const { language, size, color, alpha = 1, typedLength } = style;
  const pxPerUnit = drawList.camera.scale * drawList.pixelRatio;
  const sizePx = Math.max(1, Math.round(size * pxPerUnit));
  const cacheKey = [language, sizePx, color, typedLength, word].join();
  const bitmap = getCachedValue(bitmapsByKey, cacheKey, () => createWordBitmap(word, style, sizePx));
  const width = bitmap.canvas.width / pxPerUnit;
  const height = bitmap.canvas.height / pxPerUnit;
  setStyle(drawList, color, alpha, 1, 0);
  drawImage(drawList, bitmap, x - width / 2, y - height / 2, width, height);
}
