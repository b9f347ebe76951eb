// Hulls, flags and trails that stars unlock. Cosmetics are view-only data, and cannot affect a result.
import type { GameStorage } from '../../../engine/game-extensions.ts';
import { sumStoredStars } from './progress.ts';

export interface Cosmetic {
  /** Stored as the selection. */
  id: string;
  requiredStarCount: number;
  /**
   * A hull is relative to the tank's base and faces right. A flag spans 0 to 1 from the top of its pole. A trail's
   * outline replaces each dot, and is empty for a plain dot.
   */
  outline: number[];
  /** Trails only: replace the tank's color, in rotation. */
  colors?: number[];
}

export const COSMETIC_KINDS = ['hull', 'flag', 'trail'] as const;
export type CosmeticKind = (typeof COSMETIC_KINDS)[number];
export type Cosmetics = Record<CosmeticKind, Cosmetic>;

// biome-ignore format: one cosmetic per line reads as a table.
export const COSMETICS: Record<CosmeticKind, Cosmetic[]> = {
  hull: [
    { id: 'standard', requiredStarCount: 0, outline: [-10.5, -4.2, -9.5, -7.2, -7, -8.2, 7, -8.2, 9.5, -7.2, 10.5, -4.2] },
    { id: 'wedge', requiredStarCount: 3, outline: [-11, -4.2, -12, -10.5, -7, -9.5, 4, -8.4, 14, -4.2] },
    { id: 'racer', requiredStarCount: 16, outline: [-11, -4.2, -11, -8, -14, -13, -8, -13, -8, -11.6, -10.5, -11.4, -8, -8.2, 6, -8.2, 13, -6, 13, -4.2] },
    { id: 'longship', requiredStarCount: 36, outline: [-9, -4.2, -13, -8, -14, -14, -11, -10, -8, -8.2, 8, -8.2, 11, -10, 11.5, -15, 15.5, -13.5, 13.5, -12, 13, -8, 9, -4.2] },
    { id: 'castle', requiredStarCount: 60, outline: [-11, -4.2, -12, -12, -9.8, -12, -9.8, -10, -8.4, -10, -8.4, -12, -6.2, -12, -6.2, -8.2, 6.2, -8.2, 6.2, -12, 8.4, -12, 8.4, -10, 9.8, -10, 9.8, -12, 12, -12, 11, -4.2] },
    { id: 'saucer', requiredStarCount: 96, outline: [-9, -4.2, -16, -6.4, -16, -7, -7, -9.6, 7, -9.6, 16, -7, 16, -6.4, 9, -4.2] },
  ],
  flag: [
    { id: 'pennant', requiredStarCount: 0, outline: [0, 0, 1, 0.25, 0, 0.55] },
    { id: 'swallowtail', requiredStarCount: 6, outline: [0, 0, 1.3, 0, 0.8, 0.38, 1.3, 0.76, 0, 0.76] },
    { id: 'fish', requiredStarCount: 22, outline: [0, 0.4, 0.4, 0, 0.95, 0.32, 1.35, 0, 1.35, 0.8, 0.95, 0.48, 0.4, 0.8] },
    { id: 'bolt', requiredStarCount: 44, outline: [0, 0, 0.75, -0.15, 0.7, 0.25, 1.6, 0.2, 0.45, 0.8, 0.5, 0.35, 0, 0.5] },
    { id: 'wing', requiredStarCount: 72, outline: [0, 0, 0.7, -0.25, 1.6, 0, 1.15, 0.25, 1.15, 0.6, 0.7, 0.45, 0.5, 0.9, 0, 0.55] },
    { id: 'crown', requiredStarCount: 120, outline: [0, -0.2, 0.3, 0.2, 0.6, -0.3, 0.9, 0.2, 1.2, -0.2, 1.1, 0.75, 0, 0.75] },
  ],
  trail: [
    { id: 'dots', requiredStarCount: 0, outline: [] },
    { id: 'embers', requiredStarCount: 10, outline: [0, -2.2, 1.2, 0.4, 0, 1.3, -1.2, 0.4], colors: [0xffe14a, 0xff9a2e, 0xff5252] },
    { id: 'frost', requiredStarCount: 28, outline: [0, -1.7, 1.2, 0, 0, 1.7, -1.2, 0], colors: [0xffffff, 0xa8dcff] },
    { id: 'rainbow', requiredStarCount: 52, outline: [], colors: [0xff5252, 0xff9a2e, 0xffe14a, 0x4df0b0, 0x5c94ff, 0xb08cff] },
    { id: 'hearts', requiredStarCount: 84, outline: [0, -0.6, 0.8, -1.4, 1.7, -0.7, 1.4, 0.3, 0, 1.7, -1.4, 0.3, -1.7, -0.7, -0.8, -1.4], colors: [0xff6fd0, 0xff5252] },
    { id: 'stars', requiredStarCount: 108, outline: [0, -2.2, 0.5, -0.5, 2.2, 0, 0.5, 0.5, 0, 2.2, -0.5, 0.5, -2.2, 0, -0.5, -0.5], colors: [0xffe14a, 0xfff3e0] },
  ],
};

export const DEFAULT_COSMETICS: Cosmetics = {
  hull: COSMETICS.hull[0],
  flag: COSMETICS.flag[0],
  trail: COSMETICS.trail[0],
};

/** Reads one stored cosmetic id per `CosmeticKind`. An unknown or locked id selects the default. */
export function getSelectedCosmetics(storage: GameStorage): Cosmetics {
  const starCount = sumStoredStars(storage);
  const findSelectedCosmetic = (kind: CosmeticKind): Cosmetic =>
    COSMETICS[kind].find(
      ({ id, requiredStarCount }) => id === storage.getItems()[kind] && requiredStarCount <= starCount,
    ) ?? DEFAULT_COSMETICS[kind];
  return {
    hull: findSelectedCosmetic('hull'),
    flag: findSelectedCosmetic('flag'),
    trail: findSelectedCosmetic('trail'),
  };
}

/** Selects the cosmetics that the stars above `previousStarCount` have unlocked, and returns their names. */
export function selectUnlockedCosmetics(storage: GameStorage, previousStarCount: number): string[] {
  const starCount = sumStoredStars(storage);
  const unlockedNames: string[] = [];
  for (const kind of COSMETIC_KINDS) {
    for (const { id, requiredStarCount } of COSMETICS[kind]) {
      if (requiredStarCount <= previousStarCount || requiredStarCount > starCount) continue;
      storage.setItem(kind, id);
      unlockedNames.push(`${id} ${kind}`);
    }
  }
  return unlockedNames;
}
