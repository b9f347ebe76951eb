import { findMinBy } from '../../../../core/math/arrays.ts';
import { getDistance, type Point, wrap } from '../../../../core/math/geometry.ts';
import { getMissionOutcome } from '../modes/missions/goals.ts';
import { NO_INDEX, type State, type Tank } from '../state.ts';

/** Returns the next living tank of another team in the assassin ring, which is independent of the turn order. */
export function findAssassinTarget({ tanks }: State, tankIndex: number): Tank | undefined {
  const { team, assassinRingIndex } = tanks[tankIndex];
  return findMinBy(tanks, (tank) =>
    tank.isAlive && tank.team !== team ? wrap(tank.assassinRingIndex - assassinRingIndex, tanks.length) : Infinity,
  );
}

/** Whether the tank at `otherIndex` is alive and a valid target for the tank at `tankIndex`. */
export function isEnemy(state: State, tankIndex: number, otherIndex: number): boolean {
  const { tanks, config } = state;
  if (config.goal === 'assassin') return findAssassinTarget(state, tankIndex) === tanks[otherIndex];
  return tanks[otherIndex].isAlive && tanks[otherIndex].team !== tanks[tankIndex].team;
}

export function findNearestEnemy(state: State, tankIndex: number, position: Point): Tank | undefined {
  const { tanks } = state;
  return findMinBy(tanks, (tank) =>
    isEnemy(state, tankIndex, tanks.indexOf(tank)) ? getDistance(tank, position) : Infinity,
  );
}

/** Seats are assigned to human tanks in index order. Returns -1 for a computer tank. */
export function getSeatIndex(state: State, tankIndex: number): number {
  if (state.tanks[tankIndex].controller !== 'human') return -1;
  let seatIndex = 0;
  for (let i = 0; i < tankIndex; i++) if (state.tanks[i].controller === 'human') seatIndex++;
  return seatIndex;
}

/** The inverse of `getSeatIndex`. Returns `NO_INDEX` for the spectator's seat in a match of computer tanks. */
export function getSeatTankIndex(state: State, seatIndex: number): number {
  return state.tanks.findIndex((_, tankIndex) => getSeatIndex(state, tankIndex) === seatIndex);
}

export function isHuman({ controller }: Tank): boolean {
  return controller === 'human';
}

/** Returns the tank index of the only human, or `NO_INDEX` if there are none or several. */
export function findSoleHumanIndex({ tanks }: State): number {
  const firstIndex = tanks.findIndex(isHuman);
  return firstIndex === tanks.findLastIndex(isHuman) ? firstIndex : NO_INDEX;
}

/** Whether the tank accepts aim input on this tick. */
export function canAim(state: State, tankIndex: number): boolean {
  const { isAlive, isReady } = state.tanks[tankIndex];
  return (
    state.phase === 'aim' &&
    (state.config.turns === 'turns' ? tankIndex === state.activeTankIndex : isAlive && !isReady)
  );
}

/** True when at most one team survives, or when every team with a human is eliminated. A mission has its own goal. */
export function isRoundDecided(state: State): boolean {
  const { tanks, config, turnCycle } = state;
  if (config.mode === 'missions') return getMissionOutcome(state) !== undefined;
  if (config.goal === 'points') return turnCycle > config.turnCycleCount;
  // Bit masks avoid allocation: real-time mode calls this on every tick.
  let aliveTeamMask = 0;
  let humanTeamMask = 0;
  for (let i = 0; i < tanks.length; i++) {
    const tank = tanks[i];
    if (tank.isAlive) aliveTeamMask |= 1 << tank.team;
    if (isHuman(tank)) humanTeamMask |= 1 << tank.team;
  }
  return (aliveTeamMask & (aliveTeamMask - 1)) === 0 || (humanTeamMask !== 0 && (humanTeamMask & aliveTeamMask) === 0);
}

export function hasFrost({ config }: State): boolean {
  return config.goal !== 'points' && (config.mode === 'war' || config.isClassic);
}

/** For simultaneous turn modes: sets `activeTankIndex` to the next human who is not ready, or else to a living tank. */
export function advanceActiveTank(state: State, previousIndex: number): void {
  const { turnOrder, tanks } = state;
  const candidateIndices = [...turnOrder.slice(turnOrder.indexOf(previousIndex) + 1), ...turnOrder];
  const aliveIndices = candidateIndices.filter((tankIndex) => tanks[tankIndex].isAlive);
  const fallbackIndex = tanks[state.activeTankIndex].isAlive
    ? state.activeTankIndex
    : (aliveIndices[0] ?? state.activeTankIndex);
  state.activeTankIndex =
    aliveIndices.find((tankIndex) => isHuman(tanks[tankIndex]) && !tanks[tankIndex].isReady) ?? fallbackIndex;
}
