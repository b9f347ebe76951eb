import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { findMinBy } from '../../../../../core/math/arrays.ts';
import { getDistance, type Point } from '../../../../../core/math/geometry.ts';
import { getNudgeDirection, nudgePoint } from '../../../../../engine/editor/keyboard-nudge.ts';
import { toSvgPoint } from '../../../../../engine/editor/pointer-mapping.ts';
import { type CustomWell, MAX_COORDINATE_UNITS, validateWell } from '../../../rules/levels/custom-well.ts';
import { getLaneCount, PIT_SCALE } from '../../../rules/well-geometry.ts';
import { getCorner } from '../../projection.ts';
import { getHandlePoint, PIT_HANDLE_INDEX } from './well-edits.ts';

const HALF_SIZE_UNITS = MAX_COORDINATE_UNITS + 20;
const THUMBNAIL_MARGIN_UNITS = 20;
export const NUDGE_UNITS = 4;

interface WellPreviewProps {
  well: CustomWell;
  selectedHandleIndex: number;
  invalidLaneIndex?: number;
  onSelect(handleIndex: number): void;
  /** Called at the start of a drag or key press, so that all of its moves form one undo step. */
  onMoveStart(): void;
  onMove(handleIndex: number, target: Point): void;
}

function toViewBox(halfSizeUnits: number): string {
  return [-1, -1, 2, 2].map((factor) => factor * halfSizeUnits).join(' ');
}

function toHandleStyle({ x, y }: Point): { left: string; top: string } {
  const toPercentage = (coordinate: number): string => `${50 + (50 * coordinate) / HALF_SIZE_UNITS}%`;
  return { left: toPercentage(x), top: toPercentage(y) };
}

function LaneShape({ well, laneIndex, isInvalid }: { well: CustomWell; laneIndex: number; isInvalid: boolean }): VNode {
  const { pit } = well;
  const [startCorner, endCorner] = [getCorner(well, laneIndex), getCorner(well, laneIndex + 1)];
  const projectToPit = ({ x, y }: Point): Point => ({ x: pit.x + x * PIT_SCALE, y: pit.y + y * PIT_SCALE });
  const points = [startCorner, endCorner, projectToPit(endCorner), projectToPit(startCorner)]
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
  return (
    <g class={isInvalid ? 'invalid' : undefined}>
      <polygon points={points} />
      <line x1={startCorner.x} y1={startCorner.y} x2={endCorner.x} y2={endCorner.y} />
      <text
        x={0.42 * (startCorner.x + endCorner.x) + 0.19 * pit.x}
        y={0.42 * (startCorner.y + endCorner.y) + 0.19 * pit.y}
      >
        {laneIndex + 1}
      </text>
    </g>
  );
}

function renderLanes(well: CustomWell, invalidLaneIndex: number | undefined): VNode[] {
  return Array.from({ length: getLaneCount(well) }, (_, laneIndex) => (
    <LaneShape key={laneIndex} well={well} laneIndex={laneIndex} isInvalid={laneIndex === invalidLaneIndex} />
  ));
}

export function WellThumbnail({ content: well }: { content: CustomWell }): VNode {
  const halfSizeUnits =
    Math.max(...well.corners.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)])) + THUMBNAIL_MARGIN_UNITS;
  return (
    <svg class="well-shape well-thumbnail" viewBox={toViewBox(halfSizeUnits)} aria-hidden="true">
      {renderLanes(well, validateWell(well)?.laneIndex)}
    </svg>
  );
}

/** Shows `well` in perspective, with a draggable handle on each corner and on the pit. */
export function WellPreview({
  well,
  selectedHandleIndex,
  invalidLaneIndex,
  onSelect,
  onMoveStart,
  onMove,
}: WellPreviewProps): VNode {
  const svgRef = useRef<SVGSVGElement>(null);
  const dragRef = useRef({ handle: 0, offsetX: 0, offsetY: 0 });
  const handleIndices = [...well.corners.keys(), PIT_HANDLE_INDEX];

  // The buttons of adjacent handles overlap on a phone, so a press takes the nearest handle and not the topmost button.
  const handlePointerDown = (event: PointerEvent): void => {
    const pressPoint = toSvgPoint(svgRef.current as SVGSVGElement, event);
    const handleIndex =
      findMinBy(handleIndices, (candidateIndex) => getDistance(getHandlePoint(well, candidateIndex), pressPoint)) ?? 0;
    const { x, y } = getHandlePoint(well, handleIndex);
    dragRef.current = { handle: handleIndex, offsetX: x - pressPoint.x, offsetY: y - pressPoint.y };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    onSelect(handleIndex);
    onMoveStart();
  };

  const handlePointerMove = (event: PointerEvent): void => {
    if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    const { handle, offsetX, offsetY } = dragRef.current;
    const { x, y } = toSvgPoint(svgRef.current as SVGSVGElement, event);
    onMove(handle, { x: x + offsetX, y: y + offsetY });
  };

  const handleKeyDown = (handleIndex: number, event: KeyboardEvent): void => {
    const direction = getNudgeDirection(event);
    if (!direction) return;
    event.preventDefault();
    // The shell would otherwise use the arrow key to move the focus.
    event.stopPropagation();
    if (!event.repeat) onMoveStart();
    onMove(handleIndex, nudgePoint(getHandlePoint(well, handleIndex), direction, NUDGE_UNITS));
  };

  return (
    <div class="well-preview">
      <svg ref={svgRef} class="well-shape" viewBox={toViewBox(HALF_SIZE_UNITS)} aria-hidden="true">
        {renderLanes(well, invalidLaneIndex)}
      </svg>
      {handleIndices.map((handleIndex) => (
        <button
          key={handleIndex}
          type="button"
          class={handleIndex === PIT_HANDLE_INDEX ? 'handle pit' : 'handle'}
          aria-label={handleIndex === PIT_HANDLE_INDEX ? 'Pit' : `Point ${handleIndex + 1}`}
          aria-pressed={handleIndex === selectedHandleIndex}
          style={toHandleStyle(getHandlePoint(well, handleIndex))}
          onClick={(event) => event.detail === 0 && onSelect(handleIndex)}
          onPointerDown={handlePointerDown}
          onPointerMove={handlePointerMove}
          onKeyDown={(event) => handleKeyDown(handleIndex, event)}
        />
      ))}
    </div>
  );
}
