import { createNoise2D } from 'simplex-noise';
import { clamp, type Rect } from '../../../../core/math/geometry.ts';
import {
  createRandom,
  generateFloat,
  generateGaussian,
  generateInRange,
  type Random,
} from '../../../../core/math/random.ts';
import { mixColors, toCssColor, WHITE } from '../../../../engine/graphics/color.ts';
import { TERRAINS, type TerrainId } from '../../rules/terrain/generation.ts';
import type { Ground } from '../../rules/terrain/ground.ts';
import { BACKGROUND_COLOR } from '../palette.ts';
import type { TerrainShader } from './terrain-shader.ts';

const HORIZON_Y = 300;
const SEA_HORIZON_Y = 306;
const MOUNTAIN_LAYER_COUNT = 4;
const SUN_RADIUS = 34;
const AREA_PER_STAR = 900;

/** Each returns a background mountain's height, about 0 to 1. */
const MOUNTAIN_HEIGHT_FUNCTIONS: Record<TerrainId, (lowFrequencyNoise: number, highFrequencyNoise: number) => number> =
  {
    hills: (lowFrequencyNoise, highFrequencyNoise) => 0.4 + 0.4 * lowFrequencyNoise + 0.05 * highFrequencyNoise,
    peaks: (lowFrequencyNoise, highFrequencyNoise) =>
      1.25 - 1.3 * Math.abs(lowFrequencyNoise) - 0.22 * Math.abs(highFrequencyNoise),
    canyon: (lowFrequencyNoise, highFrequencyNoise) =>
      0.15 +
      0.15 * lowFrequencyNoise +
      clamp((lowFrequencyNoise + 0.12 * highFrequencyNoise - 0.15) * 7, 0, 0.55) +
      0.02 * highFrequencyNoise,
    islands: (lowFrequencyNoise, highFrequencyNoise) => 1.5 * lowFrequencyNoise - 0.45 + 0.06 * highFrequencyNoise,
    cavern: (lowFrequencyNoise, highFrequencyNoise) =>
      0.2 + 0.3 * lowFrequencyNoise + 1.1 * Math.max(0, highFrequencyNoise) ** 2,
    moon: (lowFrequencyNoise, highFrequencyNoise) =>
      0.75 - 0.8 * Math.abs(lowFrequencyNoise) + 0.07 * highFrequencyNoise,
  };

type CanvasContext = OffscreenCanvasRenderingContext2D;

export function addColorStops(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
  return gradient;
}

