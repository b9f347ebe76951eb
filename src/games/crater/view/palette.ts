import type { TerrainId } from '../rules/terrain/generation.ts';

export const BACKGROUND_COLOR = 0x0d0a1a;
export const TEXT_COLOR = 0xfff3e0;
export const MUTED_TEXT_COLOR = 0xa79fc4;
export const FIRE_COLOR = 0xff7a26;
export const FLASH_COLOR = 0xffe14a;
export const FROST_COLOR = 0xa8dcff;

/** By tank index. Each tank also has a distinct hat, so that color is not the only identifier. */
export const TANK_STYLES = [
  { name: 'Cyan', color: 0x35e6ff },
  { name: 'Orange', color: 0xff9a2e },
  { name: 'Lime', color: 0xb4ff45 },
  { name: 'Pink', color: 0xff6fd0 },
  { name: 'Gold', color: 0xffe14a },
  { name: 'Violet', color: 0xb08cff },
  { name: 'Red', color: 0xff5252 },
  { name: 'Mint', color: 0x4df0b0 },
  { name: 'Blue', color: 0x5c94ff },
  { name: 'Ivory', color: 0xe8e0d0 },
];

export interface WorldTheme {
  name: string;
  /** Gradient stops from the zenith to the horizon. */
  sky: number[];
  /** Drawn in the `sun` color. */
  celestialBody: 'sun' | 'planet' | 'none';
  sun: number;
  /** 0 disables clouds. */
  cloud: number;
  /** Background mountains blend from this color to the horizon's with distance. */
  mountains: number;
  edgeHighlight: number;
  turf: number;
  turfPx: number;
  /** Color of added dirt. */
  earth: number;
  strata: number[];
  /** Color of wind particles; 0 disables them. */
  dust: number;
  plant: 'tree' | 'pine' | 'cactus' | 'palm' | 'crystal' | 'rock';
}

export const WORLD_THEMES: Record<TerrainId, WorldTheme> = {
  hills: {
    name: 'Hills',
    sky: [0x070a26, 0x18164a, 0x47246a, 0xab4272, 0xff9460],
    celestialBody: 'sun',
    sun: 0xffe9b0,
    cloud: 0xff9690,
    mountains: 0x2c1f52,
    edgeHighlight: 0xe6ff9a,
    turf: 0x2f8552,
    turfPx: 9,
    earth: 0x86583e,
    strata: [0x5c3a3e, 0x74483f, 0x4a3140, 0x8a5a46, 0x3d3547, 0x66404a],
    dust: 0xffe2a8,
    plant: 'tree',
  },
  peaks: {
    name: 'Peaks',
    sky: [0x03081c, 0x091a44, 0x173a70, 0x5a62a0, 0xf5a596],
    celestialBody: 'sun',
    sun: 0xfff4e6,
    cloud: 0xe3b4d0,
    mountains: 0x34488c,
    edgeHighlight: 0xffeee6,
    turf: 0x9fb0e4,
    turfPx: 12,
    earth: 0x8a98cf,
    strata: [0x34324f, 0x24243f, 0x484466, 0x30263f, 0x5a4f70, 0x232c48],
    dust: 0xffffff,
    plant: 'pine',
  },
  canyon: {
    name: 'Canyon',
    sky: [0x040e1c, 0x0a2638, 0x2a3e52, 0x99463f, 0xfa9c48],
    celestialBody: 'sun',
    sun: 0xfff6cf,
    cloud: 0xffab6b,
    mountains: 0x381a32,
    edgeHighlight: 0xffe2a0,
    turf: 0xc9743f,
    turfPx: 5,
    earth: 0xa85a38,
    strata: [0x9a4030, 0x772d2e, 0xb45c3a, 0x5e2632, 0xc47c52, 0x87352f],
    dust: 0xffd39a,
    plant: 'cactus',
  },
  islands: {
    name: 'Islands',
    sky: [0x03122a, 0x083458, 0x136a80, 0x62a8a0, 0xffd08a],
    celestialBody: 'sun',
    sun: 0xfffbe0,
    cloud: 0xffe0b8,
    mountains: 0x0c4058,
    edgeHighlight: 0xfff6c8,
    turf: 0xd6b674,
    turfPx: 8,
    earth: 0xb8955c,
    strata: [0x6a5444, 0x4c4440, 0x80684c, 0x3c4244, 0x94785a, 0x56483e],
    dust: 0xe0fff8,
    plant: 'palm',
  },
  cavern: {
    name: 'Cavern',
    sky: [0x04030c, 0x070818, 0x0b1428, 0x103040, 0x1c6468],
    celestialBody: 'none',
    sun: 0x50ffd8,
    cloud: 0,
    mountains: 0x0a1226,
    edgeHighlight: 0x8cffe4,
    turf: 0x237878,
    turfPx: 5,
    earth: 0x584478,
    strata: [0x44305c, 0x30244a, 0x56386a, 0x282848, 0x68487a, 0x382850],
    dust: 0x8cffe4,
    plant: 'crystal',
  },
  moon: {
    name: 'Moon',
    sky: [0x010106, 0x02030c, 0x050818, 0x0c1028, 0x242848],
    celestialBody: 'planet',
    sun: 0x6ab4ff,
    cloud: 0,
    mountains: 0x2c2e42,
    edgeHighlight: 0xffffff,
    turf: 0x9a9aac,
    turfPx: 6,
    earth: 0x84849a,
    strata: [0x54546a, 0x42425a, 0x66647a, 0x38384c, 0x747088, 0x4a485e],
    dust: 0,
    plant: 'rock',
  },
};
