import { TICKS_PER_SECOND } from '../../../../core/simulation/rules.ts';
import { createBitmap, invalidateBitmap } from '../../../../engine/graphics/bitmap.ts';
import { getLandslideDurationTicks } from '../../rules/systems/landslides.ts';
import { type Ground, LANDSLIDE_TAG } from '../../rules/terrain/ground.ts';
import { FALL_PX_PER_TICK_SQ, FIELD_HEIGHT } from '../../rules/tuning.ts';
import { getDirtyRect, type LandslideAnimation, queueEdits, type Scenery } from './scenery.ts';

/** Each strip is (x, y, width, height, drop), in bitmap pixels. */
const STRIP_STRIDE = 5;

/** Call on the tick of the `landslideStarted` event, while the ground bitmap still shows the previous terrain. */
export function startLandslideAnimation(scenery: Scenery, ground: Ground, segments: number[]): void {
  if (scenery.sourceGround !== ground || scenery.landslide) return;
  const isCircleEdit = (_: number, i: number): boolean =>
    ground.edits[scenery.edits.length + i - (i % 3) + 2] < LANDSLIDE_TAG;
  queueEdits(scenery, ground.edits.slice(scenery.edits.length).filter(isCircleEdit));
  scenery.edits = [...ground.edits];
  let top = FIELD_HEIGHT;
  let bottom = 0;
  for (let i = 0; i < segments.length; i += 4) {
    top = Math.min(top, segments[i + 1]);
    bottom = Math.max(bottom, segments[i + 2] + segments[i + 3]);
  }
  const columnXs = segments.filter((_, i) => i % 4 === 0);
  const bounds = getDirtyRect(scenery, Math.min(...columnXs), top, Math.max(...columnXs), bottom);
  const snapshot = createBitmap(bounds.width, bounds.height);
  snapshot.context.drawImage(scenery.ground.bitmap.canvas, -bounds.x, -bounds.y);
  const { pixelsPerUnit, ground: layer } = scenery;
  const strips = new Int32Array((segments.length / 4) * STRIP_STRIDE);
  for (let i = 0; i < segments.length; i += 4) {
    const x = Math.round((segments[i] - layer.x) * pixelsPerUnit);
    const y = Math.round((segments[i + 1] - 1 - layer.y) * pixelsPerUnit);
    const width = Math.round((segments[i] + 1 - layer.x) * pixelsPerUnit) - x;
    const height = Math.round((segments[i + 2] + 0.5 - layer.y) * pixelsPerUnit) - y;
    strips.set([x, y, width, height, Math.round(segments[i + 3] * pixelsPerUnit)], (i / 4) * STRIP_STRIDE);
  }
  scenery.landslide = { strips, snapshot, bounds, ticks: 0, lastTick: getLandslideDurationTicks(segments) };
  scenery.dirtyRects.push({ ...bounds });
}

export function stepLandslideAnimation(scenery: Scenery, landslide: LandslideAnimation, elapsedSeconds: number): void {
  const { strips, snapshot, bounds } = landslide;
  const { bitmap } = scenery.ground;
  landslide.ticks += elapsedSeconds * TICKS_PER_SECOND;
  const fallPx = Math.round((scenery.pixelsPerUnit * FALL_PX_PER_TICK_SQ * landslide.ticks * landslide.ticks) / 2);
  for (let i = 0; i < strips.length; i += STRIP_STRIDE) {
    bitmap.context.clearRect(
      strips[i],
      strips[i + 1],
      strips[i + 2],
      strips[i + 3] + Math.min(fallPx, strips[i + 4]) - 1,
    );
  }
  for (let i = 0; i < strips.length; i += STRIP_STRIDE) {
    const x = strips[i];
    const y = strips[i + 1];
    const width = strips[i + 2];
    const height = strips[i + 3];
    const dropPx = Math.min(fallPx, strips[i + 4]);
    if (width > 0)
      bitmap.context.drawImage(
        snapshot.canvas,
        x - bounds.x,
        y - bounds.y,
        width,
        height,
        x,
        y + dropPx,
        width,
        height,
      );
  }
  invalidateBitmap(bitmap, bounds);
  if (landslide.ticks >= landslide.lastTick) scenery.landslide = null;
}
