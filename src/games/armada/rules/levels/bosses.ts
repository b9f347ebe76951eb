import { TAU } from '../../../../core/math/trigonometry.ts';
import type { BossId, BossPartTypeId } from '../alien-types.ts';
import {
  AIMED_BURST,
  AIMED_DOUBLE_FAN,
  AIMED_FAN,
  AIMED_PAIR,
  AIMED_TRIPLE,
  BOMB_LINE,
  BOMB_LINE_BARRAGE,
  type BossAttack,
  FAN_ATTACK,
  FAN_SWEEP,
  ICICLE_ATTACK,
  ICICLE_BARRAGE,
  LIGHTNING_ATTACK,
  LIGHTNING_BARRAGE,
  MITE_ATTACK,
  MITE_BARRAGE,
  PAIR_SWEEP,
  RAY_BARRAGE,
  RAY_BURST,
  RAY_GRID,
  ROCK_ATTACK,
  ROCK_BARRAGE,
  SPIRAL_BARRAGE,
  SPORE_ATTACK,
  SPORE_BARRAGE,
  SWEEP_ATTACK,
  VORTEX_ATTACK,
  VORTEX_PAIR,
} from './boss-attacks.ts';

export interface Orbit {
  angle: number;
  radiansPerTick: number;
}

/** A destructible part at offset (`dx`, `dy`) from its boss. With `orbit`, `dx` and `dy` are an ellipse's radii. */
interface BossPart {
  type: BossPartTypeId;
  dx: number;
  dy: number;
  orbit?: Orbit;
}

/** One third of a boss's health. */
interface BossPhase {
  /** Fired once at the start of the phase, while the boss is shielded. */
  barrage?: BossAttack[];
  /** Spawned after `barrage`. The boss is shielded until all are destroyed. */
  parts: BossPart[];
  /** Repeated in sequence until the phase ends. */
  attacks: BossAttack[];
}

interface BossDefinition {
  centerY: number;
  /** A Lissajous curve about (`FIELD_CENTER`, `centerY`). `frequencyRatio` is vertical to horizontal. */
  path: { amplitudeX: number; amplitudeY: number; radiansPerTick: number; frequencyRatio: number };
  /** Pause between attacks in the first phase. */
  cooldownTicks: number;
  partHealth: number;
  phases: BossPhase[];
}

function createPartPair(partTypeId: BossPartTypeId, dx: number, dy: number): BossPart[] {
  return [
    { type: partTypeId, dx: -dx, dy },
    { type: partTypeId, dx, dy },
  ];
}

function createPartRing(
  partTypeId: BossPartTypeId,
  partCount: number,
  radiusX: number,
  radiusY: number,
  radiansPerTick: number,
): BossPart[] {
  return Array.from({ length: partCount }, (_, i) => ({
    type: partTypeId,
    dx: radiusX,
    dy: radiusY,
    orbit: { angle: (TAU * i) / partCount, radiansPerTick },
  }));
}

