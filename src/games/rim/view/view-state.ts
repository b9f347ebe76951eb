import { type TimedEffect, updateTimedEffects } from '../../../engine/effects/timed-effects.ts';
import type { FrameTiming } from '../../../engine/game-definition.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import type { Banner } from '../../../engine/hud/banner.ts';
import type { HudColumn } from '../../../engine/hud/layout.ts';
import type { Prompt, ViewContext } from '../../../engine/view-context.ts';
import type { OverdriveEnemyKind } from '../rules/enemy-kinds.ts';
import type { OverdriveEvent } from '../rules/events.ts';
import { getMode } from '../rules/modes/index.ts';
import type { Claw, State } from '../rules/state.ts';
import { MAX_LANE_COUNT } from '../rules/well-geometry.ts';
import type { Dial } from './draw/dial.ts';
import { getPalette, type Palette } from './palette.ts';
import { createProjection, type Projection, type SectionTransform } from './projection.ts';
import { getTransition, type Transition } from './transition.ts';

const NOTICE_SECONDS = 2;
const RECOIL_DECAY_PER_SECOND = 22;
const FLASH_DECAY_PER_SECOND = 5;
/** Modes with spikes use less easing, which leaves more of the screen for the deep end of the well. */
const ARCADE_DEPTH_EASING = 0.55;
const OVERDRIVE_DEPTH_EASING = 0.15;

/** An effect at a location in the well, which follows the projection. */
export interface WellEffect {
  kind: 'rays' | 'ripple' | 'laneFlash' | 'lightning' | 'shockwave' | 'death';
  laneCoordinate: number;
  z: number;
}

/** The part of the view that is loaded only in Overdrive mode. */
export interface OverdriveView {
  /** Called first on each frame. */
  advanceAnimation(state: State, frame: FrameTiming): void;
  getPalette(state: State): Palette;
  getDeformation(state: State): SectionTransform[];
  getLevelTitle(state: State): string;
  /** Returns the banner that overrides the default banner of `state.phase`, if any. */
  getBanner(state: State): Banner | undefined;
  getEnemyHint(kind: OverdriveEnemyKind): string;
  handleEvent(event: OverdriveEvent, state: State): void;
  /** Draws the backdrop and the well. */
  drawScenery(drawList: DrawList, state: State, frame: FrameTiming): void;
  /** Draws the layer below the claws: the boss, gates, pickups and droids. */
  drawObjects(drawList: DrawList, state: State, frame: FrameTiming): void;
  drawEnemies(drawList: DrawList, state: State, frame: FrameTiming): void;
  drawHud(drawList: DrawList, rightColumn: HudColumn, centerColumn: HudColumn, state: State): void;
}

/** Presentation state that persists between frames, written by event handlers and read by draw functions. */
export interface ViewState {
  context: ViewContext;
  overdrive: OverdriveView | null;
  /** The value of `Projection.depthEasing` in a well without a boss. */
  depthEasing: number;
  /** The projection of the latest frame. Input and event effects use `projection`, to match the rendered frame. */
  projection: Projection;
  transition: Transition;
  palette: Palette;
  /** The last frame's `DrawList.effectIntensity`, from 0 to 1. */
  effectIntensity: number;
  dial: Dial;
  effects: TimedEffect<WellEffect>[];
  /** Per lane, the intensity (0 to 1) of the incoming-bullet warning. */
  laneWarnings: Float32Array;
  /** The claws' recoil. A shot sets `recoilFraction` to 1, and the value decays exponentially. */
  recoilFraction: number;
  /** The well's brightness boost. An event sets `flashIntensity` to at most 1, and the value decays exponentially. */
  flashIntensity: number;
  deathMessage: string;
  /** The HUD message that is shown while `noticeSeconds` is positive. */
  notice: string;
  noticeSeconds: number;
  /** A second notice from the same frame, which is shown after `notice`. */
  queuedNotice: string;
  /** The origin of the latest zap's lightning. */
  zapLaneCoordinate: number;
  /** The time until the next score label may be shown. */
  scoreCooldownSeconds: number;
  shownHints: Set<Prompt>;
  /** The time until a hint that is not urgent may be shown. */
  hintCooldownSeconds: number;
  /** `rows` are ordered from the bottom up. */
  gradeCard: { remainingSeconds: number; rows: { content: string; color: number; size: number }[] };
}

export function createViewState(context: ViewContext, state: State): ViewState {
  const { hasArcadeRules, hasOverdriveRules } = getMode(state);
  const depthEasing = hasOverdriveRules ? OVERDRIVE_DEPTH_EASING : hasArcadeRules ? ARCADE_DEPTH_EASING : 1;
  return {
    context,
    overdrive: null,
    depthEasing,
    projection: createProjection(state.well, { depthEasing }),
    transition: getTransition(state, 1),
    palette: getPalette(state),
    effectIntensity: 1,
    dial: { isVertical: false, worldScale: 1 },
    effects: [],
    laneWarnings: new Float32Array(MAX_LANE_COUNT),
    recoilFraction: 0,
    flashIntensity: 0,
    deathMessage: '',
    notice: '',
    noticeSeconds: 0,
    queuedNotice: '',
    zapLaneCoordinate: 0,
    scoreCooldownSeconds: 0,
    shownHints: new Set(),
    hintCooldownSeconds: 0,
    gradeCard: { remainingSeconds: 0, rows: [] },
  };
}

/** Advances the timers by one frame, and updates the values derived from `state`. */
export function updateViewState(view: ViewState, state: State, frame: FrameTiming): void {
  const { elapsedSeconds } = frame;
  view.transition = getTransition(state, frame.interpolationAlpha);
  view.overdrive?.advanceAnimation(state, frame);
  view.palette = (view.overdrive?.getPalette ?? getPalette)(state);
  view.hintCooldownSeconds -= elapsedSeconds;
  view.gradeCard.remainingSeconds -= elapsedSeconds;
  view.recoilFraction *= Math.exp(-RECOIL_DECAY_PER_SECOND * elapsedSeconds);
  view.flashIntensity *= Math.exp(-FLASH_DECAY_PER_SECOND * elapsedSeconds);
  view.scoreCooldownSeconds -= elapsedSeconds;
  view.noticeSeconds -= elapsedSeconds;
  if (view.noticeSeconds <= 0 && view.queuedNotice) replaceNotice(view, view.queuedNotice);
  updateTimedEffects(view.effects, elapsedSeconds);
}

/** Shows `notice` in the HUD and announces `notice` to screen readers. */
export function showNotice(view: ViewState, notice: string): void {
  view.context.announceText(notice);
  if (view.noticeSeconds === NOTICE_SECONDS) view.queuedNotice = notice;
  else replaceNotice(view, notice);
}

function replaceNotice(view: ViewState, notice: string): void {
  view.notice = notice;
  view.noticeSeconds = NOTICE_SECONDS;
  view.queuedNotice = '';
}

/** The local player's claw in an online match, and otherwise the first claw. */
export function getLocalClaw({ context }: ViewState, { claws }: State): Claw {
  return claws[Math.max(0, context.multiplayer?.localSeat ?? 0)];
}
