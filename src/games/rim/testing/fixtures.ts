import { resolveOptions } from '../../../core/simulation/options.ts';
import { stepStateForTicks } from '../../../core/testing/step-state.ts';
import type { DeathCause, RimEvent } from '../rules/events.ts';
import { rules } from '../rules/index.ts';
import type { Input } from '../rules/input.ts';
import { CLASSIC_WELLS } from '../rules/levels/wells.ts';
import type { Enemy, State } from '../rules/state.ts';
import { addEnemy } from '../rules/systems/enemies.ts';
import { getLaneCenter, getLaneCount, getLaneIndex, type Well } from '../rules/well-geometry.ts';

export function createInitialState(options: object, seed = 1): State {
  return rules.createState(resolveOptions(rules, { ...options }), seed);
}

/**
 * Returns a state in the `playing` phase with spawning and lane heat disabled. One queued flipper keeps the level from
 * ending.
 */
export function createTestState({
  level = 1,
  laneIndex = 8,
  wellIndex = 0,
  well = undefined as Well | undefined,
  mode = 'classic',
  players = 1,
} = {}): State {
  const state = createInitialState({ mode, level, players });
  state.phase = 'playing';
  state.well = well ?? CLASSIC_WELLS[wellIndex];
  state.spikeHeights = Array(getLaneCount(state.well)).fill(0);
  state.laneHeats = Array(getLaneCount(state.well)).fill(0);
  state.spawnQueue.length = 1;
  state.difficulty.laneHeatFactor = state.difficulty.maxEnemyCount = state.difficulty.maxBulletCount = 0;
  state.claws[0].position = state.claws[0].previousPosition = getLaneCenter(laneIndex);
  return state;
}

/** The flipper stays in its lane unless `restTicks` is set. */
export function addFlipper(
  state: State,
  { laneIndex = 0, position = getLaneCenter(laneIndex), z = 0, restTicks = 1e6 },
): Enemy {
  return Object.assign(addEnemy(state, 'flipper', laneIndex, z, 1), {
    position,
    previousPosition: position,
    restTicks,
  });
}

export function addBullet(state: State, laneIndex: number, z: number): void {
  state.bullets.push({ laneIndex, z, previousZ: z });
}

export function addShot(state: State, laneIndex: number, z: number): void {
  state.shots.push({ seatIndex: 0, weapon: 'claw', laneIndex, z, previousZ: z });
}

export function stepTicks(
  state: State,
  tickCount: number,
  input: Partial<Input> = {},
  secondInput: Partial<Input> = {},
): RimEvent[] {
  return stepStateForTicks(rules, state, tickCount, [input, secondInput]);
}

export function countEvents(events: RimEvent[], kind: RimEvent['kind']): number {
  return events.filter((event) => event.kind === kind).length;
}

export function getDeathCauses(events: RimEvent[]): DeathCause[] {
  return events.flatMap((event) => (event.kind === 'died' ? event.cause : []));
}

export function getClawLaneIndex({ claws }: State): number {
  return getLaneIndex(claws[0].position);
}

export function createClassicState(level: number, seed = 1): State {
  return createInitialState({ mode: 'classic', level }, seed);
}

export function ignoreEvent(): void {}
