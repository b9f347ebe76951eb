import type { Power } from '../rules/alien-types.ts';

export const BACKGROUND_COLOR = 0x03020b;
export const SHIP_GREEN = 0x5dff8f;
export const HULL_GREEN = 0x0b4a2b;
export const MAGENTA = 0xff4fd8;
export const ROSE = 0xff6f7d;
export const AMBER = 0xffb02e;
export const ICE_BLUE = 0x7fe6ff;
export const DAMAGE_RED = 0xff3b3b;
export const BOMB_ORANGE = 0xff7a2a;
export const STONE_GRAY = 0xb9aec9;
export const TEXT_COLOR = 0xeef2ff;
export const EYE_WHITE = 0xe6dfc8;

/** The color of each power's pickup, and of the aliens that drop it. */
export const POWER_COLORS: Record<Power, number> = {
  blast: 0xff7068,
  wide: 0xcbe83a,
  pierce: 0x4fa8ff,
  shield: 0xd777ff,
};
export const SEAT_COLORS = [SHIP_GREEN, 0x6ff3ff];
