import { WHITE } from './color.ts';
import type { DrawList, DrawStyle, Geometry } from './draw-list.ts';
import { captureGeometry, createEmptyGeometry, drawGeometry } from './geometry.ts';

/**
 * Draw commands that are built once and retained as one geometry, until a dependency or the scale changes. The geometry
 * is translated as the camera pans or shakes.
 *
 *     trackDependency(cache, score);
 *     if (replayCache(drawList, cache)) return;
 *     drawText(drawList, `Score ${score}`, x, y, size);
 *     storeCache(drawList, cache);
 */
export interface DrawCache {
  dependencies: unknown[];
  /** The number of dependencies tracked in this frame. */
  dependencyCount: number;
  isStale: boolean;
  geometry: Geometry;
  /** The state of the draw list when recording began. */
  firstCommandIndex: number;
  firstCoordinateIndex: number;
  retainsGeometry: boolean;
}

const NEUTRAL_STYLE: DrawStyle = { color: WHITE, alpha: 1, width: 1, glow: 1 };

export function createDrawCache(): DrawCache {
  return {
    dependencies: [],
    dependencyCount: 0,
    isStale: true,
    geometry: createEmptyGeometry(),
    firstCommandIndex: 0,
    firstCoordinateIndex: 0,
    retainsGeometry: false,
  };
}

/** Invalidates `cache` if `value` changed. Call in the same order on every frame, and round fractional values first. */
export function trackDependency(cache: DrawCache, value: unknown): void {
  if (cache.dependencies[cache.dependencyCount] !== value) cache.isStale = true;
  cache.dependencies[cache.dependencyCount++] = value;
}

/** Draws the cached geometry and returns true. On false, draw with one layer and transform, then call `storeCache`. */
export function replayCache(drawList: DrawList, cache: DrawCache): boolean {
  trackDependency(cache, drawList.safeArea);
  trackDependency(cache, drawList.transform.scale);
  cache.dependencyCount = 0;
  if (cache.isStale) {
    cache.firstCommandIndex = drawList.layer.commandCount;
    cache.firstCoordinateIndex = drawList.coordinateCount;
    cache.retainsGeometry = drawList.retainsGeometry;
    // A geometry cannot contain another.
    drawList.retainsGeometry = false;
    return false;
  }
  const { style } = drawList;
  drawList.style = NEUTRAL_STYLE;
  drawGeometry(drawList, cache.geometry);
  drawList.style = style;
  return true;
}

export function storeCache(drawList: DrawList, cache: DrawCache): void {
  captureGeometry(cache.geometry, drawList, cache.firstCommandIndex, cache.firstCoordinateIndex);
  drawList.retainsGeometry = cache.retainsGeometry;
  cache.isStale = false;
}
