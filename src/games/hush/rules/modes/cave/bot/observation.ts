import type { Point } from '../../../../../../core/math/geometry.ts';
import type { CaveState, SoundWave } from '../../../state.ts';
import { isWithinDistance } from '../../../systems/collisions.ts';
import { MONSTER_PROFILES } from '../tuning.ts';
import type { KnownMonster, Waypoint } from '../waypoints.ts';

/**
 * A non-awake monster is visible for `VISIBLE_TICKS` after its noise, within `SOURCE_MATCH_RADIUS_PX` of the origin.
 */
const VISIBLE_TICKS = 110;
const SOURCE_MATCH_RADIUS_PX = 72;

export interface ObservedMonster extends KnownMonster {
  /** In pixels per tick. */
  velocity: Point;
  /** True if a wall muffles the monster's noises. */
  isOccluded: boolean;
}

export type HeardNoise = Pick<SoundWave, 'noise' | 'x' | 'y'>;

/** The input of the policy, in world coordinates. */
export interface Observation {
  /** Ticks since the attempt started. */
  tick: number;
  position: Point;
  waypoint: Waypoint;
  monsters: ObservedMonster[];
  /** The noises since the previous observation. */
  noises: HeardNoise[];
  /** The nearest known point of a pit. */
  pitEdge?: Point;
  /** Returns the distance to a wall along the unit vector `direction`, up to `maxDistancePx`. */
  getWallDistancePx(direction: Point, maxDistancePx: number): number;
}

/** Returns the monsters that the screen shows: those that are awake, and those that have just made a noise. */
export function getVisibleMonsters({ monsters, soundWaves, tick }: CaveState): CaveState['monsters'] {
  return monsters.filter((monster) => {
    const { idleNoise, patrolNoise } = MONSTER_PROFILES[monster.kind];
    for (let i = soundWaves.length - 1; !monster.isAwake && i >= 0; i--) {
      const wave = soundWaves[i];
      if (tick - wave.tick > VISIBLE_TICKS) break;
      const isOwnNoise = wave.noise === idleNoise || wave.noise === patrolNoise;
      if (isOwnNoise && isWithinDistance(wave, monster, SOURCE_MATCH_RADIUS_PX)) return true;
    }
    return monster.isAwake;
  });
}
