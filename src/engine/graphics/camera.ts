import { lerp, type Rect } from '../../core/math/geometry.ts';
import { getSmoothingFactor } from '../clock.ts';
import type { Viewport } from './viewport.ts';

const FOLLOW_RATE_PER_SECOND = 5;

/** Scales and centres the world rectangle `bounds` to fit the safe area. `offsetX` and `offsetY` are in CSS pixels. */
export function fitCamera(viewport: Viewport, bounds: Rect, offsetX = 0, offsetY = 0): void {
  const { camera, safeArea, visibleBounds } = viewport;
  camera.scale = Math.min(safeArea.width / bounds.width, safeArea.height / bounds.height);
  camera.x = safeArea.x + safeArea.width / 2 - (bounds.x + bounds.width / 2) * camera.scale + offsetX;
  camera.y = safeArea.y + safeArea.height / 2 - (bounds.y + bounds.height / 2) * camera.scale + offsetY;
  visibleBounds.x = -camera.x / camera.scale;
  visibleBounds.y = -camera.y / camera.scale;
  visibleBounds.width = viewport.width / camera.scale;
  visibleBounds.height = viewport.height / camera.scale;
}

/** Returns empty bounds, which the first `followBounds` sets to its target without smoothing. */
export function createCameraBounds(): Rect {
  return { x: 0, y: 0, width: 0, height: 0 };
}

/** Moves `bounds` exponentially toward `target`, and returns `bounds`. Infinite `elapsedSeconds` skips smoothing. */
export function followBounds(bounds: Rect, target: Rect, elapsedSeconds: number): Rect {
  const smoothingFactor = bounds.width > 0 ? getSmoothingFactor(FOLLOW_RATE_PER_SECOND, elapsedSeconds) : 1;
  bounds.x = lerp(bounds.x, target.x, smoothingFactor);
  bounds.y = lerp(bounds.y, target.y, smoothingFactor);
  bounds.width = lerp(bounds.width, target.width, smoothingFactor);
  bounds.height = lerp(bounds.height, target.height, smoothingFactor);
  return bounds;
}

/** Returns the bounds that centre (`x`, `y`) in `safeArea` at `scale` CSS pixels per world unit. */
export function getCenteredBounds(safeArea: Rect, x: number, y: number, scale: number): Rect {
  const width = safeArea.width / scale;
  const height = safeArea.height / scale;
  return { x: x - width / 2, y: y - height / 2, width, height };
}
