import type { Point } from '../../../../../core/math/geometry.ts';
import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../events.ts';
import type { ClassicState, SoundOwner, SoundWave } from '../../state.ts';
import { createRay } from '../../systems/rays.ts';
import { RAY_LIFE_TICKS, RAY_RANGE_PX } from './tuning.ts';

const FIRST_QUADRANT_DIRECTIONS = [
  [1, 0],
  [Math.sqrt(3) / 2, 0.5],
  [Math.SQRT1_2, Math.SQRT1_2],
  [0.5, Math.sqrt(3) / 2],
];
/** 0°, 30°, 45° and 60° in each quadrant. */
const CALL_DIRECTIONS = FIRST_QUADRANT_DIRECTIONS.flatMap(([x, y]) => [
  [x, y],
  [-y, x],
  [-x, -y],
  [y, -x],
]);

/** Spawns the 16 rays of the player's call or a monster's roar, and records its sound wave. */
export function emitCall(state: ClassicState, owner: SoundOwner, { x, y }: Point, emit: Emit<HushEvent>): void {
  const wave: SoundWave = { owner, seatIndex: -1, noise: 'call', rangePx: RAY_RANGE_PX, x, y, tick: state.tick };
  for (const [dx, dy] of CALL_DIRECTIONS) state.rays.push(createRay(state.level, wave, dx, dy, RAY_LIFE_TICKS));
  state.soundWaves.push(wave);
  emit({ kind: 'called', owner, x, y });
}
