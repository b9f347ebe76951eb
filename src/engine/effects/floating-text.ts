import { filterInPlace } from '../../core/math/arrays.ts';
import { clamp } from '../../core/math/geometry.ts';
import type { DrawList } from '../graphics/draw-list.ts';
import { setStyle } from '../graphics/shapes.ts';
import { drawText, fitTextSize, MIN_TEXT_PX, measureText } from '../graphics/text.ts';
import { toWorldPoint } from '../graphics/transform.ts';
import type { Viewport } from '../graphics/viewport.ts';
import { addTimedEffect, type TimedEffect, updateTimedEffects } from './timed-effects.ts';

const MAX_LABEL_COUNT = 32;
const TEXT_LIFETIME_SECONDS = 1.2;
const SCORE_LIFETIME_SECONDS = 0.8;
const FADE_SECONDS = 0.3;
const EDGE_MARGIN_PX = 10;
/** All labels rise at one speed, so labels that start apart stay apart. */
const RISE_PX_PER_SECOND = 40;
/** The minimum distance between the centres of stacked labels, in cap heights. */
const LINE_HEIGHT = 1.5;
/** Scores merge if they overlap after this margin, in cap heights, is added. */
const MERGE_MARGIN = 4;

/** The centre and cap height are in world units. */
export interface FloatingTextStyle {
  x: number;
  y: number;
  size: number;
  color: number;
}

interface Label extends FloatingTextStyle {
  text: string;
  /** The sum shown by a score label; 0 for other labels. */
  points: number;
  /** Layout needs the camera, so positioning is deferred to the first draw. */
  isPositioned: boolean;
}

/** Labels that rise and fade. The runner updates and draws `ViewContext.floatingTexts`. */
export type FloatingTexts = TimedEffect<Label>[];

/** Shows `text`. The label is moved as needed to stay in the safe area and not overlap another. */
export function showFloatingText(labels: FloatingTexts, text: string, style: FloatingTextStyle): void {
  addTimedEffect<Label>(
    labels,
    { ...style, text, points: 0, isPositioned: false },
    TEXT_LIFETIME_SECONDS,
    MAX_LABEL_COUNT,
  );
}

/** Shows `points`, merged with nearby scores of the same colour into one sum whose size grows with its value. */
export function showFloatingScore(labels: FloatingTexts, points: number, style: FloatingTextStyle): void {
  const label = { ...style, text: String(points), points, isPositioned: false };
  filterInPlace(labels, (otherLabel) => {
    const shouldMerge =
      otherLabel.points > 0 &&
      otherLabel.color === style.color &&
      isOverlapping(label, otherLabel, MERGE_MARGIN * style.size);
    if (shouldMerge) label.points += otherLabel.points;
    return !shouldMerge;
  });
  label.text = String(label.points);
  label.size *= Math.max(1, Math.log10(label.points) / 2.8);
  addTimedEffect<Label>(labels, label, SCORE_LIFETIME_SECONDS, MAX_LABEL_COUNT);
}

/** Advances the labels by `elapsedSeconds` and positions new ones. Call after the camera is fitted. */
export function updateFloatingTexts(labels: FloatingTexts, viewport: Viewport, elapsedSeconds: number): void {
  const riseDistance = (RISE_PX_PER_SECOND * viewport.uiScale * elapsedSeconds) / viewport.camera.scale;
  updateTimedEffects(labels, elapsedSeconds);
  for (const label of labels) label.y -= riseDistance;
  for (const label of labels) if (!label.isPositioned) positionLabel(label, labels, viewport);
}

/** Requires the camera transform to be active. */
export function drawFloatingTexts(drawList: DrawList, labels: FloatingTexts): void {
  for (const { text, x, y, size, color, ageSeconds, durationSeconds } of labels) {
    setStyle(drawList, color, (durationSeconds - ageSeconds) / FADE_SECONDS, 1, 0.4);
    drawText(drawList, text, x, y, size, 'center');
  }
}

/** Clamps `label` to the safe area, then moves `label` toward the vertical centre until no other label overlaps. */
function positionLabel(label: Label, labels: Label[], { camera, safeArea }: Viewport): void {
  const minPoint = toWorldPoint(camera, safeArea.x + EDGE_MARGIN_PX, safeArea.y);
  const maxPoint = toWorldPoint(camera, safeArea.x + safeArea.width - EDGE_MARGIN_PX, safeArea.y + safeArea.height);
  label.size = fitTextSize(label.text, Math.max(label.size, MIN_TEXT_PX / camera.scale), maxPoint.x - minPoint.x);
  const halfWidth = measureText(label.text, label.size) / 2;
  label.x = clamp(label.x, minPoint.x + halfWidth, maxPoint.x - halfWidth);
  label.y = clamp(label.y, minPoint.y + label.size, maxPoint.y - label.size);
  const stepY = label.y > (minPoint.y + maxPoint.y) / 2 ? -label.size / 2 : label.size / 2;
  while (labels.some((otherLabel) => otherLabel.isPositioned && isOverlapping(label, otherLabel))) label.y += stepY;
  label.isPositioned = true;
}

function isOverlapping(firstLabel: Label, secondLabel: Label, margin = 0): boolean {
  const minDistanceY = (LINE_HEIGHT * (firstLabel.size + secondLabel.size)) / 2 + margin;
  const totalWidth = measureText(firstLabel.text, firstLabel.size) + measureText(secondLabel.text, secondLabel.size);
  return (
    Math.abs(firstLabel.y - secondLabel.y) < minDistanceY &&
    Math.abs(firstLabel.x - secondLabel.x) < (totalWidth + minDistanceY) / 2
  );
}
