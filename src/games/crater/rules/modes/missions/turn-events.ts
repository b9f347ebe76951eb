// Mission updates between turn cycles: truck movement, and respawning of destroyed attackers.
import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { CraterEvent } from '../../events.ts';
import type { State } from '../../state.ts';
import { spawnTank } from '../../tanks.ts';
import { CONVOY_EXIT_X, getMission } from './goals.ts';

const CONVOY_PX_PER_TURN = 90;
const REINFORCEMENT_DROP_Y = 170;

export function advanceMission(state: State, emit: Emit<CraterEvent>): void {
  const { goal, units, turnLimit } = getMission(state);
  if (state.turnCycle > turnLimit) return;
  const { tanks } = state;
  if (goal === 'escort') tanks[1].remainingDrivePx = Math.min(CONVOY_PX_PER_TURN, CONVOY_EXIT_X + 20 - tanks[1].x);
  if (goal !== 'holdOut') return;
  for (const [unitIndex, { x }] of units.entries()) {
    const tankIndex = unitIndex + 1;
    if (tanks[tankIndex].isAlive) continue;
    spawnTank(tanks[tankIndex], x, REINFORCEMENT_DROP_Y);
    Object.assign(tanks[tankIndex], { fallDistancePx: 1, isParachuteOpen: true });
    emit({ kind: 'reinforced', tankIndex });
  }
}
