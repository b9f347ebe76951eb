import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../../../core/math/geometry.ts';
import type { EditorProps } from '../../../../../engine/editor/creation-kind.ts';
import {
  canUndo,
  type HistoryCommand,
  recordUndoPoint,
  redoEdit,
  undoEdit,
} from '../../../../../engine/editor/undo-history.ts';
import { useHistoryShortcuts } from '../../../../../engine/editor/use-history-shortcuts.ts';
import type { GamepadButtonName } from '../../../../../engine/input/controls.ts';
import { NO_INDEX } from '../../../rules/state.ts';
import type { MapContent } from '../../map-content.ts';
import { EditorField } from './editor-field.tsx';
import { KitPanel } from './kit-panel.tsx';
import { MapStatus } from './map-status.tsx';
import { getPlacements, replacePlacement } from './placement-edits.ts';
import { PlacementPanel } from './placement-panel.tsx';
import { BRUSH_RADIUS_RANGE_PX, TOOLS_BY_MODE } from './tools.ts';
import { WorldPanel } from './world-panel.tsx';

const DEFAULT_BRUSH_RADIUS_PX = 20;
const UNDO_ICON_PATH = 'M9 4L4 9l5 5M4 9h10a5.500 5.500 0 0 1 0 11h-4';
const REDO_ICON_PATH = 'M15 4l5 5-5 5M20 9H10a5.500 5.500 0 0 0 0 11h4';

/** Runs the command of a key's `code`, unless a modifier is held or a field has the focus. */
function useShortcuts(commandsByCode: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const handleKeyDown = ({ code, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void => {
      if (ctrlKey || metaKey || altKey || (target as Element).matches('input:not([type=range]), select')) return;
      commandsByCode[code]?.();
    };
    addEventListener('keydown', handleKeyDown);
    return () => removeEventListener('keydown', handleKeyDown);
  });
}

function ButtonContent({ iconPath, label }: { iconPath: string; label: string }): VNode {
  return (
    <>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={iconPath} />
      </svg>
      {label}
    </>
  );
}

export function MapEditor({ content, history, records, onChange }: EditorProps<MapContent>): VNode {
  const tools = TOOLS_BY_MODE[content.mode];
  const editorRef = useRef<HTMLDivElement>(null);
  const [toolIndex, setToolIndex] = useState(0);
  const [brushRadiusPx, setBrushRadiusPx] = useState(DEFAULT_BRUSH_RADIUS_PX);
  const [selectedIndex, setSelectedIndex] = useState(NO_INDEX);
  // The result of a drag in progress. `previewMap` is committed as one undo step when the drag ends.
  const [previewMap, setPreviewMap] = useState<MapContent | null>(null);
  const map = previewMap ?? content;
  const tool = tools[toolIndex];
  const hasSelection = selectedIndex !== NO_INDEX && selectedIndex < getPlacements(map).length;

  const commitMap = (changedMap: MapContent): void => {
    setPreviewMap(null);
    if (JSON.stringify(changedMap) === JSON.stringify(content)) return;
    recordUndoPoint(history, content);
    onChange(changedMap);
  };
  const runHistoryCommand = (command: HistoryCommand): void => {
    const restoredMap = !previewMap && (command === 'undo' ? undoEdit : redoEdit)(history, content);
    if (restoredMap) onChange(restoredMap);
  };
  const removeSelection = (): void => {
    if (!hasSelection || previewMap) return;
    commitMap(replacePlacement(content, selectedIndex));
    setSelectedIndex(NO_INDEX);
    editorRef.current?.querySelector<HTMLElement>('.field-viewport')?.focus();
  };
  const stepBrushRadius = (stepCount: number): void => {
    const { min, max, step } = BRUSH_RADIUS_RANGE_PX;
    setBrushRadiusPx((radiusPx) => clamp(radiusPx + stepCount * step, min, max));
  };
  const gamepadCommands: Partial<Record<GamepadButtonName, () => void>> = {
    X: () => runHistoryCommand('undo'),
    Y: () => setToolIndex((toolIndex + 1) % tools.length),
    LT: () => stepBrushRadius(-1),
    RT: () => stepBrushRadius(1),
  };
  useHistoryShortcuts(runHistoryCommand);
  useShortcuts({
    ...Object.fromEntries(tools.map((_, i) => [`Digit${i + 1}`, () => setToolIndex(i)])),
    BracketLeft: () => stepBrushRadius(-1),
    BracketRight: () => stepBrushRadius(1),
    Delete: removeSelection,
    Backspace: removeSelection,
  });

  return (
    <div class="map-editor" ref={editorRef}>
      <div class="field-column">
        <fieldset class="tool-bar" aria-label="Tools">
          {tools.map((candidateTool, i) => (
            <button
              key={candidateTool.label}
              type="button"
              title={`${candidateTool.label} (${i + 1})`}
              aria-pressed={i === toolIndex}
              onClick={() => setToolIndex(i)}
            >
              <ButtonContent {...candidateTool} />
            </button>
          ))}
          <div class="tool-options">
            <button type="button" aria-disabled={!canUndo(history, content)} onClick={() => runHistoryCommand('undo')}>
              <ButtonContent iconPath={UNDO_ICON_PATH} label="Undo" />
            </button>
            <button
              type="button"
              aria-disabled={history.redoStack.length === 0}
              onClick={() => runHistoryCommand('redo')}
            >
              <ButtonContent iconPath={REDO_ICON_PATH} label="Redo" />
            </button>
            <label>
              Size
              <input
                type="range"
                {...BRUSH_RADIUS_RANGE_PX}
                value={brushRadiusPx}
                onInput={({ currentTarget }) => setBrushRadiusPx(currentTarget.valueAsNumber)}
              />
            </label>
          </div>
        </fieldset>
        <EditorField
          {...{ map, tool, brushRadiusPx, selectedIndex }}
          onSelect={(placementIndex) => setSelectedIndex(placementIndex ?? NO_INDEX)}
          onPreview={setPreviewMap}
          onCommit={commitMap}
          onGamepadButton={(buttonName) => gamepadCommands[buttonName]?.()}
        />
        <div class="field-footer">
          {hasSelection ? (
            <PlacementPanel map={map} placementIndex={selectedIndex} onCommit={commitMap} onRemove={removeSelection} />
          ) : (
            <p>{tool.hint}</p>
          )}
        </div>
      </div>
      <div class="side-column">
        <MapStatus map={content} records={records} />
        <WorldPanel map={map} onPreview={setPreviewMap} onCommit={commitMap} />
      </div>
      <KitPanel map={content} onCommit={commitMap} />
    </div>
  );
}
