import parseJson5 from 'json5/lib/parse.js';
import { ValidationError } from '../../../../../core/errors.ts';
import { clamp, type Point } from '../../../../../core/math/geometry.ts';
import { parseWithSchema } from '../../../../../core/validation.ts';
import { CLASSIC_FIELD, convertLevels } from '../../../rules/levels/classic-conversion.ts';
import { CLASSIC_LEVEL_SET_SCHEMA, type ClassicLevelDefinition } from '../../../rules/levels/classic-definition.ts';
import type { ClassicLevel } from '../../../rules/levels/level.ts';
import {
  GRID_SIZE_PX,
  LEVEL_DEFINITION_SCHEMA,
  type LevelDefinition,
  type Piece,
} from '../../../rules/levels/level-definition.ts';
import { getMidpoint } from '../../../rules/spatial/polygons.ts';
import { hasLineOfSight } from '../../../rules/spatial/raycast.ts';

const MAX_FILE_BYTES = 1_000_000;
const EXIT_INSET_PX = 12;
/** A Markdown code fence, as found in text copied from a chat or a web page. */
const MARKDOWN_FENCE_PATTERN = /^```\w*$/gm;
const COMMENT_PATTERN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const DECLARATION_PREFIX_PATTERN = new RegExp(
  String.raw`^((?:\s+|${COMMENT_PATTERN.source}|['"]use strict['"];?)*)((?:export\s+default\b|(?:export\s+)?(?:(?:const|let|var)\s+)?[\w.$]+\s*=)?)`,
);
const EXPORT_SUFFIX_PATTERN = /^[\s;]*(?:(?:export\b|(?:module\.)?exports[\w.]*\s*=)[\w\s{},;]*)?$/;

/**
 * Matches the first digit of an unquoted numeric key. Strings and comments match first, so their contents are skipped.
 */
const NUMERIC_KEY_PATTERN = new RegExp(
  String.raw`${COMMENT_PATTERN.source}|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|(?<![\w.$])(\d)(?=\d*\s*:)`,
  'g',
);
/**
 * JSON5 rejects unquoted numeric keys, so each key's first digit becomes a letter. Unlike quoting, that preserves
 * columns.
 */
const DIGIT_LETTERS = 'ⅿⅰⅱⅲⅳⅴⅵⅶⅷⅸ';

export interface ImportResult {
  definitions: LevelDefinition[];
  /** Present for a `LEVELS` object, which can also be played unconverted in classic mode. */
  levels?: Record<string, ClassicLevelDefinition>;
  warnings: string[];
}

function assertFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES)
    throw new ValidationError(
      `A level file is limited to 1 MB, and this one has ${byteCount.toLocaleString('en')} bytes.`,
    );
}

/** Parses a `.hush.json` file, or a script that defines a `LEVELS` object. `text` is never evaluated. */
export function importLevels(text: string): ImportResult {
  assertFileSize(new Blob([text]).size);
  if (!text.trim()) throw new ValidationError('There is nothing to import.');
  // The declaration is replaced with spaces, so that syntax errors report the original line and column.
  const replaceMatchWithSpaces = (_: string, comments: string, declaration: string): string =>
    (comments + declaration).replace(/[^\n]/g, ' ');
  const parsedValue = parseObjectLiteral(
    text
      .replace(/\r\n?/g, '\n')
      .replace(MARKDOWN_FENCE_PATTERN, '')
      .replace(DECLARATION_PREFIX_PATTERN, replaceMatchWithSpaces)
      .replace(NUMERIC_KEY_PATTERN, (match, digit) => DIGIT_LETTERS[digit] ?? match),
  );
  if (parsedValue && typeof parsedValue === 'object' && 'pieces' in parsedValue)
    return { definitions: [parseWithSchema('Invalid level', LEVEL_DEFINITION_SCHEMA, parsedValue)], warnings: [] };
  const levelSet = parseWithSchema('Invalid levels', CLASSIC_LEVEL_SET_SCHEMA, restoreNumericKeys(parsedValue));
  const { levels, warnings } = convertLevels(levelSet);
  return {
    definitions: Object.values(levelSet).map((definition, i) => toLevelDefinition(definition, levels[i])),
    levels: levelSet,
    warnings,
  };
}

function restoreNumericKeys(parsedValue: unknown): unknown {
  if (!parsedValue || typeof parsedValue !== 'object' || Array.isArray(parsedValue)) return parsedValue;
  const restoreKey = (key: string): string => key.replace(/^[ⅰ-ⅿ]/, (letter) => String(DIGIT_LETTERS.indexOf(letter)));
  return Object.fromEntries(Object.entries(parsedValue).map(([key, level]) => [restoreKey(key), level]));
}

function parseObjectLiteral(text: string): unknown {
  try {
    return parseJson5(text);
  } catch (error) {
    const { lineNumber, columnNumber, message } = error as SyntaxError & { lineNumber: number; columnNumber: number };
    const offset = text.split('\n', lineNumber - 1).reduce((sum, line) => sum + line.length + 1, columnNumber - 1);
    const remainingText = text.slice(offset).replace(COMMENT_PATTERN, '');
    // The parser fails at a semicolon or export statement after a complete object, so retry without that suffix.
    if (
      remainingText.trim() &&
      EXPORT_SUFFIX_PATTERN.test(remainingText) &&
      text.slice(0, offset).replace(COMMENT_PATTERN, '').trimEnd().endsWith('}')
    )
      return parseObjectLiteral(text.slice(0, offset));
    throw new ValidationError(
      `Line ${lineNumber}, column ${columnNumber}: ${message.replace(/^JSON5: | at \d+:\d+$/g, '')}.`,
    );
  }
}

/** Converts a classic level to a cave: the field becomes a floor, each wall a block, and each exit segment an exit. */
function toLevelDefinition({ walls }: ClassicLevelDefinition, level: ClassicLevel): LevelDefinition {
  const { title, start, monsterSpawns, exits } = level;
  const createPiece = (kind: Piece['kind'], insetPx: number, ...coordinates: number[]): Piece => ({
    kind,
    at: coordinates.map(
      (coordinatePx, i) =>
        Math.round(
          100 *
            (GRID_SIZE_PX +
              clamp(coordinatePx, insetPx, (i % 2 ? CLASSIC_FIELD.height : CLASSIC_FIELD.width) - insetPx)),
        ) / 100,
    ),
  });
  const { width, height } = CLASSIC_FIELD;
  // Returns an inset of 1 px if a wall lies between the exit and `insetPoint`.
  const getExitInsetPx = ({ x, y }: Point): number => {
    const insetPoint = {
      x: clamp(x, EXIT_INSET_PX, width - EXIT_INSET_PX),
      y: clamp(y, EXIT_INSET_PX, height - EXIT_INSET_PX),
    };
    return hasLineOfSight(level, { x, y }, insetPoint) ? EXIT_INSET_PX : 1;
  };
  return {
    title,
    pieces: [
      createPiece('floor', 0, 0, 0, width, height),
      ...walls.map(([x, y, wallWidth, wallHeight]) =>
        createPiece('block', 0, x * width, y * height, (x + wallWidth) * width, (y + wallHeight) * height),
      ),
      createPiece('start', 1, start.x, start.y),
      ...exits.map(getMidpoint).map(({ x, y }) => createPiece('exit', getExitInsetPx({ x, y }), x, y)),
      ...monsterSpawns.map(({ x, y }) => createPiece('sleeper', 1, x, y)),
    ],
  };
}
