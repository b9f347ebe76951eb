import { lerp } from '../../core/math/geometry.ts';

export const WHITE = 0xffffff;

export function getRed(color: number): number {
  return color >> 16;
}

export function getGreen(color: number): number {
  return (color >> 8) & 0xff;
}

export function getBlue(color: number): number {
  return color & 0xff;
}

export function mixColors(fromColor: number, toColor: number, fraction: number): number {
  return (
    (lerp(getRed(fromColor), getRed(toColor), fraction) << 16) |
    (lerp(getGreen(fromColor), getGreen(toColor), fraction) << 8) |
    lerp(getBlue(fromColor), getBlue(toColor), fraction)
  );
}

export function toCssColor(color: number, alpha = 1): string {
  return `rgb(${getRed(color)} ${getGreen(color)} ${getBlue(color)}/${alpha})`;
}
