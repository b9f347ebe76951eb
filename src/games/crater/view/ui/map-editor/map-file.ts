// The .crater.json format: the fields of `MAP_SCHEMA`, and the `mode` whose library the file belongs to.
import parseJson5 from 'json5/lib/parse.js';
import { ValidationError } from '../../../../../core/errors.ts';
import { parseWithSchema } from '../../../../../core/validation.ts';
import type { NamedContent, ParsedFile } from '../../../../../engine/editor/creation-kind.ts';
import { MAP_SCHEMA } from '../../../rules/maps/map-schema.ts';
import { type MapContent, toMapContent } from '../../map-content.ts';

/** Matches the code fences that text pasted from a chat or a web page often contains. */
const MARKDOWN_FENCE_PATTERN = /^```\w*\s*$/gm;
/** The nesting depth of `MAP_SCHEMA`: the map, an array, and an array element. */
const MAX_NESTING_DEPTH = 3;

const WRONG_LIBRARY_MESSAGES = {
  war: 'That is a War map. Import it in the Map editor, in War mode.',
  puzzles: 'That is a puzzle. Import it in the Puzzle editor, in Puzzles mode.',
};

export function formatMapFile({ name, content }: NamedContent<MapContent>): string {
  return JSON.stringify({ ...content, name });
}

function parseJsonObject(text: string): Record<string, unknown> {
  let parsedValue: unknown;
  try {
    parsedValue = parseJson5(text.replace(MARKDOWN_FENCE_PATTERN, ''));
  } catch (error) {
    const causeMessage = (error as Error).message.replace('JSON5: ', '').replace(/(\d+):(\d+)$/, 'line $1, column $2');
    throw new ValidationError(`That is neither a link nor a whole .crater.json file: ${causeMessage}.`);
  }
  if (parsedValue?.constructor !== Object) throw new ValidationError('A .crater.json file holds one JSON object.');
  return parsedValue as Record<string, unknown>;
}

/** Converts keys and identifiers to the schema's letter case, and quoted numbers to numbers. A null field is absent. */
function normalizeValue(value: unknown, fieldName = '', depth = 0): unknown {
  if (typeof value === 'string') {
    const text = value.replace(/\p{Cc}+/gu, ' ').trim();
    if (fieldName === 'name') return text;
    return text && Number.isFinite(Number(text)) ? Number(text) : text.toLowerCase();
  }
  if (typeof value !== 'object' || value === null || depth >= MAX_NESTING_DEPTH) return value;
  if (Array.isArray(value)) return value.map((element) => normalizeValue(element, '', depth + 1));
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, fieldValue]) => {
      const normalizedKey = key.trim().toLowerCase().replace('heightprofile', 'heightProfile');
      return fieldValue === null ? [] : [[normalizedKey, normalizeValue(fieldValue, normalizedKey, depth + 1)]];
    }),
  );
}

/** Returns the paths of the fields of `input` that parsing dropped from `output`, such as misspelled ones. */
function findUnknownPaths(input: unknown, output: unknown): string[] {
  if (typeof input !== 'object' || input === null) return [];
  return Object.entries(input).flatMap(([key, value]) =>
    Object.hasOwn(output as object, key)
      ? findUnknownPaths(value, (output as Record<string, unknown>)[key]).map((path) => `${key}.${path}`)
      : [key],
  );
}

/** Throws a `ValidationError` that names the first invalid field. A file without `mode` is valid for both libraries. */
export function parseMapFile(text: string, mode: MapContent['mode']): ParsedFile<MapContent, never> {
  const { mode: fileMode = mode, ...fields } = normalizeValue(parseJsonObject(text)) as Record<string, unknown>;
  if (fileMode !== 'war' && fileMode !== 'puzzles')
    throw new ValidationError('Invalid map at mode: Expected "war" or "puzzles".');
  if (fileMode !== mode) throw new ValidationError(WRONG_LIBRARY_MESSAGES[fileMode]);
  const map = parseWithSchema('Invalid map', MAP_SCHEMA, fields);
  const [unknownPath] = findUnknownPaths(fields, map);
  if (unknownPath) throw new ValidationError(`Invalid map at ${unknownPath.slice(0, 60)}: Unknown field.`);
  const content = toMapContent(map, mode);
  const warnings = [
    ...(content.targets.length < map.targets.length ? ['A War map has no targets, so they were left out.'] : []),
    ...(content.tanks.length < map.tanks.length ? ['A puzzle has one tank, so the others were left out.'] : []),
  ];
  return { creations: [{ name: map.name, content }], warnings };
}
