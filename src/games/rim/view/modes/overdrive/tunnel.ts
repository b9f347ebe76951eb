// Overdrive's well is a stack of rings. Each ring is retained geometry, scaled and displaced by depth.

import { inverseLerp, lerp } from '../../../../../core/math/geometry.ts';
import { WHITE } from '../../../../../engine/graphics/color.ts';
import { addCommand, addPoint, type DrawList, type Geometry } from '../../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../../engine/graphics/geometry.ts';
import { setStyle } from '../../../../../engine/graphics/shapes.ts';
import { getLaneCount, PIT_SCALE, type Well } from '../../../rules/well-geometry.ts';
import { drawLaneEdges, drawOuterRibs, drawRim, drawWellBackground } from '../../draw/well.ts';
import {
  createProjection,
  getLobeStartIndices,
  getScaleAtDistance,
  getSectionTransform,
  type LaneFrame,
  NEAR_PLANE_DISTANCE,
} from '../../projection.ts';
import type { ViewState } from '../../view-state.ts';
import type { AnimationClock, Theme } from './theme.ts';

const RING_COUNT = 9;
/** The ratio of a ring's far-edge scale to the ring's near-edge scale. */
const RING_SCALE_RATIO = PIT_SCALE ** (1 / RING_COUNT);
const MIN_WALL_BRIGHTNESS = 0.55;
const HIGH_CONTRAST_WALL_BRIGHTNESS = 0.4;
const BACKING_ALPHA = 0.88;
/** The period, in beats, of the brightness wave that moves from the pit to the rim. */
const BEATS_PER_WAVE = 2;

interface WallStyle {
  theme: Theme;
  color: number;
  /** False in high contrast, which would make the tiles' lines as bright as the enemies. */
  hasLines: boolean;
}

interface RingSet extends WallStyle {
  well: Well;
  /** Per lobe, the geometries of the even and the odd rings, relative to the lobe's vanishing point. */
  ringsByLobe: Geometry[][];
}

function createRing(laneFrames: LaneFrame[], { theme, color, hasLines }: WallStyle, ringParity: number): Geometry {
  return createGeometry((drawList) => {
    // Fills precede lines, so that commands with the same style are adjacent.
    for (const isFillPass of hasLines ? [true, false] : [true]) {
      for (const parity of [0, 1]) {
        for (const [laneIndex, { startCorner, endCorner }] of laneFrames.entries()) {
          if ((laneIndex + ringParity) % 2 !== parity) continue;
          theme.drawTile({
            parity,
            color,
            drawShape(kind, coordinates, shapeColor, alpha) {
              if ((kind === 'fill') !== isFillPass) return;
              setStyle(drawList, shapeColor, alpha, 1, 0);
              addCommand(drawList, kind);
              for (let i = 0; i < coordinates.length; i += 2) {
                const scale = lerp(1, RING_SCALE_RATIO, coordinates[i + 1]);
                addPoint(
                  drawList,
                  lerp(startCorner.x, endCorner.x, coordinates[i]) * scale,
                  lerp(startCorner.y, endCorner.y, coordinates[i]) * scale,
                );
              }
            },
          });
        }
      }
    }
  });
}

function createRingSet(well: Well, wallStyle: WallStyle): RingSet {
  const { laneFrames } = createProjection(well);
  const startIndices = getLobeStartIndices(well);
  const ringsByLobe = startIndices.map((startIndex, lobeIndex) => {
    const lobeFrames = laneFrames.slice(startIndex, startIndices[lobeIndex + 1] ?? getLaneCount(well));
    return [0, 1].map((ringParity) => createRing(lobeFrames, wallStyle, ringParity));
  });
  return { ...wallStyle, well, ringsByLobe };
}

/** Returns the function that draws the well, which rebuilds the rings only for a new well or `WallStyle`. */
export function createTunnelDrawer(
  view: ViewState,
  animationClock: AnimationClock,
): (drawList: DrawList, theme: Theme, color: number) => void {
  let ringSet: RingSet | undefined;
  return (drawList, theme, color) => {
    const { projection, transition, effectIntensity } = view;
    const { alpha } = transition;
    if (alpha === 0) return;
    const hasLines = !view.context.highContrast;
    if (
      ringSet?.well !== projection.well ||
      ringSet.theme !== theme ||
      ringSet.color !== color ||
      ringSet.hasLines !== hasLines
    )
      ringSet = createRingSet(projection.well, { theme, color, hasLines });
    const waveRingIndex = (1 - ((animationClock.beatPosition / BEATS_PER_WAVE) % 1)) * (RING_COUNT + 3) - 1.5;
    // `diveFactor` dims the rings as `cameraOffset` increases, because large moving rings would exceed the flash limit.
    const diveFactor = lerp(1, 0.45, inverseLerp(projection.cameraOffset, 0, 0.6));
    // Objects that cross a bright wall count as flashes, so `wallBrightness` falls before the flash limiter dims the
    // frame.
    const wallBrightness = view.context.highContrast
      ? HIGH_CONTRAST_WALL_BRIGHTNESS
      : lerp(MIN_WALL_BRIGHTNESS, 1, effectIntensity);
    drawOuterRibs(drawList, view, alpha * 0.6, animationClock.beatPosition % 1);
    drawWellBackground(drawList, projection, BACKING_ALPHA * alpha);
    for (const [lobeIndex, startIndex] of getLobeStartIndices(projection.well).entries()) {
      const { origin } = projection.laneFrames[startIndex];
      for (let ringIndex = RING_COUNT - 1; ringIndex >= 0; ringIndex--) {
        const distance = RING_SCALE_RATIO ** -ringIndex;
        if (distance - projection.cameraOffset < 2 * NEAR_PLANE_DISTANCE) continue;
        const scale = getScaleAtDistance(projection, distance);
        const sectionTransform = getSectionTransform(projection, (scale * (1 + RING_SCALE_RATIO)) / 2);
        const waveBrightness = 0.3 * effectIntensity * Math.max(0, 1 - Math.abs(ringIndex - waveRingIndex) / 1.5);
        setStyle(drawList, WHITE, alpha * diveFactor * wallBrightness * (0.85 - 0.06 * ringIndex + waveBrightness));
        drawGeometry(
          drawList,
          ringSet.ringsByLobe[lobeIndex][ringIndex % 2],
          origin.x + sectionTransform.x,
          origin.y + sectionTransform.y,
          projection.rollRadians + sectionTransform.angle,
          scale * sectionTransform.scaleFactor,
        );
      }
    }
    drawLaneEdges(drawList, view, alpha);
    drawRim(drawList, view, alpha);
  };
}
