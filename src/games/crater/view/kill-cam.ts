import { clamp, lerp, type Point, type Rect } from '../../../core/math/geometry.ts';
import type { Emit } from '../../../core/simulation/rules.ts';
import { ignoreEvent } from '../../../core/simulation/run.ts';
import type { FrameTiming } from '../../../engine/game-definition.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { drawRect, setStyle } from '../../../engine/graphics/shapes.ts';
import { drawText } from '../../../engine/graphics/text.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { CraterEvent } from '../rules/events.ts';
import { IDLE_INPUT } from '../rules/input.ts';
import type { State } from '../rules/state.ts';
import { hasKillCam, stepState } from '../rules/step.ts';
import { FIELD_WIDTH, KILL_CAM_TICKS } from '../rules/tuning.ts';
import type { Battlefield } from './battlefield.ts';
import { getSmallTextSize } from './draw/label.ts';
import { handleEvent } from './event-effects.ts';
import { formatConfirmControl } from './labels.ts';
import { FIELD_BOUNDS } from './layout.ts';
import { BACKGROUND_COLOR, FLASH_COLOR, TEXT_COLOR } from './palette.ts';

// Replays the shot that ended a round in slow motion, by stepping a snapshot of the state on the tick of that shot.

const START_TICK = 60;
const PLAYBACK_SPEED = 0.36;
const LEAD_IN_TICKS = 56;
const MAX_SHOT_TICKS = 900;
const ZOOM = 2;
/** Lower than `ZOOM`, because a panning camera is already zoomed in. */
const PANNED_ZOOM = 1.3;
const ZOOM_TICKS = 50;

export interface KillCamPlayback {
  state: State;
  frame: FrameTiming;
  /** Ticks by which `state` has been stepped during playback. */
  ticks: number;
  victim: Point;
  camera: Rect;
}

export interface KillCam {
  /** The state on the tick of the latest shot. */
  snapshot: State | null;
  playback: KillCamPlayback | null;
}

export function createKillCam(): KillCam {
  return { snapshot: null, playback: null };
}

export function recordEvent(killCam: KillCam, event: CraterEvent, state: State): void {
  if (event.kind !== 'fired' || state.config.isClassic) return;
  // All shots of a volley fire on one tick, so only the first takes a snapshot.
  if (
    state.config.turns === 'volley' &&
    event.tankIndex !== state.turnOrder.find((tankIndex) => state.tanks[tankIndex].isAlive)
  )
    return;
  killCam.snapshot = structuredClone({ ...state, checkpoint: null });
}

function stepSnapshot(state: State, emit: Emit<CraterEvent>): void {
  if (state.phase === 'cooldown') return;
  stepState(
    state,
    state.tanks.map(() => IDLE_INPUT),
    emit,
  );
}

/** Steps `snapshot` to `LEAD_IN_TICKS` before its last kill. Returns null if no kill also occurred in `finalState`. */
export function createPlayback(snapshot: State, finalState: State): KillCamPlayback | null {
  const lookaheadState = structuredClone(snapshot);
  let killTick = -1;
  let victimPosition: Point = { x: 0, y: 0 };
  for (let tickIndex = 0; tickIndex < MAX_SHOT_TICKS && lookaheadState.phase !== 'cooldown'; tickIndex++) {
    stepSnapshot(lookaheadState, (event) => {
      if (event.kind !== 'destroyed' || finalState.tanks[event.tankIndex].isAlive) return;
      killTick = tickIndex;
      victimPosition = { x: lookaheadState.tanks[event.tankIndex].x, y: lookaheadState.tanks[event.tankIndex].y };
    });
  }
  if (killTick < 0) return null;
  for (let tickIndex = 0; tickIndex < killTick - LEAD_IN_TICKS; tickIndex++) stepSnapshot(snapshot, ignoreEvent);
  const frame = { interpolationAlpha: 0, seconds: 0, elapsedSeconds: 0 };
  return { state: snapshot, frame, ticks: 0, victim: victimPosition, camera: { x: 0, y: 0, width: 1, height: 1 } };
}

export function updateKillCam(
  killCam: KillCam,
  battlefield: Battlefield,
  state: State,
  frame: FrameTiming,
): Rect | undefined {
  const elapsedTicks = state.phaseTicks + frame.interpolationAlpha - START_TICK;
  if (state.phase !== 'ending' || !hasKillCam(state) || elapsedTicks < 0 || elapsedTicks > KILL_CAM_TICKS) {
    killCam.playback = null;
    return undefined;
  }
  if (killCam.snapshot) killCam.playback = createPlayback(killCam.snapshot, state);
  killCam.snapshot = null;
  const { playback } = killCam;
  if (!playback) return undefined;
  for (; playback.ticks < elapsedTicks * PLAYBACK_SPEED; playback.ticks++)
    stepSnapshot(playback.state, (event) => handleEvent(battlefield, event, playback.state));
  playback.frame.interpolationAlpha = 1 + elapsedTicks * PLAYBACK_SPEED - playback.ticks;
  playback.frame.seconds = frame.seconds * PLAYBACK_SPEED;
  playback.frame.elapsedSeconds = frame.elapsedSeconds * PLAYBACK_SPEED;

  const { cameraBounds, minimap } = battlefield.layout;
  const { camera, victim } = playback;
  const zoomFraction = battlefield.context.reducedMotion ? 0 : 1 - (1 - Math.min(1, elapsedTicks / ZOOM_TICKS)) ** 3;
  const zoom = minimap.height > 0 ? PANNED_ZOOM : ZOOM;
  const width = cameraBounds.width / zoom;
  const height = cameraBounds.height / zoom;
  const left = Math.min(cameraBounds.x, FIELD_BOUNDS.x);
  camera.width = lerp(cameraBounds.width, width, zoomFraction);
  camera.height = lerp(cameraBounds.height, height, zoomFraction);
  camera.x = lerp(cameraBounds.x, clamp(victim.x - width / 2, left, FIELD_WIDTH - left - width), zoomFraction);
  camera.y = lerp(
    cameraBounds.y,
    clamp(victim.y - height * 0.62, cameraBounds.y, cameraBounds.y + cameraBounds.height - height),
    zoomFraction,
  );
  return camera;
}

export function drawLetterbox(drawList: DrawList, context: ViewContext): void {
  const { safeArea, width, height } = drawList;
  const textSize = getSmallTextSize(drawList);
  const bandHeight = 4.4 * textSize;
  const bottom = safeArea.y + safeArea.height - bandHeight;
  setStyle(drawList, BACKGROUND_COLOR, 0.95, 1, 0);
  drawRect(drawList, 'fill', 0, 0, width, safeArea.y + bandHeight);
  drawRect(drawList, 'fill', 0, bottom, width, height - bottom);
  setStyle(drawList, FLASH_COLOR, 1, 1.5, 0);
  drawText(drawList, 'The killing shot', width / 2, safeArea.y + bandHeight / 2, textSize * 1.2, 'center');
  setStyle(drawList, TEXT_COLOR, 0.8, 1, 0);
  if (!context.multiplayer)
    drawText(
      drawList,
      `${formatConfirmControl(context)} to skip`,
      width / 2,
      bottom + bandHeight / 2,
      textSize,
      'center',
    );
}
