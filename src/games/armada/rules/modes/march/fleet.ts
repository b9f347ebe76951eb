import { findMinBy } from '../../../../../core/math/arrays.ts';
import { MISS } from '../../../../../core/math/geometry.ts';
import { moveBody, teleportBody } from '../../body.ts';
import type { EmitEvent } from '../../events.ts';
import type { Alien, MarchState, State } from '../../state.ts';
import { dropBomb, pickTargetShip } from '../../systems/hazards.ts';
import { spawnSaucer } from '../../systems/saucer.ts';
import { spawnAlien } from '../../systems/spawning.ts';
import {
  createShields,
  eraseOverlappedPixels,
  erodeShield,
  PIXEL_SIZE,
  resolveShieldCollision,
  toFieldX,
  toFieldY,
} from './shields.ts';

// March follows the 1978 game at one frame per tick. Names that end in PX are in that game's pixels.

const ROW_TYPES = ['large', 'large', 'medium', 'medium', 'small'] as const;
const COLUMN_COUNT = 11;
const SPACING_PX = 16;
const DROP_PX = 8;
const WALL_POSITIONS_PX = [9, 215];
/** Vertical start offset of waves 2 to 9, relative to wave 1. The sequence repeats from wave 10. */
const START_OFFSETS_PX = [24, 40, 48, 48, 48, 56, 56, 56];
const BOMB_STYLES = ['rolling', 'plunger', 'squiggly'] as const;
/** The repeating sequence of columns from which each unaimed bomb style is dropped. */
const BOMB_COLUMN_INDICES = {
  plunger: [0, 6, 1, 0, 9, 3, 10, 0, 5, 2, 0, 8, 1, 7],
  squiggly: [10, 4, 0, 7, 2, 9, 5, 1, 8, 3, 6],
};
/** Rows of [minimum score, minimum interval between bombs in steps of three ticks]. */
const RELOAD_STEPS_BY_SCORE = [
  [3000, 7],
  [2000, 8],
  [1000, 11],
  [200, 16],
  [0, 48],
];
/** Rows of [minimum alien count, ticks between `fleetStepped` events]. */
const BEAT_TICKS_BY_ALIEN_COUNT = [
  [50, 52],
  [43, 46],
  [36, 39],
  [28, 34],
  [22, 28],
  [17, 24],
  [13, 21],
  [10, 19],
  [8, 16],
  [7, 14],
  [6, 13],
  [5, 12],
  [4, 11],
  [3, 9],
  [2, 7],
  [0, 5],
];
const SAUCER_INTERVAL_TICKS = 1536;
const LOW_ALIEN_COUNT = 8;
export const CEILING_Y = toFieldY(30);
const GROUND_Y = toFieldY(232);

function findThresholdValue(thresholdTable: number[][], value: number): number {
  for (const row of thresholdTable) if (value >= row[0]) return row[1];
  return 0;
}

export function spawnMarchWave(state: State): void {
  const offsetPx = state.level === 1 ? 0 : START_OFFSETS_PX[(state.level - 2) % START_OFFSETS_PX.length];
  for (const [rowIndex, type] of ROW_TYPES.entries()) {
    for (let columnIndex = 0; columnIndex < COLUMN_COUNT; columnIndex++) {
      const y = toFieldY(132 + offsetPx - rowIndex * SPACING_PX);
      const alien = spawnAlien(state, type, toFieldX(32 + columnIndex * SPACING_PX), y, {
        kind: 'march',
        animationFrame: 0,
      });
      alien.slot = { squadIndex: 0, columnIndex, rowIndex };
    }
  }
  state.march = {
    lastMovedId: -1,
    directionSign: 1,
    isDropping: false,
    pauseTicks: 0,
    ticksSinceBomb: 0,
    bombColumnIndices: { plunger: 0, squiggly: 0 },
    shields: createShields(),
  };
}

