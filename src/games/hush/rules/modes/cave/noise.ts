import { isInsidePolygon, type Point } from '../../../../../core/math/geometry.ts';
import { TAU } from '../../../../../core/math/trigonometry.ts';
import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../events.ts';
import { EAST, rotateDirection } from '../../spatial/direction.ts';
import type { CaveState, SoundWave } from '../../state.ts';
import { isNearAnyPlayer } from '../../systems/players.ts';
import { createRay } from '../../systems/rays.ts';
import { RAY_PX_PER_TICK } from '../../tuning.ts';
import { isMasked } from './terrain.ts';
import { ALARM_NOISES, HEARING_RANGE_PX, MAX_RAY_COUNT, NOISES, type NoiseKind, RANGE_PX_PER_RAY } from './tuning.ts';

/**
 * Records a sound wave and emits its event. Rays are spawned only for noises that monsters can hear. `source` has a
 * `seatIndex` if it is a player or a player's stone.
 */
export function emitNoise(
  state: CaveState,
  noise: NoiseKind,
  source: Point & { seatIndex?: number },
  emit: Emit<HushEvent>,
  rangePx = NOISES[noise].rangePx,
): void {
  const { x, y, seatIndex = -1 } = source;
  const { cost } = NOISES[noise];
  const owner = cost || noise === 'gasp' || noise === 'revive' ? 'player' : 'monster';
  const wave: SoundWave = { owner, seatIndex, noise, rangePx, x, y, tick: state.tick };
  state.soundWaves.push(wave);
  emit({ kind: 'noiseEmitted', noise, rangePx, seatIndex, x, y });
  if ((!cost && !ALARM_NOISES.includes(noise)) || isMasked(state, wave)) return;
  state.noiseTotal += Math.round((cost * rangePx) / NOISES[noise].rangePx);
  triggerStalactites(state, wave);
  // A stone uses the maximum ray count, so that the rays cannot miss a monster within `rangePx`.
  const rayCount = noise === 'stone' ? MAX_RAY_COUNT : Math.min(MAX_RAY_COUNT, Math.round(rangePx / RANGE_PX_PER_RAY));
  for (let i = 0; i < rayCount; i++) {
    const direction = rotateDirection(EAST, state.tick + (TAU * i) / rayCount);
    state.rays.push(createRay(state.level, wave, direction.x, direction.y, Math.round(rangePx / RAY_PX_PER_TICK)));
  }
}

/** Emits `noise` only if `source` is defined and within `audibleRangePx` of a player. */
export function emitNoiseInRange(
  state: CaveState,
  noise: NoiseKind,
  source: Point | undefined,
  emit: Emit<HushEvent>,
  audibleRangePx = HEARING_RANGE_PX,
): void {
  if (source && isNearAnyPlayer(state, source, audibleRangePx)) emitNoise(state, noise, source, emit);
}

function triggerStalactites({ level, trapStartTicks, tick }: CaveState, { x, y }: Point): void {
  for (const [trapIndex, { kind, polygon }] of level.traps.entries()) {
    if (kind === 'stalactites' && trapStartTicks[trapIndex] < 0 && isInsidePolygon(polygon, x, y))
      trapStartTicks[trapIndex] = tick;
  }
}
