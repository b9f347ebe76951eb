import { addCommand, addPoint, type DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { MonsterKind } from '../../../rules/modes/cave/tuning.ts';
import { BLACK, MAGENTA, RED, WHITE } from '../../palette.ts';

const STALKER_BODY_COLOR = 0xffd0e8;

interface MonsterShape {
  bodyRadiusPx: number;
  limbCount: number;
  limbLengthPx: number;
  bendRadians: number;
  /** The limbs fan out behind the monster over this angle. The default is a full circle. */
  spreadRadians?: number;
  /** A closed outline that points along the heading. */
  outline?: number[];
}

const MONSTER_SHAPES: Record<MonsterKind, MonsterShape> = {
  sleeper: { bodyRadiusPx: 6, limbCount: 11, limbLengthPx: 19, bendRadians: 0.3 },
  prowler: { bodyRadiusPx: 6, limbCount: 6, limbLengthPx: 27, bendRadians: 0.75 },
  screamer: { bodyRadiusPx: 10, limbCount: 18, limbLengthPx: 18, bendRadians: 0 },
  tracker: {
    bodyRadiusPx: 5,
    limbCount: 4,
    limbLengthPx: 19,
    bendRadians: 0.4,
    spreadRadians: 4.4,
    outline: [26, 0, 4, 7, -9, 5, -20, 0, -9, -5, 4, -7],
  },
  lurker: {
    bodyRadiusPx: 7,
    limbCount: 5,
    limbLengthPx: 34,
    bendRadians: 0.25,
    spreadRadians: 1.3,
    outline: [17, 6, 8, 0, 17, -6, 6, -11, -8, -7, -8, 7, 6, 11],
  },
  // The body resembles the exit sprite, and the limbs point inward.
  mimic: { bodyRadiusPx: 17, limbCount: 10, limbLengthPx: 6, bendRadians: 0 },
  stalker: {
    bodyRadiusPx: 7,
    limbCount: 4,
    limbLengthPx: 46,
    bendRadians: 0.55,
    spreadRadians: 5.4,
    outline: [14, 0, 5, 9, -3, 17, -10, 0, -3, -17, 5, -9],
  },
};

export interface MonsterPose {
  x: number;
  y: number;
  headingRadians: number;
  /** 0 for a sleeping monster and 1 for a hunting one. */
  aggression: number;
  timeSeconds: number;
}

export function drawMonster(drawList: DrawList, kind: MonsterKind, pose: MonsterPose, alpha = 1, scale = 1): void {
  const { x, y, headingRadians, aggression, timeSeconds } = pose;
  const { bodyRadiusPx, limbCount, limbLengthPx, bendRadians, spreadRadians, outline } = MONSTER_SHAPES[kind];
  const color = kind === 'stalker' ? MAGENTA : RED;
  setStyle(drawList, color, alpha * (0.2 + 0.3 * aggression));
  drawLight(drawList, x, y, scale * (21 + limbLengthPx + 26 * aggression));
  // The overlay layer has no bloom, which would otherwise blur the monster into its own rays.
  const { layer } = drawList;
  drawList.layer = drawList.overlayLayer;
  setStyle(drawList, BLACK, 0.85 * alpha);
  drawDot(drawList, x, y, 13 * scale);
  // The eye's vertical radius increases with `aggression`.
  setStyle(drawList, aggression > 0 ? WHITE : color, alpha);
  drawDot(drawList, x, y, 3.6 * scale, (0.8 + 1.8 * aggression) * scale);
  setStyle(drawList, BLACK, alpha * Math.ceil(aggression));
  drawDot(drawList, x, y, 1.1 * scale, 2.6 * scale);
  // `STALKER_BODY_COLOR` contrasts with the stalker's dense rays.
  setStyle(drawList, kind === 'stalker' ? STALKER_BODY_COLOR : color, alpha, kind === 'stalker' ? 2.4 : 1.6);
  if (outline) drawShape(drawList, 'loop', outline, x, y, headingRadians, scale);
  else drawArc(drawList, x, y, bodyRadiusPx * scale);
  for (let i = 0; i < limbCount; i++) {
    const jitter = Math.sin(timeSeconds * (4 + 14 * aggression) + i * 2.4);
    const spreadOffset = (i + 0.5) / limbCount - 0.5;
    const baseAngle = spreadRadians
      ? headingRadians + Math.PI + spreadRadians * spreadOffset
      : (2 * Math.PI * i) / limbCount;
    // With `spreadRadians`, `jointBendRadians` is mirrored about the heading.
    const jointBendRadians = spreadRadians ? -Math.sign(spreadOffset) * bendRadians : bendRadians;
    const limbRadiusPx = limbLengthPx * (0.8 + 0.5 * aggression) + 2 * jitter;
    addCommand(drawList, 'path');
    for (let jointIndex = 0; jointIndex < 3; jointIndex++) {
      const angle =
        baseAngle + (jointIndex === 1 ? jointBendRadians : 0) + (bendRadians ? 0.1 * jointIndex * jitter : 0);
      const radiusPx = scale * (bodyRadiusPx + ((limbRadiusPx - bodyRadiusPx) * jointIndex) / 2);
      addPoint(drawList, x + radiusPx * Math.cos(angle), y + radiusPx * Math.sin(angle));
    }
  }
  drawList.layer = layer;
}
