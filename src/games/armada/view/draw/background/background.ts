import { type Bitmap, createBitmap } from '../../../../../engine/graphics/bitmap.ts';
import { mixColors } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawImage, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { Sky } from './scenery.ts';
import { type PlanetStyle, renderCloudTexture, renderPlanetTexture } from './textures.ts';
import { renderWarshipTexture } from './warships.ts';

/** In viewport heights per second of travel. */
const CLOUD_SPEED = 0.008;

/** `x` is a fraction of the viewport width, and `size` of the geometric mean of its width and height. */
const PLANETS: (PlanetStyle & { x: number; size: number })[] = [
  { darkColor: 0x0a2450, lightColor: 0x3f8fb0, banding: 1, hasRing: false, x: 0.07, size: 0.36 },
  { darkColor: 0x261450, lightColor: 0x75609f, banding: 3.5, hasRing: true, x: 0.9, size: 0.44 },
  { darkColor: 0x1c1c30, lightColor: 0x6f7590, banding: 1.2, hasRing: false, x: 0.14, size: 0.15 },
  { darkColor: 0x08323a, lightColor: 0x3a8c86, banding: 2.5, hasRing: false, x: 0.95, size: 0.42 },
];

/** Planets are tinted toward the sector's color and dimmed, to preserve the contrast of aliens. */
const PLANET_TINT_FRACTION = 0.55;
const PLANET_DIMMING_FRACTION = 0.05;

/** Minimum number of scroll positions per CSS pixel. */
const SUBPIXEL_STEP_COUNT = 2;
const MAX_VISIBLE_SPRITE_COUNT = 3;
const MIN_WARSHIP_ASPECT_RATIO = 1.5;

/** A texture prescaled to its display size, once per subpixel step: an unscaled copy costs a tenth of a scaled one. */
interface ScaledTexture {
  source: Bitmap;
  version: number;
  sizePx: number;
  bitmaps: Bitmap[];
}

/** A repeating sequence of sprites that scrolls down. Lengths are in viewport heights. */
interface ParallaxLayer {
  speed: number;
  spacing: number;
  /** Position of the first sprite at `travelSeconds` = 0. */
  initialY: number;
  placements: { x: number; size: number }[];
  renderTexture(index: number, sectorColor: number, isIncremental: boolean): Bitmap;
  /** Cache, by sky and placement index. */
  texturesBySky: Map<Sky, Bitmap[]>;
}

const PLANET_LAYER: ParallaxLayer = {
  speed: 0.011,
  spacing: 0.62,
  initialY: 0.72,
  placements: PLANETS,
  renderTexture: (planetIndex, sectorColor, isIncremental) =>
    renderPlanetTexture(tintPlanet(PLANETS[planetIndex], sectorColor), isIncremental),
  texturesBySky: new Map(),
};
const WARSHIP_LAYER: ParallaxLayer = {
  speed: 0.017,
  spacing: 0.66,
  initialY: 0.8,
  placements: [
    { x: 0.96, size: 0.42 },
    { x: 0.04, size: 0.34 },
  ],
  renderTexture: (_, sectorColor) => renderWarshipTexture(sectorColor),
  texturesBySky: new Map(),
};

const cloudTextures = new Map<Sky, Bitmap>();

/** Returns a function that draws the nebula, planets and distant warships in screen space. */
export function createBackgroundRenderer(): (drawList: DrawList, travelSeconds: number, sky: Sky) => void {
  let nebulaBitmap: Bitmap | undefined;
  let nebulaSky: Sky | undefined;
  const scaledPlanets: ScaledTexture[] = [];
  const scaledWarships: ScaledTexture[] = [];
  return (drawList, travelSeconds, sky) => {
    const { width, height, pixelRatio } = drawList;
    // The cloud texture is scaled once and then copied unscaled. A portrait viewport shows its center.
    const [widthPx, heightPx] = [Math.round(width * pixelRatio), Math.round(height * pixelRatio)];
    if (nebulaBitmap?.canvas.width !== widthPx || nebulaBitmap.canvas.height !== heightPx || sky !== nebulaSky) {
      nebulaSky = sky;
      // The color also selects the region of the noise, so that each sky has its own clouds.
      const cloudTexture = cloudTextures.get(sky) ?? renderCloudTexture(sky.cloudColors, sky.cloudColors[0] % 23);
      cloudTextures.set(sky, cloudTexture);
      nebulaBitmap = createBitmap(widthPx, heightPx);
      nebulaBitmap.context.imageSmoothingQuality = 'high';
      const spanPx = Math.max(widthPx, heightPx);
      nebulaBitmap.context.drawImage(cloudTexture.canvas, (widthPx - spanPx) / 2, 0, spanPx, heightPx);
    }
    const scrollY = Math.round(((travelSeconds * CLOUD_SPEED) % 1) * heightPx) / pixelRatio;
    setStyle(drawList, 0, 1, 1, 0);
    drawImage(drawList, nebulaBitmap, 0, scrollY, widthPx / pixelRatio, heightPx / pixelRatio);
    drawImage(drawList, nebulaBitmap, 0, scrollY - heightPx / pixelRatio, widthPx / pixelRatio, heightPx / pixelRatio);
    drawParallaxLayer(drawList, PLANET_LAYER, scaledPlanets, travelSeconds, sky);
    // Warships are drawn only where the viewport has margins beside the field.
    if (width > MIN_WARSHIP_ASPECT_RATIO * height)
      drawParallaxLayer(drawList, WARSHIP_LAYER, scaledWarships, travelSeconds, sky);
  };
}

