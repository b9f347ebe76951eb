import { GAME_REGISTRY } from '../../games/registry.ts';

export function formatNumber(value: number): string {
  return value.toLocaleString('en');
}

/** Formats `score` in the unit that `GameMetadata.scoreUnits` declares for `modeId`, if any. */
export function formatScore(score: number, gameId: string, modeId: string): string {
  const unit = GAME_REGISTRY.find(({ id }) => id === gameId)?.scoreUnits?.[modeId];
  return unit ? `${(score / 10 ** unit.decimalCount).toFixed(unit.decimalCount)} ${unit.name}` : formatNumber(score);
}
