import * as v from 'valibot';
import { createIntegerSchema, getById, parseInteger, parseWithSchema } from '../validation.ts';
import type { Options, Rules } from './rules.ts';

/** The schema entries that every game's options include. */
export const COMMON_OPTION_ENTRIES = { mode: v.string(), level: v.number() };

/** Validates `rawOptions` from a URL, a command line or a stored run, and fills in the defaults. */
export function resolveOptions<State, Input, Event, Opts extends Options>(
  rules: Rules<State, Input, Event, Opts>,
  rawOptions: { mode?: unknown; level?: unknown; [name: string]: unknown } = {},
): Opts {
  const mode = getById('mode', rawOptions.mode ?? rules.modes[0].id, rules.modes, ({ id }) => id);
  const level = parseInteger('level', rawOptions.level ?? 1, 1, mode.lastLevel);
  return parseWithSchema('Bad options', rules.optionsSchema, { ...rawOptions, mode: mode.id, level });
}

/** A score or counter in a checkpoint. The maximum exceeds what the longest run can reach. */
export const CHECKPOINT_COUNT_SCHEMA = createIntegerSchema(0, 1e9);
