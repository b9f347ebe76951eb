// The grid behind the field. Rocks and shockwaves displace the grid's vertices.

import type { Point } from '../../../../core/math/geometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { addTimedEffect, type TimedEffect, updateTimedEffects } from '../../../../engine/effects/timed-effects.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { setStyle } from '../../../../engine/graphics/shapes.ts';
import { HALF_HEIGHT, HALF_WIDTH, RADIUS_PX_PER_SIZE } from '../../rules/field.ts';
import type { State } from '../../rules/state.ts';
import type { CabinetLayout } from '../camera.ts';
import { GRID_BLUE } from '../palette.ts';

/** A grid line runs along every second row and column of vertices. */
const VERTEX_SPACING_PX = 20;
const COLUMN_COUNT = (2 * HALF_WIDTH) / VERTEX_SPACING_PX + 1;
const ROW_COUNT = (2 * HALF_HEIGHT) / VERTEX_SPACING_PX + 1;
const SHOCKWAVE_PX_PER_SECOND = 480;
const SHOCKWAVE_WIDTH_PX = 46;
const SHOCKWAVE_SECONDS = 0.9;
const MAX_SHOCKWAVE_COUNT = 8;
const ROCK_DISPLACEMENT_PX = 13;
/** A segment's brightness level increases by one for each multiple of this displacement. */
const DISPLACEMENT_PER_BRIGHTNESS_PX = 2.5;
const BRIGHTNESS_LEVEL_COUNT = 3;

/** `x` and `y` are in field space. */
type Shockwave = TimedEffect<Point & { amplitudePx: number }>;

export interface BackgroundGrid {
  shockwaves: Shockwave[];
  /** Per vertex: the offset, and the summed displacement magnitude, which determines the brightness. */
  offsetsX: Float32Array;
  offsetsY: Float32Array;
  displacements: Float32Array;
}

export function createBackgroundGrid(): BackgroundGrid {
  const createVertexArray = (): Float32Array => new Float32Array(COLUMN_COUNT * ROW_COUNT);
  return {
    shockwaves: [],
    offsetsX: createVertexArray(),
    offsetsY: createVertexArray(),
    displacements: createVertexArray(),
  };
}

export function addShockwave({ shockwaves }: BackgroundGrid, x: number, y: number, amplitudePx: number): void {
  addTimedEffect(shockwaves, { x, y, amplitudePx }, SHOCKWAVE_SECONDS, MAX_SHOCKWAVE_COUNT);
}

/** Displaces vertices outward that are within `width` of the circle at (`x`, `y`). Border vertices stay fixed. */
function displaceVertices(
  { offsetsX, offsetsY, displacements }: BackgroundGrid,
  x: number,
  y: number,
  radius: number,
  width: number,
  amplitudePx: number,
): void {
  for (let rowIndex = 1; rowIndex < ROW_COUNT - 1; rowIndex++) {
    const dy = rowIndex * VERTEX_SPACING_PX - HALF_HEIGHT - y;
    if (Math.abs(dy) > radius + width) continue;
    for (let columnIndex = 1; columnIndex < COLUMN_COUNT - 1; columnIndex++) {
      const dx = columnIndex * VERTEX_SPACING_PX - HALF_WIDTH - x;
      const distance = Math.sqrt(dx * dx + dy * dy) + 1;
      const normalizedOffset = (distance - radius) / width;
      if (Math.abs(normalizedOffset) >= 1) continue;
      const displacement = amplitudePx * (1 - normalizedOffset ** 2) ** 2;
      const vertexIndex = rowIndex * COLUMN_COUNT + columnIndex;
      offsetsX[vertexIndex] += (dx / distance) * displacement;
      offsetsY[vertexIndex] += (dy / distance) * displacement;
      displacements[vertexIndex] += Math.abs(displacement);
    }
  }
}

