import { getDistance } from '../../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import { WHITE } from '../../../../../engine/graphics/color.ts';
import { addCommand, type DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawLight, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { COURSES } from '../../../rules/modes/overdrive/bonus-round.ts';
import type { BonusRound, State } from '../../../rules/state.ts';
import { DEPTH_Z } from '../../../rules/well-geometry.ts';
import { drawRimEdge } from '../../draw/lanes.ts';
import { createStarOutline } from '../../draw/sprites.ts';
import { showHint } from '../../hints.ts';
import { PICKUP_MINT } from '../../palette.ts';
import { addProjectedPoint, getScaleAtDepth, interpolateZ, projectPoint } from '../../projection.ts';
import type { ViewState } from '../../view-state.ts';

const TARGET_OUTLINE = createStarOutline(5, 0.45);
const RING_OUTLINE = createStarOutline(12, 1);

const BONUS_ROUND_HINTS: Record<BonusRound['kind'], string> = {
  rings: 'Be inside each ring as it reaches the rim',
  road: 'Stay on the road',
  targets: 'Shoot every star before it reaches the rim',
};

/** One miss ends a bonus round, so its hint is urgent. */
export function showBonusRoundHint(view: ViewState, { bonusRound }: State): void {
  if (bonusRound) showHint(view, BONUS_ROUND_HINTS[bonusRound.kind], true);
}

/** Draws the gates that are inside the well, and highlights the rim edges that pass the next gate. */
export function drawBonusCourse(
  drawList: DrawList,
  { projection }: ViewState,
  { kind, gates }: BonusRound,
  frame: FrameTiming,
): void {
  const { toleranceLaneCount, gapZ } = COURSES[kind];
  for (const [gateIndex, gate] of gates.entries()) {
    const z = interpolateZ(gate, frame);
    if (z - (kind === 'road' ? gapZ : 0) > DEPTH_Z) return;
    const scale = getScaleAtDepth(projection, z);
    const firstCornerIndex = gate.laneIndex - toleranceLaneCount;
    const lastCornerIndex = gate.laneIndex + toleranceLaneCount + 1;
    if (gateIndex === 0) {
      setStyle(drawList, PICKUP_MINT, 1, 2.5);
      for (let laneIndex = firstCornerIndex; laneIndex < lastCornerIndex; laneIndex++)
        drawRimEdge(drawList, projection, laneIndex);
    }
    if (kind === 'road') {
      const nearScale = getScaleAtDepth(projection, Math.max(0, z - gapZ));
      setStyle(drawList, PICKUP_MINT, (gates.length - gateIndex) % 2 ? 0.42 : 0.26, 1, 0.3);
      addCommand(drawList, 'fill');
      for (let cornerIndex = firstCornerIndex; cornerIndex <= lastCornerIndex; cornerIndex++)
        addProjectedPoint(drawList, projection, cornerIndex, nearScale);
      for (let cornerIndex = lastCornerIndex; cornerIndex >= firstCornerIndex; cornerIndex--)
        addProjectedPoint(drawList, projection, cornerIndex, scale);
      continue;
    }
    const startPoint = projectPoint(projection, firstCornerIndex, scale);
    const endPoint = projectPoint(projection, lastCornerIndex, scale);
    const { x, y } = projectPoint(projection, gate.laneIndex + 0.5, scale);
    const radius = getDistance(startPoint, endPoint) / 2;
    const angle = Math.atan2(endPoint.y - startPoint.y, endPoint.x - startPoint.x);
    setStyle(drawList, gateIndex === 0 ? WHITE : PICKUP_MINT, 1, 1.8, 1.3);
    if (kind === 'targets')
      drawShape(drawList, 'fill', TARGET_OUTLINE, x, y, 2 * frame.seconds + gate.laneIndex, 2 + 0.6 * radius);
    else
      for (const ringRadius of [radius, 0.88 * radius])
        drawShape(drawList, 'loop', RING_OUTLINE, x, y, angle, ringRadius, ringRadius / 2);
    setStyle(drawList, PICKUP_MINT, 0.2);
    drawLight(drawList, x, y, 1.5 * radius);
  }
}
