// The simulated rays are too few to outline a cave, so the view traces each sound wave once more with many rays.

import {
  containsPoint,
  getDistance,
  getLength,
  MISS,
  type Point,
  sweepCircle,
} from '../../../../../core/math/geometry.ts';
import type { Cave, Gate } from '../../../rules/levels/level.ts';
import { getKnownPits } from '../../../rules/modes/cave/traps.ts';
import { SWITCH_RADIUS_PX } from '../../../rules/modes/cave/tuning.ts';
import { memoizeByLevel } from '../../../rules/spatial/memoize.ts';
import { isInsideAnyPolygon, toPolygonEdges, toRectPolygon } from '../../../rules/spatial/polygons.ts';
import { castRay, type RaySegment, traceRayPath } from '../../../rules/spatial/raycast.ts';
import type { CaveMonster, CaveState, SoundWave } from '../../../rules/state.ts';
import { LINE_STYLES, type LineStyle, STROKE_STRIDE } from '../../draw/line-styles.ts';
import { toSortedRows } from '../../draw/sorted-rows.ts';
import { appendWallHit, createWallHit, toWallHitBands, type WallHit, type WallHitBand } from '../../draw/wall-hits.ts';
import { getAcoustics } from './acoustics.ts';
import { getNoiseLineStyle } from './noise-styles.ts';
import { getTerrainAreas } from './terrain-areas.ts';

/** A wave has `base + perRangePx × rangePx` primary rays. One ray in `primaryInterval` is primary. */
const PLAYER_RAY_DENSITY = { base: 4, perRangePx: 0.072, primaryInterval: 6 };
const OTHER_RAY_DENSITY = { base: 5, perRangePx: 0.035, primaryInterval: 1 };
const WALL_HIT_BAND_PX = 40;
const MAX_SPIKE_PX = 11;
const MAX_SHARED_TRACE_COUNT = 64;
/** Only this many leading segments of each ray leave wall hits. */
const MARKED_SEGMENT_COUNT = 2;
/** A ray takes the style of an entity or a gate for this distance after the contact point. */
const TINT_LENGTH_PX = 40;
const BOUNDARY_MARK_SIZE_PX = 2.5;
const CRACK_SKEW_PX = 4;
/** Larger than the raycast's surface offset, so that this step crosses a boundary at which a raycast stopped. */
const BOUNDARY_STEP_PX = 0.1;

/** The rows of one line style: strokes of primary rays, strokes of secondary rays, and wall hits. */
type TraceLayer = Record<'primary' | 'secondary' | 'wallHits', number[]>;

export interface EchoTrace {
  /** The style of the whole wave, if `getNoiseLineStyle` defines one for the wave's noise. */
  fixedStyle: LineStyle | undefined;
  /** The mean distance to the first wall, as a fraction of the range: about 1 in a hall and 0.3 in a passage. */
  openness: number;
  layers: { style: LineStyle; primary: Float32Array; secondary: Float32Array; wallHitBands: WallHitBand[] }[];
}

interface TraceBuilder {
  level: Cave;
  knownPits: number[][];
  /** The entities in range, with the style that each gives to a ray. */
  tintSources: (Point & { style: LineStyle })[];
  layers: Map<LineStyle, TraceLayer>;
}

interface TracedSegment extends RaySegment {
  rayKind: 'primary' | 'secondary';
  /** The distance by which the ray trails the wavefront. */
  lagPx: number;
}

const addFalseWalls = memoizeByLevel((cave: Cave) =>
  cave.falseWalls.length > 0 ? { ...cave, walls: [...cave.walls, ...cave.falseWalls] } : cave,
);

/** Returns a level whose walls are the outlines of the terrain of `cave`, for raycasts. */
const getTerrainBoundaries = memoizeByLevel((cave: Cave) => ({
  ...cave,
  walls: [
    ...getTerrainAreas(cave).flatMap(({ polygons }) => polygons),
    ...cave.pits,
    ...cave.drops,
    ...cave.crushers.map(toRectPolygon),
  ].flatMap(toPolygonEdges),
}));

const traceCache = new WeakMap<SoundWave, EchoTrace>();
/** A rollback replaces each wave with a copy, so the traces of a two-player run are also cached by value. */
const sharedTraceCache = new Map<string, EchoTrace>();

/** Traces `wave` against `state` on the first call, and returns the cached result afterwards. */
export function getEchoTrace(state: CaveState, wave: SoundWave): EchoTrace {
  let trace = traceCache.get(wave);
  if (!trace) {
    trace = state.players.length > 1 ? getSharedTrace(state, wave) : traceWave(state, wave);
    traceCache.set(wave, trace);
  }
  return trace;
}

function getSharedTrace(state: CaveState, wave: SoundWave): EchoTrace {
  const key = JSON.stringify([state.seed, state.level.title, wave]);
  const trace = sharedTraceCache.get(key) ?? traceWave(state, wave);
  sharedTraceCache.set(key, trace);
  const [oldestKey] = sharedTraceCache.keys();
  if (sharedTraceCache.size > MAX_SHARED_TRACE_COUNT) sharedTraceCache.delete(oldestKey);
  return trace;
}

