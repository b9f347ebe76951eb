import { getDistance, inverseLerp, lerp, type Point, wrap } from '../../../../core/math/geometry.ts';
import { TAU } from '../../../../core/math/trigonometry.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { mixColors, WHITE } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { State } from '../../rules/state.ts';
import {
  CHARGE_START_TICKS,
  isOnEdge,
  isPulsing,
  MAX_PULSE_Z,
  PULSE_START_TICKS,
} from '../../rules/systems/enemies.ts';
import { DEPTH_Z, getLaneIndex, LANE_CENTER_OFFSET, PIT_SCALE, POSITIONS_PER_LANE } from '../../rules/well-geometry.ts';
import {
  getLaneWinding,
  getScaleAtDepth,
  getScaleAtDistance,
  interpolatePosition,
  interpolateZ,
  LANE_END_OFFSET,
  PIT_DISTANCE,
  type Projection,
  projectAtDepth,
  projectPoint,
  toLaneCoordinate,
} from '../projection.ts';
import type { ViewState } from '../view-state.ts';
import { drawFlipper, drawFuseball, drawPulsar, drawSpiker, drawTanker } from './enemy-sprites.ts';
import { drawLaneSides, drawLineToPit, highlightLane } from './lanes.ts';
import { drawLightning } from './lightning.ts';

const FLIPPER_HEIGHT_UNITS = 25;
const TANKER_HEIGHT_UNITS = 25;
const PULSAR_HEIGHT_UNITS = 19;
const SPIKER_RADIUS_UNITS = 18;
const FUSEBALL_RADIUS_UNITS = 20;
const SPIKE_TIP_OUTLINE = [-0.6, 0, 1, 0.5, 1, -0.5];

/** Draws a dot in the pit for each queued enemy. The orbit radius decreases with `queueIndex`. */
export function drawSpawnQueue(
  drawList: DrawList,
  { projection, palette }: ViewState,
  state: State,
  frame: FrameTiming,
): void {
  const pitScale = getScaleAtDistance(projection, PIT_DISTANCE);
  for (const [queueIndex, queuedEnemy] of state.spawnQueue.entries()) {
    const orbitScale = queuedEnemy.hasSpawnLane ? 1 : 0.8 - 0.55 * (queueIndex / (queueIndex + 12));
    const laneCoordinate = toLaneCoordinate(interpolatePosition(state.well, queuedEnemy, frame));
    const { x, y } = projectPoint(projection, laneCoordinate, orbitScale * pitScale);
    setStyle(drawList, palette[queuedEnemy.kind]);
    drawDot(drawList, x, y, (queuedEnemy.hasSpawnLane ? 13 : 8) * pitScale);
  }
}

/** Returns the two ends of a lane-wide enemy. Between lanes, `tip` rotates about `pivot` through the well's interior. */
export function getFlipperEnds(projection: Projection, position: number, scale: number): { pivot: Point; tip: Point } {
  const laneOffset = (position - LANE_CENTER_OFFSET) / POSITIONS_PER_LANE;
  const laneIndex = Math.floor(laneOffset);
  const flipProgress = laneOffset - laneIndex;
  const laneStartPoint = projectPoint(projection, laneIndex, scale);
  const laneEndPoint = projectPoint(projection, laneIndex + LANE_END_OFFSET, scale);
  if (flipProgress === 0) return { pivot: laneEndPoint, tip: laneStartPoint };

  const nextLaneStartPoint = projectPoint(projection, laneIndex + 1, scale);
  const nextLaneEndPoint = projectPoint(projection, laneIndex + 1 + LANE_END_OFFSET, scale);
  // At half progress the enemy points at the pit. Each half of the rotation is measured from its own lane's edge.
  const isSecondHalf = flipProgress >= 0.5;
  const [basePoint, flatTipPoint] = isSecondHalf
    ? [nextLaneStartPoint, nextLaneEndPoint]
    : [laneEndPoint, laneStartPoint];
  const nearestLaneIndex = isSecondHalf ? laneIndex + 1 : laneIndex;
  const direction = (isSecondHalf ? 1 : -1) * getLaneWinding(projection.well, nearestLaneIndex);
  const { origin } = projection.laneFrames[wrap(nearestLaneIndex, projection.laneFrames.length)];
  const flatAngle = Math.atan2(flatTipPoint.y - basePoint.y, flatTipPoint.x - basePoint.x);
  const pitAngle = Math.atan2(origin.y - basePoint.y, origin.x - basePoint.x);
  const angle =
    flatAngle + direction * (1 - Math.abs(1 - 2 * flipProgress)) * wrap(direction * (pitAngle - flatAngle), TAU);
  const spanUnits = lerp(
    getDistance(laneStartPoint, laneEndPoint),
    getDistance(nextLaneStartPoint, nextLaneEndPoint),
    flipProgress,
  );
  // `laneEndPoint` and `nextLaneStartPoint` differ only where two lobes meet.
  const pivot = {
    x: lerp(laneEndPoint.x, nextLaneStartPoint.x, flipProgress),
    y: lerp(laneEndPoint.y, nextLaneStartPoint.y, flipProgress),
  };
  return { pivot, tip: { x: pivot.x + spanUnits * Math.cos(angle), y: pivot.y + spanUnits * Math.sin(angle) } };
}

