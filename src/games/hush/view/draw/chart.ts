// The chart of the features that sound has revealed. The chart excludes monsters and persists until the level changes.

import { getDistance, getLength, lerp, type Point, type Rect } from '../../../../core/math/geometry.ts';
import type { DrawList, Geometry } from '../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../engine/graphics/geometry.ts';
import { drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { Level, Segment } from '../../rules/levels/level.ts';
import { isInsideAnyPolygon } from '../../rules/spatial/polygons.ts';
import { hasLineOfSight } from '../../rules/spatial/raycast.ts';
import type { SoundWave, State } from '../../rules/state.ts';
import { isWithinDistance } from '../../rules/systems/collisions.ts';
import { RAY_PX_PER_TICK } from '../../rules/tuning.ts';
import { WHITE } from '../palette.ts';
import { drawStrokes, type LineStyle } from './line-styles.ts';

const SECTION_LENGTH_PX = 9;
const TILE_SIZE_PX = 240;
/** Longer edges are split, so that no feature extends more than `TILE_MARGIN_PX` beyond its tile. */
const MAX_EDGE_PX = 120;
const TILE_MARGIN_PX = MAX_EDGE_PX / 2 + 10;
/** A tile's geometry is recorded at most this often. A wave's wall hits cover the delay. */
const RECORD_INTERVAL_TICKS = 10;
/** A rollback can insert a partner's wave this far in the past. */
const MAX_WAVE_AGE_TICKS = 40;
const HATCH_LENGTH_PX = 7;
/** A point on a wall fails the line-of-sight test, so each section is tested at this offset from the wall. */
const SURFACE_OFFSET_PX = 0.5;
const HATCH_ALPHA = 0.42;
const GLYPH_ALPHA = 0.55;

/** A wall, or an edge of an area. */
export interface ChartEdge<ModeState> {
  segment: Segment;
  style: LineStyle;
  alpha: number;
  /** The color of the hatching on the solid side, if any. */
  hatchColor?: number;
  /** The polygons of the area. Undefined for a wall. */
  polygons?: number[][];
  /** While this returns false, sound does not reveal the edge. */
  isDetectable?(state: ModeState): boolean;
  /** While this returns false, the edge is not drawn. */
  isPresent?(state: ModeState): boolean;
}

/** A small polyline that marks the ground of an area. */
export interface ChartGlyph extends Point {
  shape: number[];
  angle: number;
  color: number;
}

export interface ChartFeatures<ModeState> {
  edges: ChartEdge<ModeState>[];
  glyphs: ChartGlyph[];
}

export interface Chart<ModeState> {
  /** Processes the sound waves emitted since the previous call. */
  revealFeatures(state: ModeState): void;
  drawChart(drawList: DrawList, state: ModeState, alpha: number): void;
}

/** A part of an edge, divided into sections. `x` and `y` are its start point. */
interface EdgePart<ModeState> extends Point {
  edge: ChartEdge<ModeState>;
  dx: number;
  dy: number;
  lengthPx: number;
  /** Per section: the tick at which the section becomes visible, and the hatched side (1 or -1). */
  revealTicks: number[];
  hatchSides: number[];
  wasPresent: boolean;
}

/** A square of the level whose visible features are retained as one geometry. */
interface ChartTile<ModeState> {
  center: Point;
  parts: EdgePart<ModeState>[];
  /** The parts that have an `isPresent` test. */
  conditionalParts: EdgePart<ModeState>[];
  glyphs: ChartGlyph[];
  glyphRevealTicks: number[];
  geometry: Geometry | null;
  recordedTick: number;
  /** The latest of the tile's finite reveal ticks. */
  lastRevealTick: number;
}

function createTiles<ModeState>({ edges, glyphs }: ChartFeatures<ModeState>): ChartTile<ModeState>[] {
  const tiles = new Map<string, ChartTile<ModeState>>();
  const getTile = (x: number, y: number): ChartTile<ModeState> => {
    const [centerX, centerY] = [x, y].map((value) => (Math.floor(value / TILE_SIZE_PX) + 0.5) * TILE_SIZE_PX);
    const key = `${centerX},${centerY}`;
    const tile = tiles.get(key) ?? {
      center: { x: centerX, y: centerY },
      parts: [],
      conditionalParts: [],
      glyphs: [],
      glyphRevealTicks: [],
      geometry: null,
      recordedTick: -RECORD_INTERVAL_TICKS,
      lastRevealTick: -Infinity,
    };
    tiles.set(key, tile);
    return tile;
  };
  for (const edge of edges) {
    const [x1, y1, x2, y2] = edge.segment;
    const edgeLengthPx = getLength(x2 - x1, y2 - y1);
    const partCount = Math.ceil(edgeLengthPx / MAX_EDGE_PX);
    const [dx, dy, lengthPx] = [(x2 - x1) / edgeLengthPx, (y2 - y1) / edgeLengthPx, edgeLengthPx / partCount];
    for (let partIndex = 0; partIndex < partCount; partIndex++) {
      const [x, y] = [lerp(x1, x2, partIndex / partCount), lerp(y1, y2, partIndex / partCount)];
      const revealTicks = Array<number>(Math.ceil(lengthPx / SECTION_LENGTH_PX)).fill(Infinity);
      const part = {
        edge,
        x,
        y,
        dx,
        dy,
        lengthPx,
        revealTicks,
        hatchSides: revealTicks.map(() => 0),
        wasPresent: true,
      };
      const tile = getTile(x + (dx * lengthPx) / 2, y + (dy * lengthPx) / 2);
      tile.parts.push(part);
      if (edge.isPresent) tile.conditionalParts.push(part);
    }
  }
  for (const glyph of glyphs) {
    const tile = getTile(glyph.x, glyph.y);
    tile.glyphs.push(glyph);
    tile.glyphRevealTicks.push(Infinity);
  }
  return [...tiles.values()];
}

/** Returns the tick at which `wave` reaches `point`, or Infinity if `point` is out of range or occluded. */
function getArrivalTick(level: Level, wave: SoundWave, point: Point): number {
  return isWithinDistance(point, wave, wave.rangePx) && hasLineOfSight(level, wave, point)
    ? wave.tick + Math.ceil(getDistance(point, wave) / RAY_PX_PER_TICK)
    : Infinity;
}

function revealTile<ModeState extends State>(state: ModeState, wave: SoundWave, tile: ChartTile<ModeState>): void {
  const revealPoint = (revealTicks: number[], revealIndex: number, point: Point): boolean => {
    const arrivalTick = getArrivalTick(state.level, wave, point);
    if (arrivalTick >= revealTicks[revealIndex]) return false;
    revealTicks[revealIndex] = arrivalTick;
    tile.lastRevealTick = Math.max(tile.lastRevealTick, arrivalTick, state.tick);
    return true;
  };
  for (const part of tile.parts) {
    const { edge, x, y, dx, dy, lengthPx, revealTicks, hatchSides } = part;
    if (!isWithinDistance(part, wave, wave.rangePx + lengthPx) || edge.isDetectable?.(state) === false) continue;
    const sourceSideSign = Math.sign((wave.x - x) * dy - (wave.y - y) * dx);
    for (let i = 0; i < revealTicks.length; i++) {
      if (revealTicks[i] <= wave.tick) continue;
      const offsetPx = (lengthPx * (i + 0.5)) / revealTicks.length;
      const surfacePoint = {
        x: x + dx * offsetPx + dy * sourceSideSign * SURFACE_OFFSET_PX,
        y: y + dy * offsetPx - dx * sourceSideSign * SURFACE_OFFSET_PX,
      };
      if (revealPoint(revealTicks, i, surfacePoint))
        hatchSides[i] =
          edge.polygons && isInsideAnyPolygon(edge.polygons, surfacePoint) ? sourceSideSign : -sourceSideSign;
    }
  }
  for (let i = 0; i < tile.glyphs.length; i++)
    if (tile.glyphRevealTicks[i] > wave.tick) revealPoint(tile.glyphRevealTicks, i, tile.glyphs[i]);
}

/** Draws each run of consecutive visible sections as one stroke. */
function drawOutline(
  drawList: DrawList,
  { edge, x, y, dx, dy, lengthPx, revealTicks }: EdgePart<never>,
  tick: number,
): void {
  setStyle(drawList, edge.style.color, edge.alpha, 1, 0);
  for (let startIndex = 0, endIndex = 0; startIndex < revealTicks.length; startIndex = ++endIndex) {
    while (endIndex < revealTicks.length && revealTicks[endIndex] <= tick) endIndex++;
    if (endIndex === startIndex) continue;
    const startPx = (lengthPx * startIndex) / revealTicks.length;
    const endPx = (lengthPx * endIndex) / revealTicks.length;
    drawStrokes(drawList, edge.style, Float32Array.of(startPx, endPx, x, y, dx, dy));
  }
}

function drawHatch(drawList: DrawList, part: EdgePart<never>, tick: number): void {
  const { edge, x, y, dx, dy, lengthPx, revealTicks, hatchSides } = part;
  if (edge.hatchColor === undefined) return;
  setStyle(drawList, edge.hatchColor, HATCH_ALPHA, 1, 0);
  for (let i = 0; i < revealTicks.length; i++) {
    if (revealTicks[i] > tick) continue;
    const baseX = x + (dx * lengthPx * i) / revealTicks.length;
    const baseY = y + (dy * lengthPx * i) / revealTicks.length;
    drawLine(
      drawList,
      baseX,
      baseY,
      baseX + (dx + dy * hatchSides[i]) * HATCH_LENGTH_PX,
      baseY + (dy - dx * hatchSides[i]) * HATCH_LENGTH_PX,
    );
  }
}

function recordTile(tile: ChartTile<never>, tick: number): void {
  const parts = tile.parts.filter(({ wasPresent }) => wasPresent);
  tile.recordedTick = tick;
  tile.geometry = createGeometry((drawList) => {
    for (const [i, { shape, x, y, angle, color }] of tile.glyphs.entries()) {
      setStyle(drawList, color, GLYPH_ALPHA, 1, 0);
      if (tile.glyphRevealTicks[i] <= tick) drawShape(drawList, 'path', shape, x, y, angle);
    }
    // All hatching is drawn before all outlines, so that consecutive commands share a style.
    for (const part of parts) drawHatch(drawList, part, tick);
    for (const part of parts) drawOutline(drawList, part, tick);
  });
}

/** `tick` restarts with each attempt, so the features revealed by `lastTick` are rebased to tick 0. */
function rebaseTile(tile: ChartTile<never>, lastTick: number): void {
  const rebaseTick = (revealTick: number): number => (revealTick <= lastTick ? 0 : Infinity);
  for (const part of tile.parts) part.revealTicks = part.revealTicks.map(rebaseTick);
  tile.glyphRevealTicks = tile.glyphRevealTicks.map(rebaseTick);
  tile.recordedTick = -RECORD_INTERVAL_TICKS;
  tile.lastRevealTick = Math.min(0, tile.lastRevealTick);
}

function isTileNear({ center }: ChartTile<never>, { x, y, width, height }: Rect): boolean {
  const marginPx = TILE_SIZE_PX / 2 + TILE_MARGIN_PX;
  return (
    center.x > x - marginPx &&
    center.x < x + width + marginPx &&
    center.y > y - marginPx &&
    center.y < y + height + marginPx
  );
}

/** `getFeatures` is called once per level. */
export function createChart<ModeState extends State>(
  getFeatures: (state: ModeState) => ChartFeatures<ModeState>,
): Chart<ModeState> {
  const processedWaves = new WeakSet<SoundWave>();
  let tiles: ChartTile<ModeState>[] = [];
  let levelNumber = 0;
  let lastTick = 0;

  return {
    revealFeatures(state) {
      const { soundWaves, tick } = state;
      if (state.levelNumber !== levelNumber) tiles = createTiles(getFeatures(state));
      else if (tick < lastTick) for (const tile of tiles) rebaseTile(tile, lastTick);
      const minWaveTick = state.levelNumber === levelNumber && tick >= lastTick ? lastTick - MAX_WAVE_AGE_TICKS : 0;
      for (let i = soundWaves.length - 1; i >= 0 && soundWaves[i].tick > minWaveTick; i--) {
        const wave = soundWaves[i];
        if (processedWaves.has(wave)) continue;
        processedWaves.add(wave);
        const { x, y, rangePx } = wave;
        const waveBounds = { x: x - rangePx, y: y - rangePx, width: 2 * rangePx, height: 2 * rangePx };
        for (const tile of tiles) if (isTileNear(tile, waveBounds)) revealTile(state, wave, tile);
      }
      levelNumber = state.levelNumber;
      lastTick = tick;
    },
    drawChart(drawList, state, alpha) {
      setStyle(drawList, WHITE, alpha);
      for (const tile of tiles) {
        if (tile.lastRevealTick === -Infinity || !isTileNear(tile, drawList.visibleBounds)) continue;
        let isStale =
          tile.lastRevealTick > tile.recordedTick && state.tick - tile.recordedTick >= RECORD_INTERVAL_TICKS;
        for (const part of tile.conditionalParts) {
          const isPresent = part.edge.isPresent?.(state) === true;
          isStale ||= isPresent !== part.wasPresent;
          part.wasPresent = isPresent;
        }
        if (isStale) recordTile(tile, state.tick);
        if (tile.geometry?.commandCount) drawGeometry(drawList, tile.geometry);
      }
    },
  };
}
