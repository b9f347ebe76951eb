import { clamp, type Point } from '../../../../core/math/geometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawLine, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../engine/graphics/text.ts';
import type { Device } from '../../../../engine/input/controls.ts';
import type { ViewContext } from '../../../../engine/view-context.ts';
import { getComboGoal, getRailSpeed } from '../../rules/difficulty.ts';
import { clampToField, getBearing, getRailPosition, RADIUS_PX_PER_SIZE, RAIL_LENGTH_PX } from '../../rules/field.ts';
import { getPilotSeat } from '../../rules/modes/versus/match.ts';
import type { RailRock, State } from '../../rules/state.ts';
import { isGoldThrow, isInRedZone, isRailOpen } from '../../rules/systems/rail.ts';
import { SPEED_PER_FORCE } from '../../rules/systems/throwing.ts';
import { type CabinetLayout, toWorldAngle, toWorldPoint } from '../camera.ts';
import { getRockCaption, type PadSlots } from '../controls.ts';
import { shouldShowThrowHint } from '../marquee/messages.ts';
import { AIM_BLUE, COIN_GOLD, FAIL_RED, HINT_PINK, LOCKED_GREY, UFO_GREEN } from '../palette.ts';
import { drawAimGauge } from './aim-gauge.ts';
import { drawRock, getRockAngle } from './sprites.ts';

const LINK_COUNT = 58;
const GROW_TICKS = 12;
const LETTER_PADDING_PX = 7;
const LETTER_SIZE = 19;
const MIN_LETTER_PX = 13;
const LINK_PX = 20;
const TRAJECTORY_DOT_COUNT = 9;
const TRAJECTORY_SECONDS = 0.6;

function getInterpolationLagPx(state: State, frame: FrameTiming): number {
  return (1 - frame.interpolationAlpha) * TICK_SECONDS * getRailSpeed(state);
}

/** Returns the position of `rock` in field space, interpolated for `frame`. */
export function getRailRockPosition(state: State, rock: RailRock, frame: FrameTiming): Point {
  return getRailPosition(rock.railPx - getInterpolationLagPx(state, frame));
}

function getWorldRailPosition(layout: CabinetLayout, railPx: number): Point {
  const { x, y } = getRailPosition(railPx);
  return toWorldPoint(layout, x, y);
}

export function getSpawnProgress(state: State, rock: RailRock, frame: FrameTiming): number {
  return clamp((state.tick - rock.spawnTick + frame.interpolationAlpha) / GROW_TICKS, 0, 1);
}

/** Draws the rail's links. The fraction that is green shows combo progress; all are green while a UFO is active. */
export function drawRailChain(
  drawList: DrawList,
  state: State,
  frame: FrameTiming,
  layout: CabinetLayout,
  fadeInProgress: number,
): void {
  const movedPx = state.railOffsetPx - getInterpolationLagPx(state, frame);
  const chargedLinkCount =
    state.ufos.length > 0 ? LINK_COUNT : Math.ceil((LINK_COUNT * state.combo) / getComboGoal(state));
  setStyle(drawList, UFO_GREEN, 0.85, 1.5, 0.5);
  for (let i = 0; i < LINK_COUNT; i++) {
    if (i === chargedLinkCount) setStyle(drawList, AIM_BLUE, 0.75 * fadeInProgress, 1, 0.5);
    const railPx = movedPx + (i * RAIL_LENGTH_PX) / LINK_COUNT;
    const startPoint = getWorldRailPosition(layout, railPx);
    const endPoint = getWorldRailPosition(layout, railPx + LINK_PX);
    drawLine(drawList, startPoint.x, startPoint.y, endPoint.x, endPoint.y);
  }
}

/** Draws dots along the first `TRAJECTORY_SECONDS` of the path that `rock` would take if thrown now. */
function drawTrajectory(
  drawList: DrawList,
  { ship }: State,
  layout: CabinetLayout,
  rock: RailRock,
  position: Point,
  color: number,
): void {
  const startPosition = clampToField(position);
  const heading = toWorldAngle(layout, getBearing(startPosition, ship) + rock.swing * Math.cos(rock.phase));
  const dotSpacing = (rock.force * SPEED_PER_FORCE * TRAJECTORY_SECONDS) / TRAJECTORY_DOT_COUNT;
  const { x, y } = toWorldPoint(layout, startPosition.x, startPosition.y);
  setStyle(drawList, color, color === COIN_GOLD ? 1 : 0.45, 1, 0);
  for (let i = 1; i <= TRAJECTORY_DOT_COUNT; i++) {
    if (i * dotSpacing < RADIUS_PX_PER_SIZE * rock.size + 45) continue;
    drawDot(drawList, x + Math.cos(heading) * dotSpacing * i, y + Math.sin(heading) * dotSpacing * i, 3.6 - i * 0.2);
  }
}

export function drawRailRocks(
  drawList: DrawList,
  state: State,
  frame: FrameTiming,
  layout: CabinetLayout,
  context: ViewContext,
  gamepadSlots: PadSlots,
  device: Device,
): void {
  const isUnlocked = isRailOpen(state);
  for (const rock of state.railRocks) {
    const position = getRailRockPosition(state, rock, frame);
    const { x, y } = toWorldPoint(layout, position.x, position.y);
    const isRed = isUnlocked && isInRedZone(rock);
    const color = isUnlocked ? (isRed ? FAIL_RED : isGoldThrow(rock) ? COIN_GOLD : AIM_BLUE) : LOCKED_GREY;
    if (isUnlocked) drawTrajectory(drawList, state, layout, rock, position, color);
    const radius = RADIUS_PX_PER_SIZE * rock.size;
    const spawnProgress = getSpawnProgress(state, rock, frame);
    const scale = (1 + LETTER_PADDING_PX / radius) * (1 - (1 - spawnProgress) ** 3);
    setStyle(drawList, color, 0.25);
    drawLight(drawList, x, y, rock.size * 24);
    setStyle(drawList, color, 1);
    drawRock(drawList, rock, { x, y }, getRockAngle(rock, frame.seconds), scale);
    if (isUnlocked)
      drawAimGauge(drawList, rock, { x, y }, toWorldAngle(layout, getBearing(position, state.ship)), color);

    const caption = getRockCaption(rock, device, gamepadSlots);
    const minTextSize = context.isDemo ? 0 : MIN_LETTER_PX / drawList.camera.scale;
    const textSize = Math.max(LETTER_SIZE + rock.size - 2, minTextSize) / (caption[1] ? 1.2 : 1);
    setStyle(drawList, 0, spawnProgress, 1, 0);
    drawDot(drawList, x, y, textSize * 0.8);
    setStyle(drawList, isUnlocked ? 0xffffff : LOCKED_GREY, spawnProgress, 2, 0.2);
    if (caption) drawText(drawList, caption, x, y, textSize, 'center');
    else drawDot(drawList, x, y, 4);

    if (context.isDemo || !shouldShowThrowHint(state) || context.multiplayer?.localSeat === getPilotSeat(state))
      continue;
    for (let ringIndex = 0; ringIndex < 2; ringIndex++) {
      const ringProgress = (frame.seconds * 0.8 + ringIndex / 2) % 1;
      setStyle(drawList, HINT_PINK, ringProgress, 1.5);
      drawArc(drawList, x, y, radius + 6 + 60 * (1 - ringProgress));
    }
  }
}