/** Draws Arcade's five kinds. */
export function drawEnemies(drawList: DrawList, view: ViewState, state: State, frame: FrameTiming): void {
  const { projection, palette, effectIntensity } = view;
  // Reverse order draws the newest enemies, which are usually the deepest, first.
  for (let enemyIndex = state.enemies.length - 1; enemyIndex >= 0; enemyIndex--) {
    const enemy = state.enemies[enemyIndex];
    const z = interpolateZ(enemy, frame);
    const position = interpolatePosition(state.well, enemy, frame);
    const scale = getScaleAtDepth(projection, z);
    const depthFraction = inverseLerp(scale, 1, PIT_SCALE);
    const sizeFactor = 1 - 0.82 * depthFraction;
    const color = palette[enemy.kind];
    if (enemy.kind === 'fuseball' || enemy.kind === 'spiker') {
      const { x, y } = projectPoint(projection, toLaneCoordinate(position), scale);
      const isVulnerable = z > 0 && !isOnEdge(enemy);
      if (enemy.kind === 'spiker')
        drawSpiker(drawList, x, y, 3 + SPIKER_RADIUS_UNITS * sizeFactor, frame.seconds, color);
      else
        drawFuseball(
          drawList,
          x,
          y,
          3 + FUSEBALL_RADIUS_UNITS * sizeFactor,
          frame.seconds + enemyIndex,
          isVulnerable,
          effectIntensity,
        );
      continue;
    }
    const { pivot, tip } = getFlipperEnds(projection, position, scale);
    if (enemy.kind === 'flipper')
      drawFlipper(drawList, pivot, tip, FLIPPER_HEIGHT_UNITS * sizeFactor, 1 - depthFraction, color, effectIntensity);
    else if (enemy.kind === 'pulsar')
      drawPulsar(drawList, pivot, tip, PULSAR_HEIGHT_UNITS * sizeFactor, getPulseCharge(state), color, effectIntensity);
    else if (enemy.kind === 'tanker')
      drawTanker(
        drawList,
        pivot,
        tip,
        TANKER_HEIGHT_UNITS * sizeFactor,
        color,
        enemy.cargoKind,
        palette[enemy.cargoKind],
      );
  }
}

function getPulseCharge({ pulseTicks }: State): number {
  return inverseLerp(pulseTicks, CHARGE_START_TICKS, PULSE_START_TICKS);
}

/** Highlights each pulsar's lane as it charges, and draws lightning along the lane's sides during the pulse. */
export function drawPulses(drawList: DrawList, view: ViewState, state: State, frame: FrameTiming): void {
  const { projection, palette, effectIntensity } = view;
  const chargeFraction = getPulseCharge(state);
  if (chargeFraction === 0) return;
  for (const enemy of state.enemies) {
    if (enemy.kind !== 'pulsar') continue;
    const laneIndex = getLaneIndex(enemy.position);
    const rangeFadeFactor = inverseLerp(enemy.z, MAX_PULSE_Z + 20, MAX_PULSE_Z);
    highlightLane(drawList, projection, laneIndex, palette.pulsar, 0.24 * chargeFraction * rangeFadeFactor);
    if (!isPulsing(state, enemy)) continue;
    setStyle(drawList, WHITE, 1, 1.5, 1.5 * effectIntensity);
    for (const sideIndex of [0, 1]) {
      const rimPoint = projectAtDepth(projection, laneIndex + sideIndex * LANE_END_OFFSET, 0);
      const pitPoint = projectAtDepth(projection, laneIndex + sideIndex * LANE_END_OFFSET, DEPTH_Z);
      drawLightning(drawList, rimPoint, pitPoint, frame.seconds + sideIndex);
    }
  }
}

/** Draws all shafts before all tips, because consecutive commands with the same style are batched. */
export function drawSpikes(
  drawList: DrawList,
  { projection, transition, palette, effectIntensity }: ViewState,
  state: State,
): void {
  const isHazard = state.phase === 'warning' || state.diveZ > 0;
  const spikeTips = state.spikeHeights.flatMap((spikeHeight, laneIndex) =>
    spikeHeight > 0
      ? { laneCoordinate: laneIndex + 0.5, scale: getScaleAtDepth(projection, DEPTH_Z - spikeHeight) }
      : [],
  );
  setStyle(
    drawList,
    palette.spiker,
    transition.alpha * (isHazard ? 1 : lerp(0.55, 0.8, effectIntensity)),
    isHazard ? 1.8 : 1,
    effectIntensity,
  );
  for (const { laneCoordinate, scale } of spikeTips) drawLineToPit(drawList, projection, laneCoordinate, scale);
  setStyle(drawList, mixColors(palette.spiker, WHITE, 0.6), transition.alpha);
  for (const { laneCoordinate, scale } of spikeTips) {
    const tipPoint = projectPoint(projection, laneCoordinate, scale);
    const shaftPoint = projectPoint(projection, laneCoordinate, scale / 2);
    const angle = Math.atan2(shaftPoint.y - tipPoint.y, shaftPoint.x - tipPoint.x);
    const tipSize = 1.5 + 6 * Math.min(scale, 1.5);
    drawShape(drawList, 'fill', SPIKE_TIP_OUTLINE, tipPoint.x, tipPoint.y, angle, tipSize, -tipSize);
  }
}

/** Debug overlay: outlines the lanes from which each enemy can be shot. */
export function drawHitLanes(drawList: DrawList, { projection, palette }: ViewState, state: State): void {
  setStyle(drawList, palette.flipper, 0.6, 1, 0);
  for (const { position } of state.enemies) {
    drawLaneSides(drawList, projection, Math.floor(toLaneCoordinate(position) - 0.5));
    drawLaneSides(drawList, projection, Math.ceil(toLaneCoordinate(position) - 0.5));
  }
}
