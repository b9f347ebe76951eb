import { inverseLerp } from '../../../../../core/math/geometry.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { CLAP_CONFIG } from '../../../rules/modes/cave/tuning.ts';
import type { CaveState } from '../../../rules/state.ts';
import { type Acoustics, getAcoustics, getChamberSounds } from './acoustics.ts';
import { CLAP_CHARGE_SOUND, STALKER_DRONE_SOUND } from './sounds/index.ts';
import type { SpatialListener } from './spatial-listener.ts';

const DRONE_RANGE_PX = 600;

/** Returns a function, to be called on every frame of play, that loops the room tone, a clap's charge and the drone. */
export function createAmbiencePlayer(
  context: ViewContext,
  listener: SpatialListener,
  isByEar: () => boolean,
): (state: CaveState) => void {
  let preloadedAcoustics: Acoustics | undefined;

  return (state) => {
    const acoustics = getAcoustics(state);
    const chamberSounds = getChamberSounds(acoustics);
    if (acoustics !== preloadedAcoustics) listener.preloadSounds(chamberSounds);
    preloadedAcoustics = acoustics;
    let chargeTicks = 0;
    for (const player of state.players) chargeTicks = Math.max(chargeTicks, player.chargeTicks);
    if (chargeTicks > 0) context.playLoop(CLAP_CHARGE_SOUND, 1, 1 + chargeTicks / CLAP_CONFIG.maxChargeTicks);
    // Continuous sound would mask the audio aids.
    if (isByEar()) return;
    context.playLoop(chamberSounds.roomTone);
    const stalker = state.monsters.find(({ kind }) => kind === 'stalker');
    const proximity = stalker ? inverseLerp(listener.getDistancePx(state, stalker), DRONE_RANGE_PX, 0) : 0;
    if (proximity > 0) context.playLoop(STALKER_DRONE_SOUND, proximity, 1 + 0.06 * proximity);
  };
}
