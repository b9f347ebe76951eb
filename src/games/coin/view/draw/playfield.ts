import { getLength, type Point } from '../../../../core/math/geometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { WHITE } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLight, drawLine, drawRect, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/field.ts';
import type { Body, Rock, Shot, State } from '../../rules/state.ts';
import { FAILED_ROCK_TICKS } from '../../rules/systems/throwing.ts';
import { type CabinetLayout, toWorldAngle, toWorldPoint } from '../camera.ts';
import { AIM_BLUE, BEAM_WHITE, FAIL_RED, GRID_BLUE, POWER_COLORS, ROCK_BLUE, UFO_GREEN } from '../palette.ts';
import { drawRock, drawRockFacets, drawUfo, getRockAngle, getRockOutline, SHIP_POINTS } from './sprites.ts';

/** Sprites are slightly larger than their hit circles in the rules (20 px for shots). */
const SHIP_SCALE = 2.3;
const UFO_SCALES = { plain: 1.6, large: 2.5, small: 1.15 };
const FLAME_POINTS = [-6, -3, -17, 0, -6, 3];
const REVERSE_FLAME_POINTS = [11, -2, 20, 0, 11, 2];
const CORNER_BRACKET_POINTS = [0, 26, 0, 0, 26, 0];
const SHOT_TRAIL_MS = 60;
const SHIP_TRAIL_INTERVAL_MS = 30;
const TRAIL_COPY_COUNT = 3;
const ROCK_TRAIL_INTERVAL_MS = 55;
const FULL_TRAIL_PX_PER_SECOND = 300;

/** Draws the field's border and all moving bodies. `fadeInProgress` is the intro's opacity, 0 to 1. */
export function drawPlayfield(
  drawList: DrawList,
  state: State,
  frame: FrameTiming,
  layout: CabinetLayout,
  fadeInProgress: number,
): void {
  const corner = toWorldPoint(layout, HALF_WIDTH, HALF_HEIGHT);
  const halfWidth = Math.abs(corner.x);
  const halfHeight = corner.y;
  setStyle(drawList, GRID_BLUE, 0.85 * fadeInProgress, 1, 0.4);
  drawRect(drawList, 'loop', -halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight);
  setStyle(drawList, AIM_BLUE, 0.8 * fadeInProgress, 1, 0.8);
  for (let i = 0; i < 4; i++) {
    const signX = i % 2 ? 1 : -1;
    const signY = i < 2 ? 1 : -1;
    drawShape(drawList, 'path', CORNER_BRACKET_POINTS, signX * halfWidth, signY * halfHeight, 0, -signX, -signY);
  }

  const isAttractMode = state.phase === 'intro' || state.phase === 'intermission';
  for (const rock of state.rocks) drawThrownRock(drawList, rock, frame, layout, isAttractMode, fadeInProgress);
  for (const failedRock of state.failedRocks) {
    setStyle(drawList, FAIL_RED, failedRock.remainingTicks / FAILED_ROCK_TICKS);
    drawRock(
      drawList,
      failedRock,
      getWorldPosition(layout, failedRock, frame),
      getRockAngle(failedRock, frame.seconds * 6),
    );
  }
  for (const ufo of state.ufos) {
    const { x, y } = getWorldPosition(layout, ufo, frame);
    setStyle(drawList, UFO_GREEN, 0.35);
    drawLight(drawList, x, y, 55);
    drawUfo(drawList, x, y, UFO_SCALES[ufo.model], frame.seconds);
  }
  for (const shot of state.shots) drawShot(drawList, shot, frame, layout);
  if (!isAttractMode && state.ship.wreckTicks === 0) drawShip(drawList, state, frame, layout);
}

/** Returns the interpolated world position of `body`, extrapolated `lagMs` milliseconds into the past. */
function getWorldPosition(layout: CabinetLayout, body: Body, frame: FrameTiming, lagMs = 0): Point {
  const lagSeconds = lagMs / 1000 + (1 - frame.interpolationAlpha) * TICK_SECONDS;
  return toWorldPoint(layout, body.x - body.vx * lagSeconds, body.y - body.vy * lagSeconds);
}

