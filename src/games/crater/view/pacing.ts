// Playback speed while no human tank is active. The rules and the input log are unaffected.
import { getDistance } from '../../../core/math/geometry.ts';
import type { State, Tank } from '../rules/state.ts';
import { isHuman, isRoundDecided } from '../rules/systems/teams.ts';
import { isBattlePhase } from './pending-aim.ts';

const TICKS_PER_STEP = { aftermath: 3, nearShot: 2, distantShot: 4, idle: 8 };
const HELD_SPEED_FACTOR = 3;
export const SKIP_TICKS_PER_STEP = 120;
const NEAR_SHELL_PX = 70;
const NEAR_BLAST_MARGIN_PX = 15;

function isLivingHuman(tank: Tank): boolean {
  return tank.isAlive && isHuman(tank);
}

/** Whether every human tank is eliminated while computer teammates continue the round. */
function isSkippingToResult(state: State): boolean {
  const { tanks } = state;
  return isBattlePhase(state) && tanks.some(isHuman) && !tanks.some(isLivingHuman) && !isRoundDecided(state);
}

export function isComputerTurn({ tanks, activeTankIndex, config }: State): boolean {
  return config.turns === 'turns' && !isHuman(tanks[activeTankIndex]);
}

function getComputerShotTicksPerStep({ tanks, shells, blasts }: State): number {
  let ticksPerStep = TICKS_PER_STEP.distantShot;
  for (const tank of tanks) {
    if (!isHuman(tank)) continue;
    if (blasts.some((blast) => getDistance(blast, tank) < blast.radius + NEAR_BLAST_MARGIN_PX)) return 1;
    if (tank.isAlive && shells.some((shell) => getDistance(shell, tank) < NEAR_SHELL_PX))
      ticksPerStep = TICKS_PER_STEP.nearShot;
  }
  return ticksPerStep;
}

/** Returns 1 during a human tank's shot, until its last blast has ended. */
export function getTicksPerStep(state: State, isFasterHeld: boolean): number {
  const { phase, shells, blasts, tanks, config } = state;
  if (isSkippingToResult(state)) return SKIP_TICKS_PER_STEP;
  if (!isBattlePhase(state) || config.turns === 'live') return 1;
  if (isComputerTurn(state))
    return (
      (phase === 'shot' ? getComputerShotTicksPerStep(state) : TICKS_PER_STEP.idle) *
      (isFasterHeld ? HELD_SPEED_FACTOR : 1)
    );
  if (phase !== 'aim') return shells.length + blasts.length > 0 ? 1 : TICKS_PER_STEP.aftermath;
  return config.turns === 'volley' && !tanks.some((tank) => isLivingHuman(tank) && !tank.isReady)
    ? TICKS_PER_STEP.idle
    : 1;
}
