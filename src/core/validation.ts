import * as v from 'valibot';
import { ValidationError } from './errors.ts';

/** Parses `data`, or throws a ValidationError with `errorPrefix`, the path of the first issue and its message. */
export function parseWithSchema<Value>(
  errorPrefix: string,
  schema: v.GenericSchema<unknown, Value>,
  data: unknown,
): Value {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new ValidationError(`${errorPrefix}${path ? ` at ${path}` : ''}: ${issue.message.slice(0, 200)}.`);
}

/** Returns the item with this `id`, ignoring case, or throws a ValidationError that lists the valid ids. */
export function getById<Item>(label: string, id: unknown, items: readonly Item[], getId: (item: Item) => string): Item {
  const normalizedId = String(id).toLowerCase();
  const matchingItem = items.find((item) => getId(item) === normalizedId);
  if (matchingItem === undefined) {
    const errorSummary = id === '' ? `No ${label} was named` : `There is no ${label} ${JSON.stringify(id)}`;
    throw new ValidationError(`${errorSummary}. Choose from: ${items.map(getId).join(', ')}.`);
  }
  return matchingItem;
}

/** Parses a number or a decimal string as an integer from `min` to `max`, or throws a ValidationError. */
export function parseInteger(label: string, input: unknown, min: number, max: number): number {
  const value = /^\s*\d+\s*$/.test(String(input)) ? Number(input) : Number.NaN;
  if (!(value >= min && value <= max)) {
    throw new ValidationError(
      `The ${label} must be a whole number from ${min} to ${max}, not ${JSON.stringify(input)}.`,
    );
  }
  return value;
}

/** The schema of an integer from `min` to `max`, inclusive. */
export const createIntegerSchema = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
