import { cosDegrees } from '../../../core/math/degrees.ts';
import { clamp } from '../../../core/math/geometry.ts';
import { followBounds } from '../../../engine/graphics/camera.ts';
import type { State } from '../rules/state.ts';
import { FIELD_BOUNDS, type Layout } from './layout.ts';

/** Lookahead that compensates for the easing's lag. */
const LEAD_SECONDS = 0.2;
const LEAD_PX_PER_POWER = 4;
/** A puzzle's first attempt starts with the camera on the target. */
const PUZZLE_TARGET_PREVIEW_TICKS = 60;
/** Minimum distance from the shooter to the window's edge, as a fraction of the window's width. */
const SHOOTER_MARGIN_FRACTION = 0.16;

/** Returns the world x to center on, or undefined to leave the camera unchanged. */
function getCameraTargetX(state: State, width: number): number | undefined {
  const { tanks, activeTankIndex, phase, shells, blasts, config, turnCycle, phaseTicks } = state;
  const isAiming = phase === 'aim';
  const shell = shells.find(({ ownerIndex }) => ownerIndex === activeTankIndex) ?? (isAiming ? undefined : shells[0]);
  if (shell) return shell.x + shell.vx * LEAD_SECONDS;
  const blast = blasts.find(({ ownerIndex }) => ownerIndex === activeTankIndex) ?? (isAiming ? undefined : blasts[0]);
  if (blast || !isAiming) return blast?.x;
  if (config.mode === 'puzzles' && turnCycle === 1 && phaseTicks < PUZZLE_TARGET_PREVIEW_TICKS) return tanks[1].x;
  const { x, angle, power } = tanks[activeTankIndex];
  const maxLeadPx = width * (0.5 - SHOOTER_MARGIN_FRACTION);
  return x + clamp(cosDegrees(angle) * power * LEAD_PX_PER_POWER, -maxLeadPx, maxLeadPx);
}

/** `requestedX` overrides the automatic target. An `elapsedSeconds` of Infinity moves the camera immediately. */
export function panCamera(
  { cameraBounds }: Layout,
  state: State,
  requestedX: number | undefined,
  elapsedSeconds: number,
): void {
  const targetX = requestedX ?? getCameraTargetX(state, cameraBounds.width);
  const panRangePx = FIELD_BOUNDS.width - cameraBounds.width;
  if (targetX === undefined || panRangePx <= 0) return;
  const left = clamp(targetX - cameraBounds.width / 2, FIELD_BOUNDS.x, FIELD_BOUNDS.x + panRangePx);
  followBounds(cameraBounds, { ...cameraBounds, x: left }, elapsedSeconds);
}
