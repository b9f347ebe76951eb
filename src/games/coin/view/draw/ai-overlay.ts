import type { Point } from '../../../../core/math/geometry.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawLine, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../engine/graphics/text.ts';
import { CUSTOMER_TYPES } from '../../rules/customer-types.ts';
import { RADIUS_PX_PER_SIZE } from '../../rules/field.ts';
import {
  computeTargetScore,
  computeThreatScore,
  MIN_TARGET_SCORE,
  MIN_THREAT_SCORE,
  predictClosestApproach,
  predictIntercept,
} from '../../rules/pilot/prediction.ts';
import type { State } from '../../rules/state.ts';
import { SHIP_RADIUS_PX } from '../../rules/systems/ship.ts';
import { type CabinetLayout, toWorldPoint } from '../camera.ts';

export const THREAT_ORANGE = 0xff9933;
const ESCAPE_GREEN = 0x55ff66;
export const TARGET_YELLOW = 0xffff55;
const VELOCITY_SECONDS = 0.2;
const ESCAPE_VECTOR_PX = 50;

function drawVector(drawList: DrawList, layout: CabinetLayout, startPoint: Point, dx: number, dy: number): void {
  const { x, y } = toWorldPoint(layout, startPoint.x, startPoint.y);
  const delta = toWorldPoint(layout, dx, dy);
  drawLine(drawList, x, y, x + delta.x, y + delta.y);
}

/**
 * Draws the pilot AI's evaluation: threats with their hit circles, targets with their scores, and the escape vector.
 */
export function drawAiOverlay(
  drawList: DrawList,
  { phase, ship, rocks, customer }: State,
  layout: CabinetLayout,
): void {
  if (phase !== 'playing' || ship.wreckTicks > 0) return;
  for (const rock of rocks) {
    const approach = predictClosestApproach(ship, rock);
    if (computeThreatScore(rock, approach) > MIN_THREAT_SCORE) {
      setStyle(drawList, THREAT_ORANGE, 0.9, 1, 0.3);
      drawVector(drawList, layout, rock, rock.vx * VELOCITY_SECONDS, rock.vy * VELOCITY_SECONDS);
      const { x, y } = toWorldPoint(layout, rock.x, rock.y);
      drawArc(drawList, x, y, RADIUS_PX_PER_SIZE * rock.size + SHIP_RADIUS_PX);
    }
    const targetScore = computeTargetScore(rock, approach);
    const intercept = predictIntercept(ship, rock, CUSTOMER_TYPES[customer.typeId].shotPxPerSecond);
    if (targetScore <= MIN_TARGET_SCORE || intercept.seconds === 0) continue;
    const { x, y } = toWorldPoint(layout, intercept.x, intercept.y);
    setStyle(drawList, TARGET_YELLOW, 0.9, 1, 0.3);
    drawArc(drawList, x, y, 8);
    drawText(drawList, targetScore.toFixed(2), x + 13, y, 11 / drawList.camera.scale);
  }
  setStyle(drawList, ESCAPE_GREEN, 1, 2, 0.3);
  drawVector(
    drawList,
    layout,
    ship,
    customer.escapeDirection.x * ESCAPE_VECTOR_PX,
    customer.escapeDirection.y * ESCAPE_VECTOR_PX,
  );
}
