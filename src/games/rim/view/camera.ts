// The 2D bounds that frame the well, and the 3D camera that moves through the well.

import type { Rect } from '../../../core/math/geometry.ts';
import type { State } from '../rules/state.ts';
import { DEPTH_Z, type Well } from '../rules/well-geometry.ts';
import { createProjection, getDistanceAtDepth, PIT_DISTANCE, type Projection, RIM_DISTANCE } from './projection.ts';
import type { Transition } from './transition.ts';
import type { ViewState } from './view-state.ts';
import { fitWell, getWellExtent } from './well-layout.ts';

/** Space around the rim for the claw's peak. */
const MARGIN_UNITS = 24;
const MIN_SIDE_UNITS = 320;
/** Space above the well for the level number. */
const TOP_INSET_PX = 40;
/** Space for the touch dial below a well whose height exceeds `TALL_ASPECT_RATIO` times its width. */
const DIAL_INSET_PX = 110;
const TALL_ASPECT_RATIO = 1.2;
const APPROACH_DISTANCE = 36;
const APPROACH_ROLL_RADIANS = 2.2;
/** In the dive the camera trails the claw by up to this distance, so that the spikes ahead are visible. */
const DIVE_LAG_DISTANCE = 0.35;

export interface WellLayout {
  /** The inputs from which the layout was computed. */
  sourceWell: Well;
  safeArea: Rect;
  /** The well as drawn. */
  well: Well;
  /** The world rectangle that must be visible. */
  bounds: Rect;
}

function createWellLayout({ context, overdrive }: ViewState, state: State, safeArea: Rect): WellLayout {
  const well = fitWell(state.well, safeArea, overdrive !== null && !state.customWell);
  const extent = getWellExtent(well);
  const width = Math.max(well.lobe ? 0 : MIN_SIDE_UNITS, extent.width + 2 * MARGIN_UNITS);
  const height = Math.max(MIN_SIDE_UNITS, extent.height + 2 * MARGIN_UNITS);
  const unitsPerPx = context.isDemo ? 0 : height / safeArea.height;
  const topInsetUnits = TOP_INSET_PX * unitsPerPx;
  const hasDialBelow = safeArea.height > safeArea.width && height > TALL_ASPECT_RATIO * width;
  const bounds = {
    x: extent.x + (extent.width - width) / 2,
    y: extent.y + (extent.height - height) / 2 - topInsetUnits,
    width,
    height: height + topInsetUnits + (hasDialBelow ? DIAL_INSET_PX * unitsPerPx : 0),
  };
  return { sourceWell: state.well, safeArea, well, bounds };
}

/** Returns a function that recomputes the layout only when the well or the safe area has changed. */
export function createLayoutCache(view: ViewState): (state: State, safeArea: Rect) => WellLayout {
  let layout: WellLayout | undefined;
  return (state, safeArea) => {
    if (layout?.sourceWell !== state.well || layout.safeArea !== safeArea)
      layout = createWellLayout(view, state, safeArea);
    return layout;
  };
}

/**
 * Returns this frame's projection, which is the previous object while nothing has changed. `reducedMotion` disables
 * deformation, roll and camera movement.
 */
export function computeProjection(view: ViewState, state: State, well: Well): Projection {
  const { projection, transition, overdrive } = view;
  const { reducedMotion } = view.context;
  const cameraOffset = reducedMotion ? 0 : getCameraOffset(projection, transition);
  const rollRadians = reducedMotion ? 0 : APPROACH_ROLL_RADIANS * transition.approachRemaining ** 2.5;
  const deformation = (!reducedMotion && overdrive?.getDeformation(state)) || null;
  const depthEasing = state.boss ? 0 : view.depthEasing;
  const isUnchanged =
    well === projection.well &&
    cameraOffset === projection.cameraOffset &&
    rollRadians === projection.rollRadians &&
    depthEasing === projection.depthEasing;
  if (!isUnchanged) return createProjection(well, { cameraOffset, rollRadians, deformation, depthEasing });
  return deformation === projection.deformation ? projection : { ...projection, deformation };
}

function getCameraOffset(projection: Projection, { diveZ, exitProgress, approachRemaining }: Transition): number {
  const clawOffset = (getDistanceAtDepth(projection, diveZ) - RIM_DISTANCE) * Math.max(1, diveZ / DEPTH_Z);
  const diveOffset = clawOffset - DIVE_LAG_DISTANCE * (1 - Math.exp(-2 * clawOffset));
  return diveOffset + PIT_DISTANCE * exitProgress ** 2.6 - APPROACH_DISTANCE * approachRemaining ** 3.2;
}
