import { clamp, getDistance, type Point } from '../../../../../core/math/geometry.ts';
import { TICKS_PER_SECOND } from '../../../../../core/simulation/rules.ts';
import type { Sound } from '../../../../../engine/audio/sound.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { hasLineOfSight } from '../../../rules/spatial/raycast.ts';
import type { ClassicState } from '../../../rules/state.ts';
import { SOUNDS } from '../../sounds.ts';

const FULL_PAN_PX = 170;
const HALF_GAIN_PX = 220;
const OCCLUDED_GAIN = 0.45;
const OCCLUDED_PITCH = 0.88;
const SNORE_RANGE_PX = 130;
const SNORE_INTERVAL_TICKS = 3 * TICKS_PER_SECOND;
const EXIT_WIND_RANGE_PX = 260;

function computePan({ player }: ClassicState, x: number): number {
  return clamp((x - player.x) / FULL_PAN_PX, -0.95, 0.95);
}

/** Plays `sound` panned toward `position` and attenuated by distance. An occluded sound is quieter and lower. */
export function playSoundAtPosition(
  context: ViewContext,
  state: ClassicState,
  sound: Sound,
  position: Point,
  pitch = 1,
): void {
  const { player } = state;
  const isUnoccluded = hasLineOfSight(state.level, player, position);
  const gain = (isUnoccluded ? 1 : OCCLUDED_GAIN) / (1 + getDistance(player, position) / HALF_GAIN_PX);
  context.playSound(sound, computePan(state, position.x), pitch * (isUnoccluded ? 1 : OCCLUDED_PITCH), gain);
}

/** Returns a per-frame function that plays the snores of sleeping monsters and the wind at exits. */
export function createAmbienceUpdater(context: ViewContext): (state: ClassicState) => void {
  let previousTick = 0;
  return (state) => {
    const { player } = state;
    for (let i = 0; i < state.monsters.length; i++) {
      const monster = state.monsters[i];
      const isDue = (state.tick + i * 67) % SNORE_INTERVAL_TICKS < state.tick - previousTick;
      if (!isDue || monster.isAwake || getDistance(monster, player) > SNORE_RANGE_PX) continue;
      playSoundAtPosition(context, state, SOUNDS.snore, monster, 1 + (i % 3) * 0.12);
      context.showHint('Something is snoring close by. Walk on, and do not call');
    }
    previousTick = state.tick;

    for (const [x1, y1, x2, y2] of state.level.exits) {
      const x = (x1 + x2) / 2;
      const proximity = 1 - Math.hypot(x - player.x, (y1 + y2) / 2 - player.y) / EXIT_WIND_RANGE_PX;
      if (proximity > 0)
        context.playLoop(SOUNDS.exitWind, proximity, 1 + 0.15 * Math.sin(state.tick / 50), computePan(state, x));
    }
  };
}
