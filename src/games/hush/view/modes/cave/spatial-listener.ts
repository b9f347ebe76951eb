import { findMinBy } from '../../../../../core/math/arrays.ts';
import { getDistance, getLength, type Point } from '../../../../../core/math/geometry.ts';
import type { Sound } from '../../../../../engine/audio/sound.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { NORTH_RADIANS } from '../../../rules/spatial/direction.ts';
import { hasLineOfSight } from '../../../rules/spatial/raycast.ts';
import type { CavePlayer, CaveState } from '../../../rules/state.ts';
import { getLocalSeatIndex } from '../../local-players.ts';

export const HALF_GAIN_PX = 170;
/** An attenuation of 12 dB. */
export const OCCLUDED_GAIN = 0.25;
export const OCCLUDED_LOWPASS_HZ = 700;
const REAR_LOWPASS_HZ = 2000;

export interface SpatialListener {
  /** The direction that the listener faces, in radians. */
  heading: number;
  /** The player whose position the aids use. */
  seatIndex: number;
  /** If true, each sound is heard by the nearest player on this screen, and otherwise by `seatIndex`. */
  isShared: boolean;
  /** Returns the distance from the player who hears a sound at `point`. */
  getDistancePx(state: CaveState, point: Point): number;
  /** Plays `sounds` at zero gain, which synthesizes each sound before its first audible use. */
  preloadSounds(sounds: Record<string, Sound>): void;
  /** Plays `sound` from the world direction `angle`. A sound from behind is low-pass filtered. */
  playFromDirection(sound: Sound, angle: number, gain: number, pitch?: number, lowpassHz?: number): void;
  /** Plays `sound` from `point`, attenuated by distance. An occluded sound is also attenuated and low-pass filtered. */
  playAtPosition(state: CaveState, sound: Sound, point: Point, gain?: number, pitch?: number): void;
}

export function createSpatialListener(
  context: Pick<ViewContext, 'playSpatialSound' | 'playSound' | 'getSetting' | 'multiplayer'>,
): SpatialListener {
  const findHearingPlayer = ({ players }: CaveState, point: Point): CavePlayer =>
    (listener.isShared && findMinBy(players, (player) => getDistance(player, point))) || players[listener.seatIndex];
  const listener: SpatialListener = {
    heading: NORTH_RADIANS,
    seatIndex: getLocalSeatIndex(context),
    isShared: false,
    getDistancePx: (state, point) => getDistance(findHearingPlayer(state, point), point),
    preloadSounds(sounds) {
      for (const sound of Object.values(sounds)) context.playSound(sound, 0, 1, 0);
    },
    playFromDirection(sound, angle, gain, pitch, lowpassHz) {
      if (gain <= 0) return;
      const forwardComponent = Math.cos(angle - listener.heading);
      context.playSpatialSound(sound, {
        right: Math.sin(angle - listener.heading),
        ahead: forwardComponent,
        gain,
        pitch,
        lowpassHz: lowpassHz ?? (forwardComponent < -0.2 ? REAR_LOWPASS_HZ : undefined),
        isBinaural: context.getSetting('sound') === 'Headphones',
      });
    },
    playAtPosition(state, sound, point, gain = 1, pitch = 1) {
      const player = findHearingPlayer(state, point);
      const offsetX = point.x - player.x;
      const offsetY = point.y - player.y;
      if (getLength(offsetX, offsetY) < 1) return context.playSound(sound, 0, pitch, gain);
      const attenuatedGain = gain / (1 + getLength(offsetX, offsetY) / HALF_GAIN_PX);
      if (hasLineOfSight(state.level, player, point))
        listener.playFromDirection(sound, Math.atan2(offsetY, offsetX), attenuatedGain, pitch);
      else
        listener.playFromDirection(
          sound,
          Math.atan2(offsetY, offsetX),
          attenuatedGain * OCCLUDED_GAIN,
          pitch,
          OCCLUDED_LOWPASS_HZ,
        );
    },
  };
  return listener;
}