function tintPlanet(planet: PlanetStyle, sectorColor: number): PlanetStyle {
  const tintColor = (color: number): number =>
    mixColors(mixColors(color, sectorColor, PLANET_TINT_FRACTION), 0, PLANET_DIMMING_FRACTION);
  return {
    ...planet,
    darkColor: mixColors(tintColor(planet.darkColor), 0, 0.5),
    lightColor: tintColor(planet.lightColor),
  };
}

function drawParallaxLayer(
  drawList: DrawList,
  layer: ParallaxLayer,
  scaledTextures: ScaledTexture[],
  travelSeconds: number,
  sky: Sky,
): void {
  const { width, height, pixelRatio } = drawList;
  const { speed, spacing, initialY, placements, texturesBySky } = layer;
  const textures = texturesBySky.get(sky) ?? [];
  texturesBySky.set(sky, textures);
  const firstY = initialY + travelSeconds * speed;
  const stepCount = Math.ceil(SUBPIXEL_STEP_COUNT / pixelRatio);
  for (let i = Math.max(0, Math.ceil((firstY - 1.4) / spacing)); firstY - i * spacing > -0.4; i++) {
    const placementIndex = i % placements.length;
    const sizePx = Math.round(placements[placementIndex].size * Math.sqrt(width * height) * pixelRatio);
    const leftPx = Math.round(placements[placementIndex].x * width * pixelRatio - sizePx / 2);
    const y = (firstY - i * spacing) * height * pixelRatio - sizePx / 2;
    const topPx = Math.floor(y);
    textures[placementIndex] ??= layer.renderTexture(placementIndex, sky.cloudColors[placementIndex % 2], y < -sizePx);
    if (drawList.isAccelerated) {
      drawImage(
        drawList,
        textures[placementIndex],
        leftPx / pixelRatio,
        y / pixelRatio,
        sizePx / pixelRatio,
        sizePx / pixelRatio,
      );
      continue;
    }
    const bitmap = getScaledBitmap(
      scaledTextures,
      i % MAX_VISIBLE_SPRITE_COUNT,
      textures[placementIndex],
      sizePx,
      Math.floor((y - topPx) * stepCount),
      stepCount,
    );
    drawImage(drawList, bitmap, leftPx / pixelRatio, topPx / pixelRatio, sizePx / pixelRatio, sizePx / pixelRatio);
  }
}

function getScaledBitmap(
  scaledTextures: ScaledTexture[],
  slotIndex: number,
  sourceBitmap: Bitmap,
  sizePx: number,
  stepIndex: number,
  stepCount: number,
): Bitmap {
  const { version } = sourceBitmap;
  const cachedTexture = scaledTextures[slotIndex];
  if (cachedTexture?.source !== sourceBitmap || cachedTexture.version !== version || cachedTexture.sizePx !== sizePx)
    scaledTextures[slotIndex] = { source: sourceBitmap, version, sizePx, bitmaps: [] };
  const { bitmaps } = scaledTextures[slotIndex];
  if (!bitmaps[stepIndex]) {
    bitmaps[stepIndex] = createBitmap(sizePx, sizePx);
    bitmaps[stepIndex].context.drawImage(sourceBitmap.canvas, 0, stepIndex / stepCount, sizePx, sizePx);
  }
  return bitmaps[stepIndex];
}