function applyDisplacements(grid: BackgroundGrid, { rocks }: State, frame: FrameTiming): void {
  const lagSeconds = (1 - frame.interpolationAlpha) * TICK_SECONDS;
  for (const { x, y, vx, vy, size } of rocks) {
    const radius = RADIUS_PX_PER_SIZE * size + 22;
    displaceVertices(
      grid,
      x - vx * lagSeconds,
      y - vy * lagSeconds,
      radius,
      radius,
      (ROCK_DISPLACEMENT_PX * size) / (size + 2),
    );
  }
  for (const { x, y, amplitudePx, ageSeconds, progress } of grid.shockwaves) {
    displaceVertices(
      grid,
      x,
      y,
      ageSeconds * SHOCKWAVE_PX_PER_SECOND,
      SHOCKWAVE_WIDTH_PX,
      amplitudePx * (1 - progress),
    );
  }
}

function addGridVertex(
  drawList: DrawList,
  { offsetsX, offsetsY }: BackgroundGrid,
  vertexIndex: number,
  isRotated: boolean,
): void {
  const x = (vertexIndex % COLUMN_COUNT) * VERTEX_SPACING_PX - HALF_WIDTH + offsetsX[vertexIndex];
  const y = Math.floor(vertexIndex / COLUMN_COUNT) * VERTEX_SPACING_PX - HALF_HEIGHT + offsetsY[vertexIndex];
  addPoint(drawList, isRotated ? -y : x, isRotated ? x : y);
}

/** Draws the segments of one grid line that have `brightnessLevel`, omitting the inner vertices of straight runs. */
function drawGridLine(
  drawList: DrawList,
  grid: BackgroundGrid,
  firstIndex: number,
  stride: number,
  vertexCount: number,
  brightnessLevel: number,
  isRotated: boolean,
): void {
  const { displacements } = grid;
  const lastIndex = firstIndex + (vertexCount - 1) * stride;
  let isDrawing = false;
  for (let vertexIndex = firstIndex; vertexIndex <= lastIndex; vertexIndex += stride) {
    const segmentDisplacement =
      vertexIndex < lastIndex ? displacements[vertexIndex] + displacements[vertexIndex + stride] : -1;
    const isSegmentIncluded =
      segmentDisplacement >= 0 &&
      Math.min(BRIGHTNESS_LEVEL_COUNT - 1, Math.floor(segmentDisplacement / 2 / DISPLACEMENT_PER_BRIGHTNESS_PX)) ===
        brightnessLevel;
    if (isSegmentIncluded && !isDrawing) addCommand(drawList, 'path');
    if (isSegmentIncluded !== isDrawing || (isDrawing && segmentDisplacement + displacements[vertexIndex - stride] > 0))
      addGridVertex(drawList, grid, vertexIndex, isRotated);
    isDrawing = isSegmentIncluded;
  }
}

/** With `isMotionReduced` or at low quality, no vertex is displaced. */
export function drawBackgroundGrid(
  drawList: DrawList,
  state: State,
  frame: FrameTiming,
  { isRotated }: CabinetLayout,
  grid: BackgroundGrid,
  fadeInProgress: number,
  isMotionReduced: boolean,
): void {
  updateTimedEffects(grid.shockwaves, frame.elapsedSeconds);
  for (const vertexValues of [grid.offsetsX, grid.offsetsY, grid.displacements]) vertexValues.fill(0);
  const isDisplaced = !isMotionReduced && drawList.quality === 'high';
  if (isDisplaced) applyDisplacements(grid, state, frame);
  // Higher alpha values would exceed the flash limit when many rocks move the lines.
  for (let brightnessLevel = 0; brightnessLevel < (isDisplaced ? BRIGHTNESS_LEVEL_COUNT : 1); brightnessLevel++) {
    setStyle(drawList, GRID_BLUE, (0.18 + 0.11 * brightnessLevel) * fadeInProgress, 1, 0);
    for (let rowIndex = 2; rowIndex < ROW_COUNT - 1; rowIndex += 2)
      drawGridLine(drawList, grid, rowIndex * COLUMN_COUNT, 1, COLUMN_COUNT, brightnessLevel, isRotated);
    for (let columnIndex = 2; columnIndex < COLUMN_COUNT - 1; columnIndex += 2)
      drawGridLine(drawList, grid, columnIndex, COLUMN_COUNT, ROW_COUNT, brightnessLevel, isRotated);
  }
}
