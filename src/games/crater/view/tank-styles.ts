import type { MatchConfig } from '../rules/match-config.ts';
import { PLAYER_TEAM } from '../rules/modes/missions/goals.ts';
import type { State } from '../rules/state.ts';
import { TANK_STYLES } from './palette.ts';

export const FRIEND_STYLE_INDEX = 7;
export const GUARD_STYLE_INDEX = 9;
/** In the order of `CHARACTER_IDS`. */
const RIVAL_STYLE_INDICES = [3, 8, 2, 4, 1, 5, 6];

export function getUnitStyleIndex(characterIndex: number, isFriendly: boolean): number {
  return RIVAL_STYLE_INDICES[characterIndex] ?? (isFriendly ? FRIEND_STYLE_INDEX : GUARD_STYLE_INDEX);
}

/** In the shop's item previews, the style index of tank 0, which represents the shopping player. */
export const shopperStyleIndices = new WeakMap<MatchConfig, number>();

/** Returns the `TANK_STYLES` index of a tank, which equals `tankIndex` except in item previews and missions. */
export function getStyleIndex({ config, tanks }: State, tankIndex: number): number {
  const shopperStyleIndex = shopperStyleIndices.get(config) ?? 0;
  if (tankIndex === 0) return shopperStyleIndex;
  if (tankIndex === shopperStyleIndex) return 0;
  if (config.mode !== 'missions') return tankIndex;
  const { characterIndex, team } = tanks[tankIndex];
  return getUnitStyleIndex(characterIndex, team === PLAYER_TEAM);
}

export function getTankColor(state: State, tankIndex: number): number {
  return TANK_STYLES[getStyleIndex(state, tankIndex)].color;
}
