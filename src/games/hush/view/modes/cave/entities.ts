import { clamp, getWrappedDelta, type Point } from '../../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLine, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { getPhantomPosition } from '../../../rules/modes/cave/ambient-sounds.ts';
import { getCrusherCenters, getCrusherClosure, getCrusherCycleTick } from '../../../rules/modes/cave/hazards.ts';
import { HEARING_RANGE_PX, MONSTER_PROFILES, STONE_CONFIG } from '../../../rules/modes/cave/tuning.ts';
import type { CaveMonster, CaveState, SoundWave } from '../../../rules/state.ts';
import { isWithinDistance } from '../../../rules/systems/collisions.ts';
import { isNearAnyPlayer } from '../../../rules/systems/players.ts';
import { interpolatePosition } from '../../draw/interpolation.ts';
import { SEAT_COLORS } from '../../palette.ts';
import { drawMonster } from './monster-sprites.ts';
import { drawBell, drawCrusher, drawExit, drawSwitch } from './sprites.ts';

const VISIBLE_TICKS = 110;
/** A wave within this radius is attributed to the entity. The radius covers a prowler's movement between two noises. */
const SOURCE_MATCH_RADIUS_PX = 72;
/** The minimum visibility of an object in `chartedPoints`. */
const CHARTED_VISIBILITY = 0.5;
const TURN_FRACTION_PER_FRAME = 0.2;

type EntityRenderer = (drawList: DrawList, state: CaveState, frame: FrameTiming, alpha: number) => void;

/** Returns the visibility, from 0 to 1, given by the latest wave of either noise that was emitted near `point`. */
function getVisibility(
  { soundWaves, tick }: CaveState,
  point: Point,
  noise: SoundWave['noise'],
  otherNoise = noise,
): number {
  for (let i = soundWaves.length - 1; i >= 0; i--) {
    const wave = soundWaves[i];
    if ((wave.noise !== noise && wave.noise !== otherNoise) || !isWithinDistance(wave, point, SOURCE_MATCH_RADIUS_PX))
      continue;
    const ageTicks = tick - wave.tick;
    return clamp(Math.min((ageTicks + 8) / 12, 1.2 - ageTicks / VISIBLE_TICKS), 0, 1);
  }
  return 0;
}