export const BOSS_DEFINITIONS: Record<BossId, BossDefinition> = {
  dreadnought: {
    centerY: 135,
    path: { amplitudeX: 205, amplitudeY: 22, radiansPerTick: 0.009, frequencyRatio: 2 },
    cooldownTicks: 120,
    partHealth: 0,
    phases: [
      { parts: [], attacks: [AIMED_PAIR, FAN_ATTACK] },
      { parts: [], attacks: [AIMED_TRIPLE, FAN_ATTACK, AIMED_PAIR] },
      { parts: [], attacks: [AIMED_FAN, AIMED_PAIR, AIMED_TRIPLE] },
    ],
  },
  kraken: {
    centerY: 170,
    path: { amplitudeX: 140, amplitudeY: 22, radiansPerTick: 0.007, frequencyRatio: 2 },
    cooldownTicks: 105,
    partHealth: 900,
    phases: [
      { parts: [...createPartPair('turret', 138, 44)], attacks: [AIMED_PAIR, FAN_ATTACK] },
      {
        barrage: [BOMB_LINE_BARRAGE],
        parts: [...createPartRing('plate', 4, 140, 100, 0.012)],
        attacks: [SWEEP_ATTACK, AIMED_TRIPLE],
      },
      {
        barrage: [SPIRAL_BARRAGE],
        parts: [...createPartPair('turret', 138, 44), ...createPartPair('plate', 44, 100)],
        attacks: [AIMED_FAN, SWEEP_ATTACK, AIMED_BURST],
      },
    ],
  },
  queen: {
    centerY: 175,
    path: { amplitudeX: 150, amplitudeY: 30, radiansPerTick: 0.007, frequencyRatio: 3 },
    cooldownTicks: 92,
    partHealth: 1800,
    phases: [
      { parts: [...createPartPair('pod', 112, 52)], attacks: [AIMED_BURST, FAN_ATTACK] },
      {
        barrage: [BOMB_LINE, MITE_BARRAGE],
        parts: [...createPartRing('pod', 3, 135, 100, 0.014)],
        attacks: [FAN_SWEEP, AIMED_BURST],
      },
      {
        barrage: [SPIRAL_BARRAGE],
        parts: [...createPartPair('turret', 112, 52), ...createPartRing('plate', 3, 140, 110, -0.016)],
        attacks: [FAN_SWEEP, AIMED_BURST, MITE_ATTACK, AIMED_FAN],
      },
    ],
  },
  mammoth: {
    centerY: 165,
    path: { amplitudeX: 120, amplitudeY: 10, radiansPerTick: 0.006, frequencyRatio: 4 },
    cooldownTicks: 100,
    partHealth: 1700,
    phases: [
      {
        parts: [...createPartPair('plate', 40, 104), ...createPartPair('turret', 140, 40)],
        attacks: [ICICLE_ATTACK, FAN_ATTACK],
      },
      {
        barrage: [ICICLE_BARRAGE],
        parts: [...createPartRing('plate', 5, 145, 105, 0.01)],
        attacks: [ICICLE_ATTACK, ROCK_ATTACK, AIMED_TRIPLE],
      },
      {
        barrage: [ROCK_BARRAGE, BOMB_LINE],
        parts: [...createPartPair('turret', 140, 40)],
        attacks: [ICICLE_ATTACK, SWEEP_ATTACK, AIMED_FAN],
      },
    ],
  },
  engine: {
    centerY: 155,
    path: { amplitudeX: 105, amplitudeY: 6, radiansPerTick: 0.007, frequencyRatio: 1 },
    cooldownTicks: 100,
    partHealth: 2500,
    phases: [
      {
        parts: [...createPartPair('turret', 124, 56), ...createPartPair('turret', 172, 22)],
        attacks: [RAY_BURST, AIMED_TRIPLE],
      },
      {
        barrage: [RAY_BARRAGE, PAIR_SWEEP],
        parts: [...createPartPair('emitter', 124, 56), ...createPartPair('plate', 40, 100)],
        attacks: [FAN_SWEEP, AIMED_TRIPLE],
      },
      {
        barrage: [BOMB_LINE_BARRAGE, RAY_GRID, FAN_SWEEP],
        parts: [...createPartPair('turret', 172, 22), ...createPartRing('plate', 3, 135, 100, 0.02)],
        attacks: [RAY_GRID, AIMED_DOUBLE_FAN, RAY_BURST, AIMED_BURST],
      },
    ],
  },
  thunderbird: {
    centerY: 160,
    path: { amplitudeX: 120, amplitudeY: 34, radiansPerTick: 0.009, frequencyRatio: 2 },
    cooldownTicks: 100,
    partHealth: 2600,
    phases: [
      { parts: [...createPartPair('turret', 156, 20)], attacks: [LIGHTNING_ATTACK, FAN_SWEEP] },
      {
        barrage: [LIGHTNING_BARRAGE, PAIR_SWEEP],
        parts: [...createPartRing('turret', 3, 150, 100, 0.018)],
        attacks: [LIGHTNING_ATTACK, PAIR_SWEEP, AIMED_TRIPLE],
      },
      {
        barrage: [SPIRAL_BARRAGE, LIGHTNING_ATTACK],
        parts: [...createPartPair('emitter', 156, 20), ...createPartPair('plate', 46, 100)],
        attacks: [AIMED_FAN, SWEEP_ATTACK, AIMED_BURST],
      },
    ],
  },
  wyrm: {
    centerY: 170,
    path: { amplitudeX: 165, amplitudeY: 32, radiansPerTick: 0.0065, frequencyRatio: 2 },
    cooldownTicks: 100,
    partHealth: 2400,
    phases: [
      {
        barrage: [BOMB_LINE, PAIR_SWEEP, SWEEP_ATTACK],
        parts: [...createPartPair('turret', 116, 48)],
        attacks: [PAIR_SWEEP, ROCK_ATTACK],
      },
      {
        barrage: [ROCK_BARRAGE, BOMB_LINE, PAIR_SWEEP],
        parts: [...createPartRing('plate', 6, 125, 108, 0.015)],
        attacks: [ROCK_ATTACK, SWEEP_ATTACK, PAIR_SWEEP],
      },
      {
        barrage: [SPIRAL_BARRAGE, BOMB_LINE_BARRAGE],
        parts: [...createPartPair('emitter', 116, 48), ...createPartPair('plate', 38, 108)],
        attacks: [PAIR_SWEEP, AIMED_FAN, ROCK_ATTACK, AIMED_BURST],
      },
    ],
  },
  orchid: {
    centerY: 170,
    path: { amplitudeX: 110, amplitudeY: 18, radiansPerTick: 0.006, frequencyRatio: 3 },
    cooldownTicks: 100,
    partHealth: 2400,
    phases: [
      {
        barrage: [SPIRAL_BARRAGE],
        parts: [...createPartRing('plate', 5, 140, 108, 0.008)],
        attacks: [SPORE_ATTACK, FAN_SWEEP],
      },
      {
        barrage: [SPORE_BARRAGE, MITE_BARRAGE],
        parts: [...createPartPair('pod', 146, 54), ...createPartPair('turret', 50, 112)],
        attacks: [SPORE_ATTACK, AIMED_BURST, PAIR_SWEEP],
      },
      {
        barrage: [SPORE_BARRAGE, BOMB_LINE_BARRAGE],
        parts: [...createPartRing('turret', 3, 150, 110, -0.014)],
        attacks: [AIMED_FAN, SPORE_ATTACK, SWEEP_ATTACK],
      },
    ],
  },
  sovereign: {
    centerY: 170,
    path: { amplitudeX: 110, amplitudeY: 24, radiansPerTick: 0.007, frequencyRatio: 2 },
    cooldownTicks: 100,
    partHealth: 3300,
    phases: [
      {
        barrage: [RAY_BARRAGE],
        parts: [...createPartPair('turret', 116, 62), ...createPartPair('turret', 168, 8)],
        attacks: [AIMED_DOUBLE_FAN, RAY_BURST, MITE_ATTACK],
      },
      {
        barrage: [BOMB_LINE_BARRAGE, MITE_BARRAGE],
        parts: [...createPartPair('pod', 168, 8), ...createPartRing('plate', 4, 130, 108, 0.018)],
        attacks: [RAY_GRID, PAIR_SWEEP, AIMED_BURST, ROCK_ATTACK],
      },
      {
        barrage: [RAY_BARRAGE, SPIRAL_BARRAGE],
        parts: [...createPartPair('emitter', 116, 62), ...createPartPair('turret', 168, 8)],
        attacks: [FAN_SWEEP, SWEEP_ATTACK, AIMED_DOUBLE_FAN, AIMED_BURST],
      },
    ],
  },
  devourer: {
    centerY: 175,
    path: { amplitudeX: 100, amplitudeY: 28, radiansPerTick: 0.008, frequencyRatio: 3 },
    cooldownTicks: 96,
    partHealth: 3300,
    phases: [
      {
        barrage: [VORTEX_ATTACK, FAN_SWEEP],
        parts: [...createPartRing('turret', 4, 160, 110, 0.01)],
        attacks: [VORTEX_ATTACK, FAN_SWEEP, AIMED_TRIPLE],
      },
      {
        barrage: [VORTEX_PAIR, SPIRAL_BARRAGE],
        parts: [...createPartRing('plate', 3, 120, 100, 0.022), ...createPartRing('pod', 2, 175, 125, -0.011)],
        attacks: [VORTEX_PAIR, SWEEP_ATTACK, AIMED_FAN],
      },
      {
        barrage: [ROCK_BARRAGE, BOMB_LINE_BARRAGE],
        parts: [...createPartRing('emitter', 2, 170, 115, 0.009), ...createPartRing('plate', 3, 120, 100, -0.02)],
        attacks: [VORTEX_ATTACK, AIMED_DOUBLE_FAN, PAIR_SWEEP, AIMED_BURST],
      },
    ],
  },
};
