import type { Emit } from '../../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../../events.ts';
import { hasLineOfSight } from '../../../spatial/raycast.ts';
import type { CaveMonster, CaveState, Ray, SoundWave } from '../../../state.ts';
import { isRayTouching, isWithinDistance } from '../../../systems/collisions.ts';
import { RAY_PX_PER_TICK } from '../../../tuning.ts';
import { getSurface, isMasked, isWaterSurface } from '../terrain.ts';
import { HEARING_RADIUS_PX } from '../tuning.ts';
import { alertMonster } from './ai-state.ts';

function canHearRay(state: CaveState, { kind, aiState }: CaveMonster, { noise, vertices: [x, y] }: Ray): boolean {
  if (kind === 'screamer') return noise !== 'shriek';
  if (kind === 'lurker') return isWaterSurface(getSurface(state, { x, y }));
  return kind !== 'mimic' || aiState !== 'asleep' || noise === 'clap';
}

/** Alerts `monster` for each ray in range that is newer than its last heard sound. */
export function detectRays(state: CaveState, monster: CaveMonster, emit: Emit<HushEvent>): void {
  for (const ray of state.rays) {
    if (!isRayTouching(ray, monster, HEARING_RADIUS_PX)) continue;
    const soundTick = state.tick - Math.round(ray.travelledPx / RAY_PX_PER_TICK);
    if (soundTick <= monster.lastSoundTick + 1 || !canHearRay(state, monster, ray)) continue;
    if (!hasLineOfSight(state.level, ray, monster)) continue;
    const isDecoyIgnored = monster.kind === 'stalker' && state.stalkerHabit === 'stones' && ray.noise === 'stone';
    const soundOrigin = isDecoyIgnored ? state.lastThrowOrigin : { x: ray.vertices[0], y: ray.vertices[1] };
    alertMonster(state, monster, soundOrigin, soundTick, emit);
  }
}

function isHabitSound({ stalkerHabit, level }: CaveState, stalker: CaveMonster, wave: SoundWave): boolean {
  if (wave.noise === 'clap') return stalkerHabit === 'claps';
  return (
    wave.noise === 'tiptoe' &&
    stalkerHabit === 'sneaking' &&
    isWithinDistance(wave, stalker, wave.rangePx) &&
    hasLineOfSight(level, wave, stalker)
  );
}

/** Alerts `stalker` to the sounds of this tick that are audible only because of `state.stalkerHabit`. */
export function detectHabitSounds(state: CaveState, stalker: CaveMonster, emit: Emit<HushEvent>): void {
  const { soundWaves, tick } = state;
  for (let i = soundWaves.length - 1; i >= 0 && soundWaves[i].tick === tick; i--) {
    const wave = soundWaves[i];
    if (isHabitSound(state, stalker, wave) && !isMasked(state, wave)) alertMonster(state, stalker, wave, tick, emit);
  }
}