function getMonsterStyle({ kind, aiState }: CaveMonster, { noise }: SoundWave): LineStyle {
  if (kind === 'mimic' && aiState === 'asleep' && noise !== 'clap') return LINE_STYLES.exit;
  return kind === 'stalker' ? LINE_STYLES.stalker : LINE_STYLES.lethal;
}

function createTraceBuilder(state: CaveState, wave: SoundWave): TraceBuilder {
  const { level, monsters } = state;
  const findTintSources = (entities: Point[], style: LineStyle): TraceBuilder['tintSources'] =>
    entities
      .filter((entity) => getDistance(entity, wave) < wave.rangePx + SWITCH_RADIUS_PX)
      .map(({ x, y }) => ({ x, y, style }));
  return {
    level,
    knownPits: getKnownPits(state),
    tintSources: [
      ...findTintSources(level.exits, LINE_STYLES.exit),
      ...findTintSources(level.switches, LINE_STYLES.gate),
      ...findTintSources(level.bells, LINE_STYLES.soundDoor),
      ...monsters.flatMap((monster) => findTintSources([monster], getMonsterStyle(monster, wave))),
    ],
    layers: new Map(),
  };
}

function getLayer({ layers }: TraceBuilder, style: LineStyle): TraceLayer {
  if (!layers.has(style)) layers.set(style, { primary: [], secondary: [], wallHits: [] });
  return layers.get(style) as TraceLayer;
}

function traceWave(state: CaveState, wave: SoundWave): EchoTrace {
  const { level } = state;
  const builder = createTraceBuilder(state, wave);
  const { reflectionCounts } = getAcoustics(state);
  const fixedStyle = getNoiseLineStyle(wave.noise);
  const { base, perRangePx, primaryInterval } =
    wave.owner === 'player' || wave.noise === 'tiptoe' || wave.noise === 'moan'
      ? PLAYER_RAY_DENSITY
      : OTHER_RAY_DENSITY;
  const rayCount = primaryInterval * Math.ceil(base + wave.rangePx * perRangePx);
  let totalWallDistancePx = 0;
  for (let rayIndex = 0; rayIndex < rayCount; rayIndex++) {
    const rayKind = rayIndex % primaryInterval === 0 ? 'primary' : 'secondary';
    const drawnReflectionCount =
      rayKind === 'primary' ? reflectionCounts[(rayIndex / primaryInterval) % reflectionCounts.length] : 0;
    // Primary rays form the wavefront. Secondary rays lag by a random `lagPx`, and have a shorter range.
    const scatterFraction = rayKind === 'primary' ? 0 : Math.random();
    const lagPx = wave.rangePx * 0.1 * scatterFraction;
    const angle = wave.tick + (2 * Math.PI * rayIndex) / rayCount;
    // A false wall reflects three rays in five.
    const obstacleLevel = rayIndex % 5 < 3 ? addFalseWalls(level) : level;
    const path = traceRayPath(
      obstacleLevel,
      wave,
      { x: Math.cos(angle), y: Math.sin(angle) },
      wave.rangePx * (1 - 0.12 * scatterFraction),
      Math.max(MARKED_SEGMENT_COUNT, drawnReflectionCount + 1),
    );
    totalWallDistancePx += path[0].toPx;
    for (let segmentIndex = 0; segmentIndex < path.length; segmentIndex++) {
      const { x, y, dx, dy, fromPx, toPx, wallIndex } = path[segmentIndex];
      const segment: TracedSegment = { x, y, dx, dy, fromPx, toPx, wallIndex, rayKind, lagPx };
      const isAfterGate = segmentIndex > 0 && path[segmentIndex - 1].wallIndex < level.gates.length;
      const isMarked = segmentIndex < MARKED_SEGMENT_COUNT;
      if (segmentIndex <= drawnReflectionCount || isAfterGate) {
        if (fixedStyle) addStroke(builder, fixedStyle, segment, fromPx, toPx);
        else addStyledStrokes(builder, segment, isAfterGate, isMarked);
      }
      if (wallIndex < 0 || !isMarked) continue;
      const hit = createWallHit(
        obstacleLevel,
        segment,
        rayCount,
        segmentIndex === 0 && wallIndex < level.walls.length ? MAX_SPIKE_PX : 0,
      );
      addWallHit(
        builder,
        fixedStyle ?? LINE_STYLES.plain,
        hit,
        wallIndex,
        rayIndex % 2 ? CRACK_SKEW_PX : -CRACK_SKEW_PX,
      );
    }
  }
  const layers = [...builder.layers].map(([style, { primary, secondary, wallHits }]) => ({
    style,
    primary: toSortedRows(primary, STROKE_STRIDE),
    secondary: toSortedRows(secondary, STROKE_STRIDE),
    wallHitBands: toWallHitBands(wallHits, WALL_HIT_BAND_PX),
  }));
  return { fixedStyle, openness: Math.max(0.1, totalWallDistancePx / rayCount / wave.rangePx), layers };
}

