import { ValidationError } from '../../../../../core/errors.ts';
import type { ListRows, Omission } from './list-rows.ts';
import { readTextRows } from './text-rows.ts';

const MAX_DEPTH = 8;
const LANGUAGE_KEYS = ['bcp47', 'language', 'lang', 'locale'];
const LIST_KEY_PATTERN = /^(?:words|word_?list|vocabulary|terms|cards|notes|entries|items|list|data)$/i;
const GROUP_LABEL_KEY_PATTERN = /^(?:title|id|number|week|unit|lesson|level|category|topic)$/i;
/** At least three words. A shorter value under the key "words" may be a dictionary's translation. */
const WORD_SEQUENCE_PATTERN = /[^\s,;][\s,;]+[^\s,;]+[\s,;]+\S/;
const MAX_COLUMN_COUNT = 50;

type JsonObject = Record<string, unknown>;

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function toCell(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** Returns whether `object` has one array and otherwise only label keys, such as a lesson, unlike a word record. */
function isWordGroup(object: JsonObject): boolean {
  const contentKeys = Object.keys(object).filter((key) => !GROUP_LABEL_KEY_PATTERN.test(key));
  return contentKeys.length === 1 && contentKeys[0] !== 'tags' && Array.isArray(object[contentKeys[0]]);
}

/** Returns the items of the arrays in `value`. If a key matches `LIST_KEY_PATTERN`, other keys are ignored. */
function collectItems(value: unknown, depth: number): unknown[] {
  if (depth > MAX_DEPTH) throw new ValidationError(`That JSON is nested more than ${MAX_DEPTH} levels deep.`);
  const getListValues = (object: JsonObject): unknown[] =>
    Object.keys(object).flatMap((key) =>
      LIST_KEY_PATTERN.test(key) && typeof object[key] === 'object' ? [object[key]] : [],
    );
  if (Array.isArray(value))
    return value.flatMap((item) =>
      isObject(item) && (getListValues(item).length > 0 || isWordGroup(item)) ? collectItems(item, depth + 1) : [item],
    );
  if (!isObject(value)) return [];
  const listValues = getListValues(value);
  const children = listValues.length > 0 ? listValues : Object.values(value);
  if (listValues.length > 0 || children.some(Array.isArray))
    return children.flatMap((child) => collectItems(child, depth + 1));
  // A dictionary, whose keys are the words.
  return Object.entries(value);
}

/** An object of arrays may map group names to words or words to translations, so its keys are reported. */
function listOmittedKeys(rootValue: unknown): Omission[] {
  if (!isObject(rootValue) || Object.keys(rootValue).some((key) => LIST_KEY_PATTERN.test(key))) return [];
  return Object.keys(rootValue)
    .filter((key) => Array.isArray(rootValue[key]))
    .map((key) => ({ text: key, reason: 'Read as the name of a group of words' }));
}

function parseJson(text: string): unknown {
  const isJsonLines = /^\{.*\}\r?\n\s*\{/.test(text);
  try {
    return JSON.parse(isJsonLines ? `[${text.split(/[\r\n]+/).join()}]` : text);
  } catch (error) {
    throw new ValidationError(`That looks like JSON, but it is damaged: ${(error as Error).message}.`);
  }
}

/** Reads an array of words, rows or records, a dictionary, or JSON Lines. `text` must be trimmed. */
export function readJsonRows(text: string): ListRows {
  const rootValue = parseJson(text);
  const language = isObject(rootValue) ? LANGUAGE_KEYS.map((key) => toCell(rootValue[key])).find(Boolean) : undefined;
  if (isObject(rootValue) && typeof rootValue.words === 'string' && WORD_SEQUENCE_PATTERN.test(rootValue.words))
    return { ...readTextRows(rootValue.words), language };
  const items = collectItems(rootValue, 0);
  const records = items.filter(isObject);
  if (records.length === 0) {
    const rows = items.map((item) => (Array.isArray(item) ? item : [item]).map(toCell));
    // Only an array of rows can start with a header.
    const hasHeader = Array.isArray(rootValue) && Array.isArray(rootValue[0]) ? undefined : false;
    return { rows, language, layout: 'records', hasHeader, notes: listOmittedKeys(rootValue) };
  }
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, MAX_COLUMN_COUNT);
  const rows = items.map((item) => (isObject(item) ? keys.map((key) => toCell(item[key])) : [toCell(item)]));
  return { rows: [keys, ...rows], language, layout: 'records', hasHeader: true, notes: [] };
}
