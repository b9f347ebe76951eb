import { ValidationError } from '../../core/errors.ts';
import { resolveOptions } from '../../core/simulation/options.ts';
import type { Mode, Options, Rules } from '../../core/simulation/rules.ts';

export const MIN_SEAT_COUNT = 2;
const MAX_SEAT_COUNT = 16;

/** The mode, and the options that the host has set. Only `Rules.onlineCreationOptions` have objects as values. */
export type MatchSetup = { mode: string } & Record<string, string | number | boolean | Record<string, unknown>>;

/** Returns the run options for `playerCount` players. Throws a ValidationError if `rules` reject `setup`. */
export function resolveMatchOptions(rules: Rules, setup: MatchSetup, playerCount: number): Options {
  return resolveOptions(rules, {
    ...(rules.getOptionsForPlayerCount?.(setup, playerCount) ?? { ...setup, players: playerCount }),
  });
}

function supportsPlayerCount(rules: Rules, setup: MatchSetup, playerCount: number): boolean {
  try {
    return rules.getSeatCount(resolveMatchOptions(rules, setup, playerCount)) === playerCount;
  } catch {
    return false;
  }
}

/** Returns the maximum player count of `setup`, or 0 if `setup` cannot be played online. */
export function getSeatCapacity(rules: Rules, setup: MatchSetup): number {
  let playerCount = MIN_SEAT_COUNT;
  while (playerCount <= MAX_SEAT_COUNT && supportsPlayerCount(rules, setup, playerCount)) playerCount++;
  return playerCount > MIN_SEAT_COUNT ? playerCount - 1 : 0;
}

/**
 * Returns `setup` with each creation replaced by its parsed form, so that a room stores only what the game's schema
 * bounds. Throws a ValidationError if `setup` cannot be played online.
 */
export function parseMatchSetup(rules: Rules, setup: MatchSetup): MatchSetup {
  const creationOptionNames = Object.keys(setup).filter((optionName) => typeof setup[optionName] === 'object');
  const unsupportedOptionName = creationOptionNames.find(
    (optionName) => !rules.onlineCreationOptions?.includes(optionName),
  );
  if (unsupportedOptionName) throw new ValidationError(`The option ${unsupportedOptionName} can’t be used online.`);
  // For a creation, the error message from `resolveMatchOptions` names the invalid field.
  const options: Record<string, unknown> =
    creationOptionNames.length > 0 ? { ...resolveMatchOptions(rules, setup, MIN_SEAT_COUNT) } : {};
  if (getSeatCapacity(rules, setup) === 0)
    throw new ValidationError('This game can’t be played online with that setup.');
  return {
    ...setup,
    ...Object.fromEntries(
      creationOptionNames.map((optionName) => [optionName, options[optionName] as MatchSetup[string]]),
    ),
  };
}

export function getOnlineModes(rules: Rules): Mode[] {
  return rules.modes.filter(({ id }) => supportsPlayerCount(rules, { mode: id }, MIN_SEAT_COUNT));
}
