// The starfield and nebula of Arcade and Classic, and the speed effects of every mode.

import { getLength, inverseLerp, lerp, type Point } from '../../../../core/math/geometry.ts';
import { createRandom, generateFloat } from '../../../../core/math/random.ts';
import { TAU } from '../../../../core/math/trigonometry.ts';
import { getSmoothingFactor } from '../../../../engine/clock.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { drawFeedback } from '../../../../engine/graphics/distortion.ts';
import type { DrawList, Geometry } from '../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../engine/graphics/geometry.ts';
import { drawLight, drawLine, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { State } from '../../rules/state.ts';
import { STAR_BLUE, WELL_BLUE } from '../palette.ts';
import { projectPoint, toLaneCoordinate } from '../projection.ts';
import { getLocalClaw, type ViewState } from '../view-state.ts';

const STAR_LAYER_COUNT = 7;
const STARS_PER_LAYER = 38;
/** The factor by which a layer grows from its first frame to its last. */
const STAR_LAYER_ZOOM = 5;
/** The golden angle, so that no two layers line up. */
const STAR_LAYER_RADIANS = 2.4;
/** Starfield speeds, in starfield depths per second. */
const IDLE_STAR_SPEED = 0.07;
const WARP_STAR_SPEED = 1.5;
/** The starfield's center shifts by this fraction of the claw's offset from the origin. */
const PARALLAX_FRACTION = 0.12;
const PARALLAX_RATE_PER_SECOND = 5;
const DIVE_FEEDBACK_SCALE = 0.4;
const WARP_FEEDBACK_ZOOM_PER_SECOND = 2.2;

/** Radial streaks within the unit circle. `streakFraction` is their length relative to their radius. */
function createStarLayer(streakFraction: number): Geometry {
  const random = createRandom(1981);
  return createGeometry((drawList) => {
    for (let i = 0; i < STARS_PER_LAYER; i++) {
      const angle = TAU * generateFloat(random);
      const radius = 0.08 + 0.5 * generateFloat(random);
      const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      drawLine(drawList, x, y, x * (1 - streakFraction), y * (1 - streakFraction));
    }
  });
}

const IDLE_STAR_LAYER = createStarLayer(0.012);
const WARP_STAR_LAYER = createStarLayer(0.2);

const CLOUD_COLORS = [0x4a1cff, 0x0a5cff, 0x7a1ce0, 0x0a86d8, 0x2a2aff];
/** Keeps the clouds outside the well, where their additive light would desaturate red enemies. */
const CLOUD_ORBIT_UNITS = 440;

/** Draws clouds that orbit with `starDistance`, and a light at `center` that brightens with `warpFraction`. */
function drawNebula(drawList: DrawList, center: Point, starDistance: number, warpFraction: number): void {
  for (let i = 0; i < CLOUD_COLORS.length; i++) {
    const angle = (TAU * i) / CLOUD_COLORS.length + 0.4 * starDistance;
    const orbitRadius = CLOUD_ORBIT_UNITS * (1 + 0.12 * Math.sin(5 * i));
    setStyle(drawList, CLOUD_COLORS[i], 0.34);
    drawLight(drawList, orbitRadius * Math.cos(angle), orbitRadius * Math.sin(angle), 0.85 * orbitRadius);
  }
  if (warpFraction === 0) return;
  setStyle(drawList, WELL_BLUE, 0.55 * warpFraction);
  drawLight(drawList, center.x, center.y, 300);
}

function drawStarLayers(
  drawList: DrawList,
  layer: Geometry,
  center: Point,
  starDistance: number,
  color: number,
  alpha: number,
): void {
  if (alpha <= 0) return;
  const viewRadius = getLength(drawList.visibleBounds.width, drawList.visibleBounds.height) / 2;
  for (let layerIndex = 0; layerIndex < STAR_LAYER_COUNT; layerIndex++) {
    const proximity = (starDistance + layerIndex / STAR_LAYER_COUNT) % 1;
    const fadeFactor = Math.min(inverseLerp(proximity, -0.05, 0.6), inverseLerp(proximity, 1, 0.88));
    setStyle(drawList, color, alpha * fadeFactor, 1, layer === WARP_STAR_LAYER ? 0.3 : 0);
    const scale = viewRadius * STAR_LAYER_ZOOM ** proximity;
    drawGeometry(drawList, layer, center.x, center.y, layerIndex * STAR_LAYER_RADIANS, scale);
  }
}

/** Draws the streaks of the flight between wells. `starDistance` is in starfield depths. */
export function drawWarpStreaks(
  drawList: DrawList,
  center: Point,
  starDistance: number,
  color: number,
  warpFraction: number,
): void {
  drawStarLayers(drawList, WARP_STAR_LAYER, center, starDistance, color, 2 * warpFraction - 0.1);
}

/** Returns the function that draws the background, which keeps the starfield's position between frames. */
export function createBackgroundDrawer(
  view: ViewState,
): (drawList: DrawList, state: State, frame: FrameTiming) => void {
  const center = { ...view.projection.vanishingPoint };
  let starDistance = 0;
  return (drawList, state, { elapsedSeconds }) => {
    const { projection, context } = view;
    const warpFraction = context.reducedMotion ? 0 : view.transition.warpFraction;
    if (!context.reducedMotion) {
      const clawPoint = projectPoint(projection, toLaneCoordinate(getLocalClaw(view, state).position), 1);
      const smoothingFactor = getSmoothingFactor(PARALLAX_RATE_PER_SECOND, elapsedSeconds);
      center.x = lerp(center.x, projection.vanishingPoint.x + PARALLAX_FRACTION * clawPoint.x, smoothingFactor);
      center.y = lerp(center.y, projection.vanishingPoint.y + PARALLAX_FRACTION * clawPoint.y, smoothingFactor);
      starDistance += lerp(IDLE_STAR_SPEED, WARP_STAR_SPEED, warpFraction) * elapsedSeconds;
    }
    if (drawList.quality === 'high') drawNebula(drawList, center, starDistance, warpFraction);
    drawStarLayers(drawList, IDLE_STAR_LAYER, center, starDistance, STAR_BLUE, 0.9 - 2 * warpFraction);
    drawWarpStreaks(drawList, center, starDistance, STAR_BLUE, warpFraction);
  };
}

export function drawWarpFeedback(drawList: DrawList, { projection, transition }: ViewState): void {
  const { exitProgress, approachRemaining, alpha, warpFraction } = transition;
  if (warpFraction === 0) return;
  const { x, y } = projection.vanishingPoint;
  // `feedbackStrength` is low until the well has faded, because spikes are still threats during the dive.
  const feedbackStrength =
    Math.max(exitProgress, approachRemaining, warpFraction * lerp(1, DIVE_FEEDBACK_SCALE, alpha)) ** 2;
  drawFeedback(drawList, x, y, feedbackStrength, WARP_FEEDBACK_ZOOM_PER_SECOND * warpFraction);
}
