import { createNoise3D } from 'simplex-noise';
import { clamp, lerp } from '../../../../../core/math/geometry.ts';
import { createRandom, generateFloat } from '../../../../../core/math/random.ts';
import { type Bitmap, createBitmap, invalidateBitmap } from '../../../../../engine/graphics/bitmap.ts';
import { getBlue, getGreen, getRed, mixColors } from '../../../../../engine/graphics/color.ts';
import { BACKGROUND_COLOR } from '../../palette.ts';

// Procedural background textures. They are dim and in cool colors, so that they are not mistaken for hazards.

export interface PlanetStyle {
  darkColor: number;
  lightColor: number;
  /** Horizontal stretch of the surface noise. 1 gives no bands. */
  banding: number;
  hasRing: boolean;
}

const CLOUD_SIZE_PX = 224;
const PLANET_SIZE_PX = 256;
const STRIP_ROW_COUNT = 16;
const STRIP_INTERVAL_MS = 8;
/** Half-size of a ringed planet's texture, in planet radii. */
const RING_EXTENT = 2;
const RING_ASPECT_RATIO = 0.24;
const TILT_RADIANS = 0.38;

const random = createRandom(1978);
const sampleNoise = createNoise3D(() => generateFloat(random));

function sampleFractalNoise(x: number, y: number, z: number, octaveCount: number): number {
  let sum = 0;
  for (let i = 0, frequency = 1; i < octaveCount; i++, frequency *= 2.1)
    sum += sampleNoise(x * frequency, y * frequency, z * frequency) / frequency;
  return sum;
}

/**
 * `shadePixel` returns 0xRRGGBB for x and y in [-1, 1], and may lower `pixel.alpha`. With `isIncremental`, one strip of
 * rows is rendered per timer callback.
 */
function renderTexture(
  sizePx: number,
  shadePixel: (x: number, y: number, pixel: { alpha: number }) => number,
  isIncremental = false,
): Bitmap {
  const bitmap = createBitmap(sizePx, sizePx);
  const imageData = bitmap.context.createImageData(sizePx, sizePx);
  const pixel = { alpha: 1 };
  const stripLength = isIncremental ? STRIP_ROW_COUNT * sizePx : sizePx * sizePx;
  const renderStrip = (startIndex: number): void => {
    for (let i = startIndex; i < startIndex + stripLength; i++) {
      pixel.alpha = 1;
      const color = shadePixel(
        (2 * (i % sizePx) + 1) / sizePx - 1,
        (2 * Math.floor(i / sizePx) + 1) / sizePx - 1,
        pixel,
      );
      imageData.data[4 * i] = getRed(color);
      imageData.data[4 * i + 1] = getGreen(color);
      imageData.data[4 * i + 2] = getBlue(color);
      imageData.data[4 * i + 3] = 255 * pixel.alpha;
    }
    if (startIndex + stripLength < sizePx * sizePx)
      setTimeout(renderStrip, STRIP_INTERVAL_MS, startIndex + stripLength);
    else {
      bitmap.context.putImageData(imageData, 0, 0);
      invalidateBitmap(bitmap);
    }
  };
  renderStrip(0);
  return bitmap;
}

/** Samples the noise on a cylinder, so that the texture tiles vertically. */
export function renderCloudTexture([firstColor, secondColor]: number[], noiseOffset: number): Bitmap {
  return renderTexture(CLOUD_SIZE_PX, (x, y) => {
    const u = 0.4 * Math.cos(Math.PI * y);
    const v = 0.4 * Math.sin(Math.PI * y);
    const warpOffset = 0.22 * sampleNoise(2 * x + 9, 2 * u, 2 * v);
    const density = clamp(
      0.47 + 0.4 * sampleFractalNoise(1.1 * x + warpOffset + noiseOffset, u + warpOffset, v, 5),
      0,
      1,
    );
    const cloudColor = mixColors(firstColor, secondColor, clamp(0.5 + sampleNoise(0.7 * x + 4, u, v), 0, 1));
    return mixColors(BACKGROUND_COLOR, cloudColor, density * density * (0.5 + 0.5 * x * x));
  });
}

export function renderPlanetTexture(
  { darkColor, lightColor, banding, hasRing }: PlanetStyle,
  isIncremental: boolean,
): Bitmap {
  const extentInRadii = hasRing ? RING_EXTENT : 1.12;
  const sizePx = hasRing ? 1.5 * PLANET_SIZE_PX : PLANET_SIZE_PX;
  const radiusPx = sizePx / extentInRadii / 2;
  const cos = Math.cos(TILT_RADIANS);
  const sin = Math.sin(TILT_RADIANS);
  return renderTexture(
    sizePx,
    (u, v, pixel) => {
      const x = extentInRadii * (u * cos - v * sin);
      const y = extentInRadii * (u * sin + v * cos);
      const radius = Math.hypot(x, y);
      const illumination = clamp(0.35 - (0.75 * x + 0.6 * y) / Math.max(radius, 0.01), 0, 1);
      let color = lightColor;
      pixel.alpha = 0.5 * illumination * clamp((1.11 - radius) / 0.11, 0, 1) ** 2;
      if (radius < 1) {
        const z = Math.sqrt(1 - radius * radius);
        const surfaceNoise = sampleFractalNoise(
          (1.6 * x) / banding,
          1.1 * banding * (y - 0.2 * z),
          (1.6 * z) / banding + banding,
          3,
        );
        const surfaceColor = mixColors(darkColor, lightColor, clamp(0.45 + 0.4 * surfaceNoise, 0, 1));
        const shadedColor = mixColors(
          BACKGROUND_COLOR,
          surfaceColor,
          clamp(0.12 - 0.7 * x - 0.5 * y + 0.3 * z, 0.05, 1),
        );
        color = mixColors(shadedColor, lightColor, 0.9 * illumination * (1 - z) ** 3);
        pixel.alpha = lerp(pixel.alpha, 1, Math.min(1, (1 - radius) * radiusPx));
      }
      const ringRadius = Math.hypot(x, y / RING_ASPECT_RATIO);
      if (!hasRing || ringRadius < 1.3 || ringRadius > 1.95 || (radius < 1 && y < 0)) return color;
      const ringOpacity =
        (0.42 + 0.25 * sampleNoise(9 * ringRadius, 0, 0)) *
        Math.min(1, 14 * (ringRadius - 1.3), 14 * (1.95 - ringRadius));
      pixel.alpha = lerp(pixel.alpha, 1, ringOpacity);
      return mixColors(color, lightColor, Math.min(1, ringOpacity / Math.max(pixel.alpha, 0.01)));
    },
    isIncremental,
  );
}
