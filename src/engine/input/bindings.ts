import type { Options } from '../../core/simulation/rules.ts';
import type { GameDefinition } from '../game-definition.ts';
import { preferences } from '../preferences.ts';
import type { Action, TouchLayout } from './controls.ts';

export function getTouchLayout({ touchLayout }: GameDefinition, options: Options): TouchLayout {
  return typeof touchLayout === 'function' ? touchLayout(options) : touchLayout;
}

/** Returns the game's actions with the player's bindings applied. */
export function getBoundActions(gameId: string, game: GameDefinition): Record<string, Action> {
  const overrides = preferences.value.bindings[gameId];
  return Object.fromEntries(
    Object.entries(game.actions).map(([actionName, action]) => [actionName, { ...action, ...overrides?.[actionName] }]),
  );
}

/** Returns the keys of `actionName` for one `seat` of a shared keyboard. */
export function getSeatKeys(actions: Record<string, Action>, actionName: string, seat: number): string[] {
  const { keys, secondKeys = [] } = actions[actionName];
  if (seat > 0) return seat === 1 ? secondKeys : [];
  return keys.filter((key) => !Object.values(actions).some((action) => action.secondKeys?.includes(key)));
}
