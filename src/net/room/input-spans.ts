import {
  type FieldValue,
  getInputFields,
  type InputSpec,
  sanitizeFieldValue,
} from '../../core/simulation/input-spec.ts';

/** An input without its idle fields. Fields are keyed by name, so stored inputs stay valid when a field is added. */
export type SparseInput = Record<string, FieldValue>;

/** Run-length encoding: `input` repeated for `tickCount` ticks. */
export type InputSpan = [tickCount: number, input: SparseInput];

export const IDLE_INPUT: SparseInput = {};

export function toSparseInput(inputSpec: InputSpec<unknown>, input: unknown): SparseInput {
  const sparseInput: SparseInput = {};
  for (const [fieldName, field] of getInputFields(inputSpec)) {
    const value = sanitizeFieldValue(field, (input as SparseInput)[fieldName]);
    if (value !== field.idleValue) sparseInput[fieldName] = value;
  }
  return sparseInput;
}

export function areInputsEqual(firstInput: SparseInput, secondInput: SparseInput): boolean {
  if (firstInput === secondInput) return true;
  const fieldNames = Object.keys(firstInput);
  return (
    fieldNames.length === Object.keys(secondInput).length &&
    fieldNames.every((fieldName) => firstInput[fieldName] === secondInput[fieldName])
  );
}

export function encodeSpans(inputs: SparseInput[]): InputSpan[] {
  const spans: InputSpan[] = [];
  for (const input of inputs) {
    const lastSpan = spans.at(-1);
    if (lastSpan && areInputsEqual(lastSpan[1], input)) lastSpan[0]++;
    else spans.push([1, input]);
  }
  return spans;
}

export function decodeSpans(spans: InputSpan[]): SparseInput[] {
  return spans.flatMap(([tickCount, input]) => Array<SparseInput>(tickCount).fill(input));
}

export function countSpanTicks(spans: InputSpan[]): number {
  return spans.reduce((sum, [tickCount]) => sum + tickCount, 0);
}
