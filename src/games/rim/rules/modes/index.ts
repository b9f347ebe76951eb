import type { Mode } from '../../../../core/simulation/rules.ts';
import { type Difficulty, getArcadeDifficulty, getClassicDifficulty } from '../difficulty.ts';
import { LEVELS_PER_LOOP } from '../levels/sets.ts';
import { ARCADE_WELLS, CLASSIC_WELLS, OVERDRIVE_WELLS } from '../levels/wells.ts';
import type { Well } from '../well-geometry.ts';
import { getOverdriveDifficulty } from './overdrive/difficulty.ts';

export interface RimMode extends Mode {
  wells: readonly Well[];
  /** Clearing this level wins the run. */
  finalLevel: number;
  getDifficulty(level: number): Difficulty;
  /** Enables ordered wells, the dive, extra claws, the start bonus, a second player and custom wells. */
  hasArcadeRules: boolean;
  zapsPerLevel: number;
  /** Enables pickups, kill chains, close-kill points, bosses and bonus rounds. */
  hasOverdriveRules: boolean;
}

export const MODES: [RimMode, ...RimMode[]] = [
  {
    id: 'arcade',
    name: 'Arcade',
    description: 'Sixteen wells, five enemies, the zapper and the dive.',
    lastLevel: LEVELS_PER_LOOP,
    finalLevel: LEVELS_PER_LOOP,
    wells: ARCADE_WELLS,
    getDifficulty: getArcadeDifficulty,
    hasArcadeRules: true,
    zapsPerLevel: 2,
    hasOverdriveRules: false,
  },
  {
    id: 'overdrive',
    name: 'Overdrive',
    description: 'Seven worlds, seven bosses, pickups and kill chains.',
    lastLevel: LEVELS_PER_LOOP,
    finalLevel: 2 * LEVELS_PER_LOOP,
    wells: OVERDRIVE_WELLS,
    getDifficulty: getOverdriveDifficulty,
    hasArcadeRules: true,
    zapsPerLevel: 1,
    hasOverdriveRules: true,
  },
  {
    id: 'classic',
    name: 'Classic',
    description: 'Eight wells, three claws, no end of flippers.',
    lastLevel: LEVELS_PER_LOOP,
    finalLevel: Number.POSITIVE_INFINITY,
    wells: CLASSIC_WELLS,
    getDifficulty: getClassicDifficulty,
    hasArcadeRules: false,
    zapsPerLevel: 0,
    hasOverdriveRules: false,
  },
];

const MODES_BY_ID = Object.fromEntries(MODES.map((mode) => [mode.id, mode]));

export function getMode({ mode }: { mode: string }): RimMode {
  return MODES_BY_ID[mode];
}
