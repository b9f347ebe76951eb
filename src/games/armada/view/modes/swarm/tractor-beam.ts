import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { BEAM_HALF_WIDTH, BEAM_WINDUP_TICKS } from '../../../rules/modes/swarm/capture.ts';
import { ICE_BLUE, POWER_COLORS } from '../../palette.ts';

const CONE_OUTLINE = [-0.2, 0, 0.2, 0, 1, 1, -1, 1];
const BEAM_BAND = [-1, 0, -0.5, 5, 0.5, 5, 1, 0];

export function drawTractorBeam(
  drawList: DrawList,
  x: number,
  topY: number,
  bottomY: number,
  stretchX: number,
  elapsedTicks: number,
): void {
  const extensionFraction = Math.min(1, elapsedTicks / BEAM_WINDUP_TICKS);
  const halfWidth = BEAM_HALF_WIDTH * stretchX;
  setStyle(drawList, POWER_COLORS.pierce, 0.16, 1, 0);
  drawShape(drawList, 'fill', CONE_OUTLINE, x, topY, 0, halfWidth, bottomY - topY);
  for (let i = 0; i < 9; i++) {
    const bandFraction = extensionFraction * ((i / 9 + 1 - ((elapsedTicks / 90) % 1)) % 1);
    setStyle(drawList, i % 2 ? ICE_BLUE : POWER_COLORS.shield, 0.4 + 0.5 * extensionFraction, 1, 0.8);
    drawShape(
      drawList,
      'path',
      BEAM_BAND,
      x,
      topY + bandFraction * (bottomY - topY),
      0,
      halfWidth * (0.2 + 0.8 * bandFraction),
      1.5,
    );
  }
}
