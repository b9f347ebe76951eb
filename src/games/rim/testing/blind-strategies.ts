// Input sources that never read the state.

import { createIdleInput } from '../../../core/simulation/input-spec.ts';
import type { InputSource } from '../../../core/simulation/rules.ts';
import { createRun, ignoreEvent } from '../../../core/simulation/run.ts';
import { rules } from '../rules/index.ts';
import { INPUT_SPEC, type Input } from '../rules/input.ts';
import type { State } from '../rules/state.ts';

type GetMovement = (tick: number) => Partial<Pick<Input, 'step' | 'hold'>>;

const FIRE_INTERVALS_TICKS = [1, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const ZAP_INTERVAL_TICKS = 600;

function createStepMovement(intervalTicks: number, isAlternating = false): GetMovement {
  return (tick) => ({ step: tick % intervalTicks ? 0 : isAlternating && (tick / intervalTicks) % 2 ? -1 : 1 });
}

/** Steps every `stepTicks`, and reverses every `intervalTicks`, so that the claw also covers an open well. */
function createSweepMovement(intervalTicks: number, stepTicks: number): GetMovement {
  return (tick) => ({ step: tick % stepTicks ? 0 : Math.floor(tick / intervalTicks) % 2 ? -1 : 1 });
}

export const BLIND_MOVEMENTS: Record<string, GetMovement> = {
  'stands still': () => ({}),
  'spins clockwise': () => ({ hold: 1 }),
  'spins counter-clockwise': () => ({ hold: -1 }),
  'spins back and forth': (tick) => ({ hold: Math.floor(tick / 45) % 2 ? -1 : 1 }),
  'steps five lanes a second': createStepMovement(12),
  'steps one lane a second': createStepMovement(60),
  'alternates between two lanes': createStepMovement(45, true),
  'sweeps at two lanes a second': createSweepMovement(420, 30),
  'sweeps at a lane every 1.5 seconds': createSweepMovement(900, 90),
};

export interface BlindStrategy {
  movementName: string;
  fireField: 'fire' | 'shoot';
  /** A value of 1 sets `fireField` on every tick. */
  fireIntervalTicks: number;
  /** Also presses zap every `ZAP_INTERVAL_TICKS`, and holds jump. */
  usesAbilities: boolean;
}

/** Each movement with each fire key and interval, and with the abilities at two of the intervals. */
export function listBlindStrategies(): BlindStrategy[] {
  return Object.keys(BLIND_MOVEMENTS).flatMap((movementName) => [
    ...(['fire', 'shoot'] as const).flatMap((fireField) =>
      FIRE_INTERVALS_TICKS.map((fireIntervalTicks) => ({
        movementName,
        fireField,
        fireIntervalTicks,
        usesAbilities: false,
      })),
    ),
    ...[4, 6].map((fireIntervalTicks) => ({
      movementName,
      fireField: 'fire' as const,
      fireIntervalTicks,
      usesAbilities: true,
    })),
  ]);
}

export function createBlindSource({
  movementName,
  fireField,
  fireIntervalTicks,
  usesAbilities,
}: BlindStrategy): InputSource<State, Input> {
  const input = { ...createIdleInput(INPUT_SPEC), jump: usesAbilities };
  const getMovement = BLIND_MOVEMENTS[movementName];
  let tick = 0;
  return () => {
    const { step = 0, hold = 0 } = getMovement(++tick);
    input.step = step;
    input.hold = hold;
    input[fireField] = tick % fireIntervalTicks === 0;
    input.zap = usesAbilities && tick % ZAP_INTERVAL_TICKS === 0;
    return input;
  };
}

/** Plays `strategy` until the run ends, and returns the score. Keeps no input log, which would slow a sweep. */
export function measureBlindScore(modeId: string, strategy: BlindStrategy, seed: number): number {
  const { state, inputs } = createRun('rim', rules, { mode: modeId }, seed);
  const inputSource = createBlindSource(strategy);
  while (state.phase !== 'over') {
    inputs[0] = inputSource(state, 0);
    rules.stepState(state, inputs, ignoreEvent);
  }
  return rules.getStatus(state).score;
}