/** Hits on a false wall are shortened to dots, and hits on a weak wall are skewed by `skewPx` to look like cracks. */
function addWallHit(builder: TraceBuilder, style: LineStyle, hit: WallHit, wallIndex: number, skewPx: number): void {
  const { halfSpanX, halfSpanY } = hit;
  const gate: Gate | undefined = builder.level.gates[wallIndex];
  const skewFactor = gate?.kind === 'weak' ? skewPx / (getLength(halfSpanX, halfSpanY) || 1) : 0;
  const spanDivisor = wallIndex < builder.level.walls.length ? 1 : 6;
  hit.halfSpanX = (halfSpanX + halfSpanY * skewFactor) / spanDivisor;
  hit.halfSpanY = (halfSpanY - halfSpanX * skewFactor) / spanDivisor;
  appendWallHit(getLayer(builder, gate ? LINE_STYLES.gate : style).wallHits, hit);
}

function getTerrainStyle({ level, knownPits }: TraceBuilder, point: Point): LineStyle {
  if (isInsideAnyPolygon(knownPits, point)) return LINE_STYLES.lethal;
  for (const crusher of level.crushers) if (containsPoint(crusher, point.x, point.y)) return LINE_STYLES.crusher;
  for (const { polygons, style } of getTerrainAreas(level)) if (isInsideAnyPolygon(polygons, point)) return style;
  return LINE_STYLES.plain;
}

function getPointOnSegment({ x, y, dx, dy, fromPx }: RaySegment, pathDistancePx: number): Point {
  return { x: x + dx * (pathDistancePx - fromPx), y: y + dy * (pathDistancePx - fromPx) };
}

/** Splits `segment` into strokes styled by the terrain, or by the first entity or gate that `segment` intersects. */
function addStyledStrokes(
  builder: TraceBuilder,
  segment: TracedSegment,
  isAfterGate: boolean,
  isMarked: boolean,
): void {
  const { x, y, dx, dy, fromPx, toPx } = segment;
  const lengthPx = toPx - fromPx;
  let tintStyle: LineStyle = LINE_STYLES.gate;
  let tintStartPx = isAfterGate ? fromPx : MISS;
  for (const tintSource of builder.tintSources) {
    const contactPx =
      fromPx +
      lengthPx * sweepCircle(x - tintSource.x, y - tintSource.y, dx * lengthPx, dy * lengthPx, SWITCH_RADIUS_PX);
    if (contactPx < tintStartPx) {
      tintStyle = tintSource.style;
      tintStartPx = contactPx;
    }
  }
  for (let startPx = fromPx, endPx = fromPx; startPx < toPx - BOUNDARY_STEP_PX; startPx = endPx) {
    const samplePx = startPx + BOUNDARY_STEP_PX;
    if (samplePx >= tintStartPx && samplePx < tintStartPx + TINT_LENGTH_PX) {
      endPx = Math.min(toPx, tintStartPx + TINT_LENGTH_PX);
      addStroke(builder, tintStyle, segment, startPx, endPx);
      if (isMarked) addBoundaryMark(builder, tintStyle, segment, startPx, 1);
      continue;
    }
    const samplePoint = getPointOnSegment(segment, samplePx);
    const limitPx = samplePx < tintStartPx ? Math.min(toPx, tintStartPx) : toPx;
    endPx =
      samplePx +
      castRay(getTerrainBoundaries(builder.level), samplePoint.x, samplePoint.y, dx, dy, limitPx - samplePx).distancePx;
    const style = getTerrainStyle(builder, samplePoint);
    addStroke(builder, style, segment, startPx, endPx);
    if (!isMarked || style === LINE_STYLES.plain) continue;
    addBoundaryMark(builder, style, segment, startPx, 1);
    addBoundaryMark(builder, style, segment, endPx, -1);
  }
}

function addStroke(
  builder: TraceBuilder,
  style: LineStyle,
  segment: TracedSegment,
  startPx: number,
  endPx: number,
): void {
  const { x, y, dx, dy, fromPx, lagPx, rayKind } = segment;
  const originPx = lagPx + fromPx;
  getLayer(builder, style)[rayKind].push(lagPx + startPx, lagPx + endPx, x - dx * originPx, y - dy * originPx, dx, dy);
}

/** Marks where `segment` enters (`spikeSign` 1) or leaves (-1) a styled region, except at an end of `segment`. */
function addBoundaryMark(
  builder: TraceBuilder,
  style: LineStyle,
  segment: RaySegment,
  distancePx: number,
  spikeSign: 1 | -1,
): void {
  const { dx, dy, fromPx, toPx } = segment;
  if (Math.min(distancePx - fromPx, toPx - distancePx) < BOUNDARY_STEP_PX) return;
  const { x, y } = getPointOnSegment(segment, distancePx);
  appendWallHit(getLayer(builder, style).wallHits, {
    distancePx,
    x,
    y,
    halfSpanX: (dy * BOUNDARY_MARK_SIZE_PX) / 2,
    halfSpanY: (-dx * BOUNDARY_MARK_SIZE_PX) / 2,
    spikeX: dx * spikeSign * 2 * BOUNDARY_MARK_SIZE_PX,
    spikeY: dy * spikeSign * 2 * BOUNDARY_MARK_SIZE_PX,
  });
}
