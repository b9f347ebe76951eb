import { clamp, lerp, wrap } from '../../../../core/math/geometry.ts';
import { createRandom, generateInRange, type Random } from '../../../../core/math/random.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { type Bitmap, createBitmap } from '../../../../engine/graphics/bitmap.ts';
import { mixColors, toCssColor } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawImage, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { State } from '../../rules/state.ts';
import { hasFrost } from '../../rules/systems/teams.ts';
import { FIELD_HEIGHT, MAX_WIND, TURN_CYCLES_BEFORE_FROST } from '../../rules/tuning.ts';
import type { Layout } from '../layout.ts';
import { TEXT_COLOR, type WorldTheme } from '../palette.ts';
import { RANDOM_TABLE } from './random-table.ts';
import type { Scenery } from './scenery.ts';
import { addColorStops } from './sky.ts';

/** `wind` eases toward `state.wind`. `driftPx` is the accumulated displacement of airborne objects. */
export interface Weather {
  wind: number;
  driftPx: number;
  daylight: number;
  seconds: number;
}

const WIND_EASE_PER_SECOND = 4;
const DRIFT_PX_PER_WIND_SECOND = 2.2;
const SKY_HEIGHT_PER_CLOUD_PX = 42;
const MAX_CLOUD_Y = 165;
const MIN_DAYLIGHT = 0.7;
const DUSK_TURN_CYCLES = 6;
const DUST_COUNT_AT_720P = 70;
const GUST_COUNT = 9;
const GUST_POINT_COUNT = 11;
const CLOUD_VARIANT_COUNT = 3;
const CLOUD_WIDTH = 190;
const CLOUD_HEIGHT = 26;

export function createWeather(state: State): Weather {
  return { wind: state.wind, driftPx: 0, daylight: getDaylight(state), seconds: 0 };
}

/** Daylight decreases over the last `DUSK_TURN_CYCLES` before frost damage starts. */
function getDaylight(state: State): number {
  const turnCycle = hasFrost(state) ? state.turnCycle : 1;
  return lerp(MIN_DAYLIGHT, 1, clamp((TURN_CYCLES_BEFORE_FROST + 1 - turnCycle) / DUSK_TURN_CYCLES, 0, 1));
}

/** With `isReducedMotion`, `driftPx` and `seconds` do not advance. */
export function stepWeather(weather: Weather, state: State, frame: FrameTiming, isReducedMotion: boolean): void {
  const { elapsedSeconds } = frame;
  weather.daylight += (getDaylight(state) - weather.daylight) * elapsedSeconds;
  weather.wind += (state.wind - weather.wind) * Math.min(1, WIND_EASE_PER_SECOND * elapsedSeconds);
  if (isReducedMotion) return;
  weather.driftPx += weather.wind * DRIFT_PX_PER_WIND_SECOND * elapsedSeconds;
  weather.seconds = frame.seconds;
}

/** Renders stacked ellipses with a vertical gradient. */
function paintCloud(theme: WorldTheme, pixelsPerUnit: number, random: Random): Bitmap {
  const bitmap = createBitmap(CLOUD_WIDTH * pixelsPerUnit, CLOUD_HEIGHT * pixelsPerUnit);
  const { context } = bitmap;
  context.scale(pixelsPerUnit, pixelsPerUnit);
  const cloudColors = [
    toCssColor(theme.sky[2], 0.5),
    toCssColor(mixColors(theme.sky[2], theme.cloud, 0.5), 0.75),
    toCssColor(theme.cloud),
  ];
  context.fillStyle = addColorStops(context.createLinearGradient(0, 2, 0, CLOUD_HEIGHT - 4), cloudColors);
  context.beginPath();
  for (let i = 0; i < 9; i++) {
    const halfWidth = generateInRange(random, 14, 22) + i * 6;
    const x = CLOUD_WIDTH / 2 + generateInRange(random, -1, 1) * Math.min(46, CLOUD_WIDTH / 2 - halfWidth);
    const y = 9 + i * 1.6;
    context.moveTo(x + halfWidth, y);
    context.ellipse(x, y, halfWidth, 5.2 - i * 0.48, 0, 0, 2 * Math.PI);
  }
  context.fill();
  return bitmap;
}

