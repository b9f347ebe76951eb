import type { EnemyKind } from '../rules/enemy-kinds.ts';
import { LEVELS_PER_SET } from '../rules/levels/sets.ts';
import { getMode } from '../rules/modes/index.ts';
import type { State } from '../rules/state.ts';

export const WELL_BLUE = 0x2458ff;
export const RIM_BLUE = 0x4f9dff;
const WALL_BLUE = 0x0a24c8;
export const STAR_BLUE = 0xa8c8ff;
export const BACKGROUND_COLOR = 0x01020a;
export const CLAW_YELLOW = 0xffe12e;
const LANE_AMBER = 0xffb400;
export const THREAT_RED = 0xff2014;
export const SPARK_ORANGE = 0xff9a5c;
export const SCORE_GREEN = 0x4dff88;
const SECOND_CLAW_WHITE = 0xe8fbff;
export const PICKUP_MINT = 0x7dffe0;

/** The colors of one set of 16 levels. The well's colors are dimmer than the entities' colors. */
export interface Palette extends Record<EnemyKind, number> {
  wall: number;
  well: number;
  rim: number;
  claw: number;
  /** The claw's lane. */
  highlight: number;
  /** Not a saturated red, for which the flash threshold is lower: flares fill whole lanes. */
  flare: number;
  /** From 0 (invisible) to 1. */
  wellOpacity: number;
}

export const BLUE_PALETTE: Palette = {
  wall: WALL_BLUE,
  well: WELL_BLUE,
  rim: RIM_BLUE,
  claw: CLAW_YELLOW,
  highlight: LANE_AMBER,
  wellOpacity: 1,
  flipper: THREAT_RED,
  tanker: 0xe44dff,
  spiker: 0x3dff5a,
  fuseball: 0xffffff,
  pulsar: 0x4dfaff,
  flare: 0xf03c96,
  bulwark: 0xffa030,
  skitter: 0xc8ff30,
  lancer: 0xff3c8c,
  nova: 0xffe9a0,
  gemini: 0x58b4ff,
  spore: 0xff9cf0,
  shade: 0xc0a8ff,
  warden: 0x50ffb0,
};
const BLUE_CLAW_OVERRIDES = { claw: 0x7ab8ff, highlight: 0x2f6bff, flipper: 0x3dff4a, spiker: 0xff5040 };

export const PALETTES: Palette[] = [
  BLUE_PALETTE,
  {
    ...BLUE_PALETTE,
    wall: 0x780a14,
    well: 0xb81c24,
    rim: 0xe83c3c,
    flare: 0xffa010,
    claw: 0x5cff6a,
    highlight: 0x1ec840,
    flipper: 0xd05cff,
    tanker: 0x6aa8ff,
    spiker: 0x5cf0ff,
    pulsar: 0xfff04d,
  },
  { ...BLUE_PALETTE, ...BLUE_CLAW_OVERRIDES, wall: 0x544600, well: 0x685806, rim: 0xd0b01c },
  { ...BLUE_PALETTE, ...BLUE_CLAW_OVERRIDES, wall: 0x004454, well: 0x065868, rim: 0x1cb8d0, pulsar: 0xfff04d },
  { ...BLUE_PALETTE, wellOpacity: 0.07 },
  {
    ...BLUE_PALETTE,
    wall: 0x033412,
    well: 0x085c22,
    rim: 0x20b84c,
    claw: 0xff5a48,
    highlight: 0xff2a14,
    flipper: 0xffd21e,
    spiker: 0x7ab8ff,
  },
];

/** The palette of Arcade and Classic. */
export function getPalette(state: State): Palette {
  const levelIndex = getMode(state).hasArcadeRules ? state.level - 1 : 0;
  return PALETTES[Math.min(PALETTES.length - 1, Math.floor(levelIndex / LEVELS_PER_SET))];
}

export function getClawColor(palette: Palette, seatIndex: number): number {
  return seatIndex === 0 ? palette.claw : SECOND_CLAW_WHITE;
}