function fillCircle(
  context: CanvasContext,
  x: number,
  y: number,
  radius: number,
  fillStyle: string | CanvasGradient,
): void {
  context.fillStyle = fillStyle;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** `context` must be transformed to world units. `area` is the world rectangle of `context.canvas`. */
export function paintSky(context: CanvasContext, area: Rect, shader: TerrainShader, ground: Ground): void {
  const { theme, sunX } = shader;
  const random = createRandom(ground.seed, 3);
  const skyHeight = HORIZON_Y - area.y;
  context.fillStyle = addColorStops(
    context.createLinearGradient(0, area.y - Math.max(0, 330 - skyHeight), 0, HORIZON_Y),
    theme.sky.map((color) => toCssColor(color)),
  );
  context.fillRect(area.x, area.y, area.width, area.height);
  if (theme.celestialBody !== 'none') paintStarsAndMoon(context, area, shader, createRandom(ground.seed, 4));

  const sizeScale = clamp(skyHeight / 420, 1, 1.9);
  const sunY =
    theme.celestialBody === 'planet' ? 215 - 35 * sizeScale : Math.min(shader.getSurfaceY(sunX), 262) - 26 * sizeScale;
  const glowColors = [0.6, 0.24, 0.1, 0.03, 0].map((alpha) =>
    toCssColor(mixColors(theme.sun, theme.sky[4], 0.6), alpha),
  );
  fillCircle(
    context,
    sunX,
    sunY,
    240 * sizeScale,
    addColorStops(context.createRadialGradient(sunX, sunY, 0, sunX, sunY, 240 * sizeScale), glowColors),
  );
  const radius = SUN_RADIUS * sizeScale;
  const sunGradient = context.createLinearGradient(0, sunY - radius, 0, sunY + radius);
  const sunColors = [toCssColor(theme.sun), toCssColor(mixColors(theme.sun, theme.sky[4], 0.6))];
  if (theme.celestialBody !== 'none') fillCircle(context, sunX, sunY, radius, addColorStops(sunGradient, sunColors));
  if (theme.celestialBody === 'planet') paintPlanet(context, sunX, sunY, radius, random);

  const sampleNoise = createNoise2D(() => generateFloat(random));
  const hasSea = TERRAINS[ground.terrain].waterY !== undefined;
  for (let layerIndex = 0; layerIndex < (hasSea ? 1 : MOUNTAIN_LAYER_COUNT); layerIndex++) {
    const baseY = (hasSea ? SEA_HORIZON_Y : 290) + layerIndex * 34;
    const height = (62 - layerIndex * 4) * Math.sqrt(sizeScale);
    const color = mixColors(
      mixColors(theme.sky[3], theme.sky[2], 0.35),
      theme.mountains,
      (layerIndex + 0.6) / (MOUNTAIN_LAYER_COUNT - 0.4),
    );
    const hazeColor = mixColors(color, theme.sky[4], 0.42 - layerIndex * 0.1);
    context.fillStyle = addColorStops(context.createLinearGradient(0, baseY - height, 0, baseY + 30), [
      toCssColor(color),
      toCssColor(hazeColor),
    ]);
    context.beginPath();
    for (let x = area.x; x < area.x + area.width + 2; x += 2) {
      const highFrequencyNoise = sampleNoise(x / 37, layerIndex + 9) + 0.4 * sampleNoise(x / 11, layerIndex + 19);
      context.lineTo(
        x,
        baseY -
          height *
            MOUNTAIN_HEIGHT_FUNCTIONS[ground.terrain](
              sampleNoise(x / (170 + 30 * layerIndex), layerIndex * 3),
              highFrequencyNoise,
            ),
      );
    }
    context.lineTo(area.x + area.width + 2, area.y + area.height);
    context.lineTo(area.x, area.y + area.height);
    context.fill();
    if (!shader.getRoofY) continue;
    // Background stalactites.
    context.fillStyle = toCssColor(color);
    context.beginPath();
    for (let x = area.x; x < area.x + area.width + 2; x += 2) {
      context.lineTo(
        x,
        190 -
          layerIndex * 12 +
          55 * Math.max(0, sampleNoise(x / 30, layerIndex + 40)) ** 2 +
          9 * sampleNoise(x / 90, layerIndex),
      );
    }
    context.lineTo(area.x + area.width + 2, area.y);
    context.lineTo(area.x, area.y);
    context.fill();
  }
  if (hasSea) paintSea(context, area, shader, random);
  // A rock backdrop, visible through caves and deep craters.
  const backdropPath = new Path2D(`M${area.x - 8} 999`);
  for (let x = area.x - 8; x < area.x + area.width + 8; x += 8) backdropPath.lineTo(x, shader.getSurfaceY(x));
  backdropPath.lineTo(area.x + area.width + 8, 999);
  context.translate(0, 14);
  context.fillStyle = toCssColor(mixColors(theme.strata[1], BACKGROUND_COLOR, 0.62), 0.42);
  for (let layerIndex = 0; layerIndex < 6; layerIndex++) {
    context.translate(0, 5);
    context.fill(backdropPath);
  }
}

/** Paints continents, clouds and shadow, clipped to the context's current path. */
function paintPlanet(context: CanvasContext, x: number, y: number, radius: number, random: Random): void {
  context.save();
  context.clip();
  for (let i = 0; i < 46; i++) {
    const isCloud = i > 22;
    context.fillStyle = isCloud ? toCssColor(WHITE, 0.55) : toCssColor(0x4c9c68, 0.8);
    context.beginPath();
    const [offsetX, offsetY] = [generateInRange(random, -radius, radius), generateInRange(random, -radius, radius)];
    context.ellipse(
      x + offsetX,
      y + offsetY,
      radius * generateInRange(random, 0.1, 0.3),
      radius * (isCloud ? 0.035 : 0.12),
      -0.3,
      0,
      7,
    );
    context.fill();
  }
  const shadowGradient = context.createRadialGradient(
    x - radius / 2,
    y - radius / 2,
    radius * 0.6,
    x - radius / 2,
    y - radius / 2,
    radius * 1.5,
  );
  fillCircle(
    context,
    x,
    y,
    radius + 1,
    addColorStops(shadowGradient, [toCssColor(0x040818, 0), toCssColor(0x040818, 0.9)]),
  );
  context.restore();
}

/** Paints the sea below the horizon, with the sun's reflection. */
function paintSea(context: CanvasContext, area: Rect, { theme, sunX }: TerrainShader, random: Random): void {
  const seaColors = [theme.sky[3], theme.sky[2], theme.sky[1], theme.sky[0]].map((color) => toCssColor(color));
  context.fillStyle = addColorStops(context.createLinearGradient(0, SEA_HORIZON_Y, 0, 520), seaColors);
  context.fillRect(area.x, SEA_HORIZON_Y, area.width, area.height);
  for (let i = 0; i < 260; i++) {
    const proximity = generateFloat(random) ** 1.5;
    const isSunReflection = i % 2 === 0;
    const x = isSunReflection
      ? sunX + generateGaussian(random) * (10 + 22 * proximity)
      : generateInRange(random, area.x, area.x + area.width);
    context.fillStyle = toCssColor(theme.sky[4], (isSunReflection ? 0.8 : 0.2) * (1 - proximity));
    context.fillRect(x - 4 - 8 * proximity, SEA_HORIZON_Y + 115 * proximity, 8 + 16 * proximity, 0.6 + proximity);
  }
}

/** Stars fade toward the horizon. The moon is painted only if `skyHeight` is at least 450. */
function paintStarsAndMoon(context: CanvasContext, area: Rect, { sunX, theme }: TerrainShader, random: Random): void {
  const skyHeight = HORIZON_Y - area.y;
  const maxDepthFraction = theme.dust ? 0.62 : 1.6;
  for (let i = 0; i < (area.width * skyHeight) / AREA_PER_STAR; i++) {
    const depthFraction = generateFloat(random) * maxDepthFraction;
    const radius = (0.3 + 0.6 * generateFloat(random) ** 4) * clamp(skyHeight / 450, 1, 1.9);
    const x = generateInRange(random, area.x, area.x + area.width);
    fillCircle(
      context,
      x,
      area.y + depthFraction * skyHeight,
      radius,
      toCssColor(WHITE, (1 - depthFraction / maxDepthFraction) * generateInRange(random, 0.3, 1)),
    );
  }
  if (skyHeight < 450 || theme.celestialBody === 'planet') return;
  const x = sunX < 320 ? 490 : 150;
  const y = area.y + 0.42 * skyHeight;
  fillCircle(context, x, y, 30, toCssColor(WHITE, 0.05));
  context.fillStyle = toCssColor(0xfff0dc, 0.9);
  context.beginPath();
  context.ellipse(x, y, 30, 30, 0.9, -Math.PI / 2, Math.PI / 2);
  context.ellipse(x, y, 17, 30, 0.9, Math.PI / 2, -Math.PI / 2, true);
  context.fill();
}