export function drawClouds(
  drawList: DrawList,
  { driftPx, daylight }: Weather,
  { clouds, pixelsPerUnit, sky, shader, sourceGround }: Scenery,
): void {
  if (!shader.theme.cloud) return;
  const skyHeight = MAX_CLOUD_Y - sky.y;
  const cloudCount = 3 + Math.min(7, Math.floor(skyHeight / SKY_HEIGHT_PER_CLOUD_PX));
  for (let i = 0; i < cloudCount; i++) {
    clouds[i % CLOUD_VARIANT_COUNT] ??= paintCloud(shader.theme, pixelsPerUnit, createRandom(sourceGround.seed, 8 + i));
    const cloudBitmap = clouds[i % CLOUD_VARIANT_COUNT];
    const { width, height } = cloudBitmap.canvas;
    const wrapWidth = Math.round(sky.width * pixelsPerUnit) + width;
    const x =
      wrap(Math.round(i * 0.382 * wrapWidth + driftPx * pixelsPerUnit * (0.05 + 0.08 * RANDOM_TABLE[i])), wrapWidth) -
      width;
    const y = Math.round(skyHeight * pixelsPerUnit * (1 - (Math.min(0.68, skyHeight / 200) * i) / cloudCount));
    setStyle(drawList, 0, 1, 1, 0);
    drawList.style.alpha = (0.75 - (0.5 * i) / cloudCount) * daylight;
    // Aligned to device pixels, so that the bitmap is copied without resampling.
    drawImage(
      drawList,
      cloudBitmap,
      sky.x + x / pixelsPerUnit,
      sky.y + y / pixelsPerUnit,
      width / pixelsPerUnit,
      height / pixelsPerUnit,
    );
  }
}

/** Draws dust streaks, and gust lines whose opacity increases with `wind`. */
export function drawWind(
  drawList: DrawList,
  { wind, driftPx, seconds }: Weather,
  theme: WorldTheme,
  { viewableBounds, spriteScale, scale }: Layout,
): void {
  if (!theme.dust) return;
  const streakPoints = new Float32Array(4);
  const gustPoints = new Float32Array(2 * GUST_POINT_COUNT);
  const skyHeight = FIELD_HEIGHT - viewableBounds.y;
  const dustCount = (DUST_COUNT_AT_720P * Math.min(720, skyHeight * scale)) / 720;
  setStyle(drawList, theme.dust, 0.55, 1, 0);
  for (let i = 0; i < dustCount; i++) {
    const speedScale = 0.5 + 0.8 * RANDOM_TABLE[i];
    const normalizedX =
      RANDOM_TABLE[i + DUST_COUNT_AT_720P] + (driftPx * speedScale + 4 * Math.sin(seconds + i)) / viewableBounds.width;
    streakPoints[0] = viewableBounds.x + (normalizedX - Math.floor(normalizedX)) * viewableBounds.width;
    const normalizedY =
      RANDOM_TABLE[i + 2 * DUST_COUNT_AT_720P] +
      (5 * (seconds * speedScale + Math.sin(streakPoints[0] / 50 + i))) / skyHeight;
    streakPoints[1] = viewableBounds.y + (normalizedY - Math.floor(normalizedY)) * skyHeight;
    streakPoints[2] = streakPoints[0] - wind * (0.07 * speedScale + 0.6 / (Math.abs(wind) + 0.1)) * spriteScale;
    streakPoints[3] = streakPoints[1] - 0.5;
    drawShape(drawList, 'path', streakPoints);
  }
  setStyle(drawList, TEXT_COLOR, 1, 1, 0);
  for (let i = 0; i < GUST_COUNT; i++) {
    const wrapWidth = viewableBounds.width + 200;
    const normalizedX = RANDOM_TABLE[i] + (driftPx * 1.7) / wrapWidth;
    const headX = viewableBounds.x - 100 + (normalizedX - Math.floor(normalizedX)) * wrapWidth;
    const alpha = Math.min(0.4, Math.abs(wind) / MAX_WIND) * Math.sin(seconds * 1.1 + i * 2.4);
    if (alpha <= 0) continue;
    for (let offset = 0; offset < gustPoints.length; offset += 2) {
      gustPoints[offset] = headX - offset * wind * 0.065;
      gustPoints[offset + 1] =
        viewableBounds.y + skyHeight * (0.12 + (0.63 * i) / GUST_COUNT) + 5 * Math.sin(gustPoints[offset] / 34 + i);
    }
    drawList.style.alpha = alpha;
    drawShape(drawList, 'path', gustPoints);
  }
}