export function stepMarchFleet(state: State, emit: EmitEvent): void {
  const marchState = state.march as MarchState;
  for (const alien of state.aliens) {
    alien.previousX = alien.x;
    alien.previousY = alien.y;
  }
  if (marchState.pauseTicks > 0) {
    marchState.pauseTicks--;
    return;
  }
  const alienCount = state.aliens.length;
  if (alienCount === 0) return;
  state.fleetTicks++;
  moveNextAlien(state.aliens, marchState);
  dropMarchBomb(state, marchState, emit);
  if (++state.stepTicks >= findThresholdValue(BEAT_TICKS_BY_ALIEN_COUNT, alienCount)) {
    state.stepTicks = 0;
    state.stepCount++;
    emit({ kind: 'fleetStepped' });
  }
  if (state.fleetTicks % SAUCER_INTERVAL_TICKS > 0 || alienCount < LOW_ALIEN_COUNT) return;
  const volleyCount = state.ships.reduce((sum, ship) => sum + ship.volleyCount, 0);
  const saucer = spawnSaucer(state, undefined, emit, volleyCount % 2 ? 1 : -1);
  teleportBody(saucer, saucer.x, toFieldY(44));
}

/** Moves one alien per tick in spawn order: left to right, bottom row first. */
function moveNextAlien(aliens: Alien[], marchState: MarchState): void {
  let alien = aliens.find(({ id }) => id > marchState.lastMovedId);
  if (!alien) {
    alien = aliens[0];
    const wallX = toFieldX(WALL_POSITIONS_PX[marchState.directionSign > 0 ? 1 : 0]);
    marchState.isDropping = aliens.some(({ x, halfWidth }) => marchState.directionSign * (x - wallX) + halfWidth >= 0);
    if (marchState.isDropping) marchState.directionSign = -marchState.directionSign;
  }
  const stepPx = aliens.length === 1 && marchState.directionSign > 0 ? 3 : 2;
  moveBody(
    alien,
    alien.x + marchState.directionSign * stepPx * PIXEL_SIZE,
    alien.y + (marchState.isDropping ? DROP_PX * PIXEL_SIZE : 0),
  );
  if (alien.motion.kind === 'march') alien.motion.animationFrame ^= 1;
  marchState.lastMovedId = alien.id;
  eraseOverlappedPixels(marchState.shields, alien);
}

/** Each tick considers one of the three `BOMB_STYLES`, round-robin. */
function dropMarchBomb(state: State, marchState: MarchState, emit: EmitEvent): void {
  const { aliens } = state;
  const style = BOMB_STYLES[state.fleetTicks % BOMB_STYLES.length];
  const highestScore = state.ships.reduce((maxScore, ship) => Math.max(maxScore, ship.score), 0);
  if (
    ++marchState.ticksSinceBomb <= 3 * findThresholdValue(RELOAD_STEPS_BY_SCORE, highestScore) ||
    state.hazards.some((hazard) => hazard.style === style)
  )
    return;
  if (style === 'plunger' && aliens.length === 1) return;
  let bomber: Alien | undefined;
  if (style === 'rolling') {
    const { x } = pickTargetShip(state);
    bomber = findMinBy(aliens, (alien) => (Math.abs(alien.x - x) <= (SPACING_PX * PIXEL_SIZE) / 2 ? -alien.y : MISS));
  } else {
    const columnIndex =
      BOMB_COLUMN_INDICES[style][marchState.bombColumnIndices[style]++ % BOMB_COLUMN_INDICES[style].length];
    bomber = aliens.find(({ slot }) => slot?.columnIndex === columnIndex);
  }
  if (!bomber) return;
  marchState.ticksSinceBomb = 0;
  const bomb = dropBomb(state, bomber.x, bomber.y + 2 * bomber.halfHeight, 0);
  bomb.style = style;
  emit({ kind: 'bombDropped', x: bomber.x, y: bomber.y });
}

export function updateBombSpeeds(state: State): void {
  for (const hazard of state.hazards) hazard.vy = ((state.aliens.length > LOW_ALIEN_COUNT ? 4 : 5) * PIXEL_SIZE) / 3;
}

export function resolveBombCollisions(state: State, { shields }: MarchState, emit: EmitEvent): void {
  for (const hazard of state.hazards) {
    const hasHitShield = !hazard.isRemoved && resolveShieldCollision(shields, hazard);
    if (hasHitShield) erodeShield(shields, hazard, 1);
    else if (hazard.y < GROUND_Y) continue;
    hazard.isRemoved = true;
    emit({ kind: 'barrierHit', x: hazard.x, y: hazard.y + hazard.halfHeight });
  }
}
