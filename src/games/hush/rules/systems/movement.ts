import { getLength } from '../../../../core/math/geometry.ts';
import { FULL_SPEED_AXIS, type Input } from '../input.ts';
import type { Level } from '../levels/level.ts';
import type { Player } from '../state.ts';
import { moveAndSlide } from './collisions.ts';

const MAX_FOOTPRINT_COUNT = 600;

/** Moves `player` for one tick. Returns true if a footprint was added, which happens every `stridePx`. */
export function applyMovement(
  level: Level,
  player: Player,
  input: Input,
  pxPerTick: number,
  stridePx: number,
): boolean {
  const inputScale = pxPerTick / Math.max(FULL_SPEED_AXIS, getLength(input.x, input.y));
  moveAndSlide(level, player, input.x * inputScale, input.y * inputScale);
  const { footprints, x, y } = player;
  if (getLength(x - footprints[footprints.length - 2], y - footprints[footprints.length - 1]) < stridePx) return false;
  // Two footprints are dropped at once, which preserves the left and right alternation.
  if (footprints.push(x, y) > 2 * MAX_FOOTPRINT_COUNT) footprints.splice(0, 4);
  return true;
}
