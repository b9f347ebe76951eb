// The well editor's button groups.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../../../../core/math/geometry.ts';
import { NUDGE_DIRECTIONS, nudgePoint } from '../../../../../engine/editor/keyboard-nudge.ts';
import { ARCADE_ENEMY_KINDS } from '../../../rules/enemy-kinds.ts';
import { type CustomWell, MIN_LANE_COUNT } from '../../../rules/levels/custom-well.ts';
import { ARCADE_WELLS, OVERDRIVE_WELLS } from '../../../rules/levels/wells.ts';
import { getLaneCount, MAX_LANE_COUNT } from '../../../rules/well-geometry.ts';
import {
  addCorner,
  copyShape,
  getHandlePoint,
  moveHandle,
  PIT_HANDLE_INDEX,
  removeCorner,
  toggleEnemyKind,
  toggleWellOpen,
} from './well-edits.ts';
import { NUDGE_UNITS } from './well-preview.tsx';

/** The built-in wells that the editor can represent, which excludes those with lobes. */
const TEMPLATE_WELLS = [...new Set([...ARCADE_WELLS, ...OVERDRIVE_WELLS])].filter(({ lobe }) => !lobe);
const BUTTON_NUDGE_UNITS = 2 * NUDGE_UNITS;

interface ToolProps {
  well: CustomWell;
  selectedHandleIndex: number;
  onSelect(handleIndex: number): void;
  /** Replaces the well, as one undo step. */
  onEdit(well: CustomWell): void;
}

export function NudgeTools({ well, selectedHandleIndex, onSelect, onEdit }: ToolProps): VNode {
  const handleName = selectedHandleIndex === PIT_HANDLE_INDEX ? 'the pit' : `point ${selectedHandleIndex + 1}`;
  const nudgeSelection = (direction: Point): void =>
    onEdit(
      moveHandle(
        well,
        selectedHandleIndex,
        nudgePoint(getHandlePoint(well, selectedHandleIndex), direction, BUTTON_NUDGE_UNITS),
      ),
    );
  const nextHandleIndex = selectedHandleIndex + 1 < well.corners.length ? selectedHandleIndex + 1 : PIT_HANDLE_INDEX;
  return (
    <fieldset class="well-row">
      <legend>{`Drag a point or the pit, or nudge ${handleName}`}</legend>
      {NUDGE_DIRECTIONS.map((direction) => (
        <button
          key={direction.label}
          type="button"
          aria-label={`Nudge ${direction.label.toLowerCase()}`}
          onClick={() => nudgeSelection(direction)}
        >
          {direction.symbol}
        </button>
      ))}
      <button type="button" onClick={() => onSelect(nextHandleIndex)}>
        Next point
      </button>
    </fieldset>
  );
}

export function ShapeTools({ well, selectedHandleIndex, onSelect, onEdit }: ToolProps): VNode {
  const [templateIndex, setTemplateIndex] = useState(1);
  const laneCount = getLaneCount(well);
  const handleAddCorner = (): void => {
    const [editedWell, newCornerIndex] = addCorner(well);
    onEdit(editedWell);
    onSelect(newCornerIndex);
  };
  const handleToggleOpen = (): void => {
    onEdit(toggleWellOpen(well, selectedHandleIndex));
    onSelect(0);
  };
  const handleCopyTemplate = (): void => {
    onEdit(copyShape(well, TEMPLATE_WELLS[templateIndex]));
    setTemplateIndex((templateIndex + 1) % TEMPLATE_WELLS.length);
  };
  return (
    <fieldset class="well-row">
      <legend>Shape</legend>
      <button type="button" disabled={laneCount >= MAX_LANE_COUNT} onClick={handleAddCorner}>
        Add point
      </button>
      <button
        type="button"
        disabled={selectedHandleIndex === PIT_HANDLE_INDEX || laneCount <= MIN_LANE_COUNT}
        onClick={() => onEdit(removeCorner(well, selectedHandleIndex))}
      >
        Remove point
      </button>
      <button type="button" aria-pressed={well.open} onClick={handleToggleOpen}>
        Open ends
      </button>
      <button type="button" onClick={handleCopyTemplate}>
        {`Copy ${TEMPLATE_WELLS[templateIndex].name}`}
      </button>
    </fieldset>
  );
}

export function EnemyTools({ well, onEdit }: ToolProps): VNode {
  return (
    <fieldset class="well-row">
      <legend>Enemies</legend>
      {ARCADE_ENEMY_KINDS.map((kind) => (
        <button
          key={kind}
          type="button"
          aria-pressed={well.enemies.includes(kind)}
          onClick={() => onEdit(toggleEnemyKind(well, kind))}
        >
          {kind}
        </button>
      ))}
    </fieldset>
  );
}