function drawThrownRock(
  drawList: DrawList,
  rock: Rock,
  frame: FrameTiming,
  layout: CabinetLayout,
  isAttractMode: boolean,
  fadeInProgress: number,
): void {
  const tintColor = rock.power && POWER_COLORS[rock.power];
  const position = getWorldPosition(layout, rock, frame);
  const angle = getRockAngle(rock, frame.seconds);
  if (!isAttractMode && drawList.quality === 'high')
    drawRockTrail(drawList, rock, frame, layout, tintColor ?? AIM_BLUE);
  setStyle(drawList, tintColor ?? AIM_BLUE, (tintColor ? 0.3 : 0.2) * fadeInProgress);
  drawLight(drawList, position.x, position.y, rock.size * 22);
  const color = isAttractMode ? ROCK_BLUE : (tintColor ?? BEAM_WHITE);
  const alpha = isAttractMode ? 0.4 * fadeInProgress : rock.isHidden ? 0.3 : 0.95;
  setStyle(drawList, color, alpha);
  drawRock(drawList, rock, position, angle);
  setStyle(drawList, color, alpha / 2, 1, 0);
  drawRockFacets(drawList, rock, position, angle);
  if (!rock.hasArmor) return;
  setStyle(drawList, BEAM_WHITE, 0.7);
  drawRock(drawList, rock, position, angle, 0.72);
}

/** Draws fading outlines behind a fast rock, which show its direction even in a single frame. */
function drawRockTrail(drawList: DrawList, rock: Rock, frame: FrameTiming, layout: CabinetLayout, color: number): void {
  const trailIntensity = Math.min(1, getLength(rock.vx, rock.vy) / FULL_TRAIL_PX_PER_SECOND);
  const outline = getRockOutline(rock.visualSeed, rock.size);
  for (let copyIndex = TRAIL_COPY_COUNT; copyIndex > 0 && trailIntensity > 0.3; copyIndex--) {
    const { x, y } = getWorldPosition(layout, rock, frame, copyIndex * ROCK_TRAIL_INTERVAL_MS);
    setStyle(drawList, color, (trailIntensity * (rock.isHidden ? 0.12 : 0.34)) / copyIndex, 1, 0.5);
    drawShape(drawList, 'loop', outline, x, y, getRockAngle(rock, frame.seconds), 1 - 0.14 * copyIndex);
  }
}

function drawShot(drawList: DrawList, shot: Shot, frame: FrameTiming, layout: CabinetLayout): void {
  const color = shot.owner === 'ufo' ? UFO_GREEN : BEAM_WHITE;
  const trailMs = Math.min(SHOT_TRAIL_MS, Math.round(shot.ageTicks * TICK_SECONDS * 1000));
  const trailStart = getWorldPosition(layout, shot, frame, trailMs);
  const { x, y } = getWorldPosition(layout, shot, frame);
  setStyle(drawList, color, 0.6);
  drawLine(drawList, trailStart.x, trailStart.y, x, y);
  drawLight(drawList, x, y, 18);
  setStyle(drawList, color);
  drawDot(drawList, x, y, 2 + 2.5 * Math.random() ** 2);
}

function drawShip(drawList: DrawList, { ship, phase }: State, frame: FrameTiming, layout: CabinetLayout): void {
  const isFlying = phase === 'playing';
  const angle = toWorldAngle(layout, ship.heading);
  for (let copyIndex = isFlying ? TRAIL_COPY_COUNT : 0; copyIndex > 0; copyIndex--) {
    const position = getWorldPosition(layout, ship, frame, copyIndex * SHIP_TRAIL_INTERVAL_MS);
    setStyle(drawList, AIM_BLUE, 0.3 / copyIndex, 1, 0.3);
    drawShape(drawList, 'loop', SHIP_POINTS, position.x, position.y, angle, SHIP_SCALE);
  }
  const { x, y } = isFlying ? getWorldPosition(layout, ship, frame) : toWorldPoint(layout, ship.x, ship.y);
  setStyle(drawList, AIM_BLUE, 0.4);
  drawLight(drawList, x, y, 46);
  setStyle(drawList, BEAM_WHITE, 0.4, 1, 0);
  drawShape(drawList, 'fill', SHIP_POINTS, x, y, angle, SHIP_SCALE);
  setStyle(drawList, WHITE, 1, 1.5, 0.8);
  drawShape(drawList, 'loop', SHIP_POINTS, x, y, angle, SHIP_SCALE);
  if (!isFlying || ship.controls.thrust === 0) return;
  setStyle(drawList, AIM_BLUE, 0.9, 1.5);
  const flamePoints = ship.controls.thrust > 0 ? FLAME_POINTS : REVERSE_FLAME_POINTS;
  drawShape(drawList, 'path', flamePoints, x, y, angle, SHIP_SCALE * (0.85 + 0.3 * Math.random()));
}
