import { lerp } from '../../../../core/math/geometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { mixColors, WHITE } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, setStyle } from '../../../../engine/graphics/shapes.ts';
import { PAYLOADS } from '../../rules/items/payloads.ts';
import type { Blast } from '../../rules/state.ts';
import { getBlastRadius } from '../../rules/systems/blasts.ts';
import { BLAST_TICKS } from '../../rules/tuning.ts';
import { ITEM_STYLES, isSubmunition } from '../item-styles.ts';
import { BACKGROUND_COLOR, FIRE_COLOR, FLASH_COLOR, type WorldTheme } from '../palette.ts';
import { drawFireball, drawMatteCircle, getFireGlow } from './fires.ts';
import { RANDOM_TABLE } from './random-table.ts';

/** Layers of merged blasts, outermost first. Scales are fractions of the blast radius. */
const SALVO_LAYER_COLORS = [0xd8481a, 0xff8426, 0xffc440];
const SALVO_LAYER_SCALES = [1, 0.76, 0.46];
const CIRCLES_PER_BLAST = 5;
const MAX_DIRT_PARTICLE_COUNT = 26;
const EMBER_COLOR = 0x6a1c1c;

/** Draws a circle of the blast's current radius, filled with a fireball. Light intensity is divided by `blastCount`. */
export function drawBlast(
  drawList: DrawList,
  blast: Blast,
  theme: WorldTheme,
  interpolationAlpha: number,
  blastCount = 1,
): void {
  const { x, y, payload } = blast;
  const { terrainEffect = 'remove', damage, form } = PAYLOADS[payload];
  const progress = (blast.ageTicks + interpolationAlpha) / BLAST_TICKS;
  const radius = getBlastRadius(blast.radius, blast.ageTicks + interpolationAlpha);
  if (terrainEffect === 'add') {
    // Dirt particles that rotate outward, each with a highlight on top.
    setStyle(drawList, mixColors(theme.earth, BACKGROUND_COLOR, 0.35), 1, 1, 0);
    drawDot(drawList, x, y, radius * 0.9);
    for (let i = 0; i < Math.min(MAX_DIRT_PARTICLE_COUNT, blast.radius / 2); i++) {
      const offsetPx = radius * 0.76 * Math.sqrt(1 - i / Math.min(MAX_DIRT_PARTICLE_COUNT, blast.radius / 2));
      const particleX = x + Math.cos(i * 2.4 + 0.4 * progress) * offsetPx;
      const particleY = y + Math.sin(i * 2.4 + 0.4 * progress) * offsetPx;
      const particleRadius = radius * (0.2 + 0.1 * RANDOM_TABLE[i]);
      drawMatteCircle(drawList, particleX, particleY, particleRadius, mixColors(theme.earth, BACKGROUND_COLOR, 0.22));
      drawMatteCircle(drawList, particleX, particleY - 0.2 * particleRadius, particleRadius * 0.78, theme.earth);
    }
    return;
  }
  if (damage === 0 || form === 'ring') {
    // Non-fire blasts are concentric expanding rings.
    setStyle(drawList, ITEM_STYLES[payload].color, 0.45 * (1 - progress * progress), 1, 0.3);
    drawDot(drawList, x, y, radius);
    setStyle(drawList, mixColors(ITEM_STYLES[payload].color, WHITE, 0.5), 2 - 2 * progress);
    for (let ringIndex = 1; ringIndex <= 3; ringIndex++)
      drawArc(drawList, x, y, radius * lerp(ringIndex / 3, 1, progress));
    return;
  }
  if (isMergedBlast(blast, blastCount)) return;
  if (terrainEffect === 'remove') {
    setStyle(drawList, mixColors(FLASH_COLOR, EMBER_COLOR, progress ** 3), 1, 1, 0.15);
    drawDot(drawList, x, y, radius);
    drawFireball(drawList, x, y, radius, progress * BLAST_TICKS * TICK_SECONDS, 0);
    setStyle(drawList, 0xfffbe0, (2 - 3 * progress) / blastCount, 1, 0.4);
    drawDot(drawList, x, y, radius * 0.8 * (1 - progress));
    setStyle(drawList, ITEM_STYLES[payload].color, 1 - progress);
    drawArc(drawList, x, y, radius * (1 + progress));
  }
  setStyle(drawList, FIRE_COLOR, (terrainEffect === 'keep' ? 0.15 : 0.5 - 0.1 * progress) / blastCount);
  drawLight(drawList, x, y, radius * 4.6);
}

function isMergedBlast({ payload }: Blast, blastCount: number): boolean {
  const { terrainEffect, damage } = PAYLOADS[payload];
  return !terrainEffect && damage > 0 && (blastCount > 1 || isSubmunition(payload));
}

/** Draws concurrent blasts layer by layer, so that they merge into one shape without flickering inner edges. */
export function drawMergedBlasts(drawList: DrawList, blasts: Blast[], interpolationAlpha: number): void {
  for (let layerIndex = 0; layerIndex < SALVO_LAYER_COLORS.length; layerIndex++) {
    setStyle(
      drawList,
      SALVO_LAYER_COLORS[layerIndex],
      1,
      1,
      getFireGlow(drawList, layerIndex / SALVO_LAYER_COLORS.length),
    );
    for (let i = 0; i < blasts.length; i++) {
      const { x, y, radius, ageTicks } = blasts[i];
      if (!isMergedBlast(blasts[i], blasts.length)) continue;
      const layerRadius = getBlastRadius(radius, ageTicks + interpolationAlpha) * SALVO_LAYER_SCALES[layerIndex];
      for (let circleIndex = 0; circleIndex < CIRCLES_PER_BLAST; circleIndex++) {
        const angle = x + (2 * Math.PI * circleIndex) / CIRCLES_PER_BLAST;
        const circleRadius = layerRadius * (0.52 + 0.16 * RANDOM_TABLE[(x + circleIndex) & 255]);
        const circleX = x + Math.cos(angle) * 0.48 * layerRadius;
        const circleY = y + Math.sin(angle) * 0.48 * layerRadius - 0.1 * layerIndex * layerRadius;
        drawDot(drawList, circleX, circleY, circleRadius);
      }
    }
  }
}
