import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EditorProps } from '../../../../../engine/editor/creation-kind.ts';
import {
  canUndo,
  type HistoryCommand,
  recordUndoPoint,
  redoEdit,
  undoEdit,
} from '../../../../../engine/editor/undo-history.ts';
import { useHistoryShortcuts } from '../../../../../engine/editor/use-history-shortcuts.ts';
import { type CustomWell, validateWell } from '../../../rules/levels/custom-well.ts';
import { getLaneCount } from '../../../rules/well-geometry.ts';
import { EnemyTools, NudgeTools, ShapeTools } from './edit-tools.tsx';
import { moveHandle } from './well-edits.ts';
import { WellPreview } from './well-preview.tsx';

export function describeWell(well: CustomWell): string {
  return `${getLaneCount(well)} lanes, ${well.open ? 'open' : 'closed'}`;
}

export function WellEditor({ content: well, history, onChange }: EditorProps<CustomWell>): VNode {
  const [lastSelectedHandleIndex, selectHandle] = useState(0);
  const selectedHandleIndex = Math.min(lastSelectedHandleIndex, well.corners.length - 1);
  const error = validateWell(well);

  const applyEdit = (editedWell: CustomWell): void => {
    recordUndoPoint(history, well);
    onChange(editedWell);
  };
  const applyHistoryCommand = (command: HistoryCommand): void => {
    const restoredWell = (command === 'undo' ? undoEdit : redoEdit)(history, well);
    if (restoredWell) onChange(restoredWell);
  };
  useHistoryShortcuts(applyHistoryCommand);

  const toolProps = { well, selectedHandleIndex, onSelect: selectHandle, onEdit: applyEdit };
  return (
    <div class="well-editor">
      <WellPreview
        well={well}
        selectedHandleIndex={selectedHandleIndex}
        invalidLaneIndex={error?.laneIndex}
        onSelect={selectHandle}
        onMoveStart={() => recordUndoPoint(history, well)}
        onMove={(handleIndex, targetPoint) => onChange(moveHandle(well, handleIndex, targetPoint))}
      />
      <div class="well-tools">
        <p role="status" class={error && 'invalid'}>
          {error ? `Cannot be played. ${error.message}.` : `Ready to play: ${describeWell(well)}.`}
        </p>
        <div class="well-row">
          <button type="button" disabled={!canUndo(history, well)} onClick={() => applyHistoryCommand('undo')}>
            Undo
          </button>
          <button type="button" disabled={history.redoStack.length === 0} onClick={() => applyHistoryCommand('redo')}>
            Redo
          </button>
        </div>
        <NudgeTools {...toolProps} />
        <ShapeTools {...toolProps} />
        <EnemyTools {...toolProps} />
      </div>
    </div>
  );
}