/** Draws objects, monsters and stones. An idle monster is visible only while its own sound lasts. */
export function createEntityRenderer(): EntityRenderer {
  /** The positions of the objects whose visibility has reached `CHARTED_VISIBILITY` in this level. */
  let chartedPoints: Point[] = [];
  let chartedLevelNumber = 0;
  /** By index into `state.monsters`. */
  const headingsRadians: number[] = [];

  function getObjectVisibility(state: CaveState, point: Point, noise: SoundWave['noise'], otherNoise = noise): number {
    const visibility = getVisibility(state, point, noise, otherNoise);
    const isCharted = chartedPoints.some(({ x, y }) => x === point.x && y === point.y);
    if (visibility >= CHARTED_VISIBILITY && !isCharted) chartedPoints.push({ x: point.x, y: point.y });
    return Math.max(visibility, isCharted ? CHARTED_VISIBILITY : 0);
  }

  function drawObjects(drawList: DrawList, state: CaveState, timeSeconds: number, alpha: number): void {
    const { level, tick } = state;
    for (const exit of level.exits) {
      const visibility = alpha * getObjectVisibility(state, exit, 'chime');
      if (visibility > 0) drawExit(drawList, exit.x, exit.y, visibility);
    }
    for (const floorSwitch of level.switches) {
      const visibility = alpha * getObjectVisibility(state, floorSwitch, 'hum');
      if (visibility > 0) drawSwitch(drawList, floorSwitch.x, floorSwitch.y, visibility);
    }
    for (let i = 0; i < level.bells.length; i++) {
      const bell = level.bells[i];
      const visibility = alpha * getObjectVisibility(state, bell, 'bellHum', 'bell');
      const swingRadians = state.bellStartTicks[i] < 0 ? 0 : 0.5 * Math.sin(2 * Math.PI * timeSeconds);
      if (visibility > 0) drawBell(drawList, bell.x, bell.y, swingRadians, visibility);
    }
    for (let i = 0; i < level.crushers.length; i++) {
      const center = getCrusherCenters(level)[i];
      const visibility = Math.max(
        isNearAnyPlayer(state, center, HEARING_RANGE_PX) ? 0.3 : 0,
        getVisibility(state, center, 'grind', 'slam'),
      );
      if (visibility > 0)
        drawCrusher(drawList, level.crushers[i], getCrusherClosure(getCrusherCycleTick(tick, i)), alpha * visibility);
    }
  }

  function updateHeading({ x, y, lastX, lastY }: CaveMonster, monsterIndex: number): number {
    const headingRadians = headingsRadians[monsterIndex] ?? 0;
    const turnRadians =
      x === lastX && y === lastY ? 0 : getWrappedDelta(headingRadians, Math.atan2(y - lastY, x - lastX), 2 * Math.PI);
    headingsRadians[monsterIndex] = headingRadians + TURN_FRACTION_PER_FRAME * turnRadians;
    return headingsRadians[monsterIndex];
  }

  function drawMonsters(
    drawList: DrawList,
    state: CaveState,
    { interpolationAlpha, seconds }: FrameTiming,
    alpha: number,
  ): void {
    for (let i = 0; i < state.monsters.length; i++) {
      const monster = state.monsters[i];
      const { kind, aiState, isAwake } = monster;
      const { idleNoise, patrolNoise } = MONSTER_PROFILES[kind];
      if (kind === 'mimic' && aiState === 'asleep') {
        // An idle mimic is drawn by `drawExit`, with a scale that oscillates by 16%.
        const visibility = alpha * getObjectVisibility(state, monster, idleNoise);
        if (visibility > 0) drawExit(drawList, monster.x, monster.y, visibility, 1 + 0.16 * Math.sin(3 * seconds));
        continue;
      }
      const visibility = alpha * (isAwake ? 1 : 0.7 * getVisibility(state, monster, idleNoise, patrolNoise));
      if (visibility === 0) continue;
      const aggression = aiState === 'searching' || (kind === 'stalker' && !isAwake) ? 0.4 : Number(isAwake);
      const { x, y } = interpolatePosition(monster, interpolationAlpha);
      drawMonster(
        drawList,
        kind,
        { x, y, headingRadians: updateHeading(monster, i), aggression, timeSeconds: seconds },
        visibility,
      );
    }
    for (const phantom of state.level.phantoms) {
      const position = getPhantomPosition(state, phantom);
      if (!position) continue;
      const [x1, y1, x2, y2] = phantom.path[0];
      const pose = { ...position, headingRadians: Math.atan2(y2 - y1, x2 - x1), aggression: 0, timeSeconds: seconds };
      drawMonster(drawList, 'stalker', pose, 0.35 * alpha * getVisibility(state, position, 'tread'));
    }
  }

  return (drawList, state, frame, alpha) => {
    if (state.levelNumber !== chartedLevelNumber) chartedPoints = [];
    chartedLevelNumber = state.levelNumber;
    drawObjects(drawList, state, frame.seconds, alpha);
    drawMonsters(drawList, state, frame, alpha);
    for (const { x, y, dx, dy, remainingPx, seatIndex } of state.stones) {
      const trailLengthPx = Math.min(24, STONE_CONFIG.rangePx - remainingPx);
      setStyle(drawList, SEAT_COLORS[seatIndex], alpha, 1, 1.5);
      drawLine(drawList, x, y, x - dx * trailLengthPx, y - dy * trailLengthPx);
      drawDot(drawList, x, y, 2.4);
    }
  };
}
