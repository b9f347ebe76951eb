import { clamp } from '../math/geometry.ts';

/** An integer from `min` to `max`. `idleValue` is its value while no control is active. */
export interface IntegerField {
  kind: 'int';
  min: number;
  max: number;
  idleValue: number;
}

export interface FlagField {
  kind: 'flag';
  idleValue: false;
}

/** The characters typed during one tick, in order. */
export interface TextField {
  kind: 'text';
  maxLength: number;
  idleValue: '';
}

export type InputField = IntegerField | FlagField | TextField;
export type FieldValue = number | boolean | string;

/** Describes each field of a flat input record, so that the engine can log, validate and fuzz any game's input. */
export type InputSpec<Input> = {
  readonly [Name in keyof Input]: Input[Name] extends boolean
    ? FlagField
    : Input[Name] extends string
      ? TextField
      : IntegerField;
};

export const FLAG_FIELD: FlagField = { kind: 'flag', idleValue: false };

export function createIntegerField(min: number, max: number, idleValue = 0): IntegerField {
  return { kind: 'int', min, max, idleValue };
}

export function createTextField(maxLength: number): TextField {
  return { kind: 'text', maxLength, idleValue: '' };
}

export function getInputFields<Input>(spec: InputSpec<Input>): [name: string, field: InputField][] {
  return Object.entries(spec as Record<string, InputField>);
}

export function createIdleInput<Input>(spec: InputSpec<Input>): Input {
  return Object.fromEntries(getInputFields(spec).map(([name, field]) => [name, field.idleValue])) as Input;
}

/** Coerces `value` to the nearest valid value of `field`. Every input passes through this before the rules read it. */
export function sanitizeFieldValue(field: InputField, value: unknown): FieldValue {
  switch (field.kind) {
    case 'flag':
      return Boolean(value);
    case 'text':
      return typeof value === 'string' ? value.slice(0, field.maxLength) : '';
    case 'int':
      // Adding 0 normalises -0, which JSON cannot represent.
      return Number.isFinite(value) ? clamp(Math.round(value as number), field.min, field.max) + 0 : field.idleValue;
  }
}
