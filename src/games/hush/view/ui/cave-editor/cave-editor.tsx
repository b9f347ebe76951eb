import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ValidationError } from '../../../../../core/errors.ts';
import type { Point } from '../../../../../core/math/geometry.ts';
import { parseWithSchema } from '../../../../../core/validation.ts';
import type { EditorProps } from '../../../../../engine/editor/creation-kind.ts';
import { NUDGE_DIRECTIONS } from '../../../../../engine/editor/keyboard-nudge.ts';
import { type HistoryCommand, recordUndoPoint, redoEdit, undoEdit } from '../../../../../engine/editor/undo-history.ts';
import { useHistoryShortcuts } from '../../../../../engine/editor/use-history-shortcuts.ts';
import {
  GRID_SIZE_PX,
  getPieceGeometry,
  LEVEL_DEFINITION_SCHEMA,
  type LevelDefinition,
  PARAMETER_DEFAULTS,
  type Piece,
} from '../../../rules/levels/level-definition.ts';
import { checkCustomLevel } from '../../../rules/levels/reachability.ts';
import { CHAPTERS } from '../../../rules/levels/story/index.ts';
import { EditorCanvas, moveCursor } from './editor-canvas.tsx';
import { addPiece, createPiece, findPieceAt } from './editor-operations.ts';
import { ParameterFields } from './parameter-fields.tsx';
import {
  type AreaShape,
  type CaveTool,
  getToolBehavior,
  isPieceTool,
  SHAPE_INSTRUCTIONS,
  TOOL_GROUPS,
  TOOLS,
  type ToolGroup,
} from './tools.ts';

export function CaveEditor({ content: definition, history, onChange }: EditorProps<LevelDefinition>): VNode {
  const [tool, setTool] = useState<CaveTool>('floor');
  const [toolGroup, setToolGroup] = useState<ToolGroup>('Cave');
  /** The parameters that the current tool gives to a new piece. */
  const [templatePiece, setTemplatePiece] = useState<Piece>({ kind: 'floor', at: [] });
  /** The index of the piece that the `adjust` tool has selected, or -1. */
  const [selectedIndex, setSelectedIndex] = useState(-1);
  const [shape, setShape] = useState<AreaShape>('Box');
  const [points, setPoints] = useState<Point[]>([]);
  const [cursor, setCursor] = useState<Point>({ x: 400, y: 200 });
  const [solutionPath, setSolutionPath] = useState<Point[]>([]);
  const [zoom, setZoom] = useState(1);
  const [message, setMessage] = useState('');
  const isAreaTool = isPieceTool(tool) && getPieceGeometry(tool) === 'area';
  const isCircle = isAreaTool && shape === 'Round';
  const { pointCount, instruction } = getToolBehavior(tool, shape);

  const runCommand = (command: () => unknown): void => {
    try {
      const result = command();
      setMessage(typeof result === 'string' ? result : '');
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      setMessage(error.message);
    }
  };
  const saveDefinition = (updatedDefinition: LevelDefinition): void => {
    setPoints([]);
    setSolutionPath([]);
    onChange(updatedDefinition);
  };
  const applyEdit = (updatedDefinition: LevelDefinition): void => {
    const validatedDefinition = parseWithSchema('Invalid edit', LEVEL_DEFINITION_SCHEMA, updatedDefinition);
    recordUndoPoint(history, definition);
    saveDefinition(validatedDefinition);
  };
  /** While a piece is unfinished, either command removes its last point instead. */
  const applyHistoryCommand = (command: HistoryCommand): void => {
    setPoints(points.slice(0, -1));
    const restoredDefinition = points.length === 0 && (command === 'undo' ? undoEdit : redoEdit)(history, definition);
    setSelectedIndex(-1);
    if (restoredDefinition) saveDefinition(restoredDefinition);
  };
  useHistoryShortcuts(applyHistoryCommand);
  /** Applies the current tool at `point`, and returns the status message. */
  const applyTool = (point: Point): string => {
    setCursor(point);
    const positionText = `at ${point.x / GRID_SIZE_PX}, ${point.y / GRID_SIZE_PX}.`;
    if (tool === 'adjust') {
      const adjustablePieces = definition.pieces.filter(({ kind }) => PARAMETER_DEFAULTS[kind]);
      const piece = findPieceAt({ ...definition, pieces: adjustablePieces }, point);
      setSelectedIndex(piece ? definition.pieces.indexOf(piece) : -1);
      return `${piece ? `${TOOLS[piece.kind].label} selected` : 'Nothing to adjust'} ${positionText}`;
    }
    if (tool === 'erase') {
      const erasedPiece = findPieceAt(definition, point);
      if (erasedPiece) applyEdit({ ...definition, pieces: definition.pieces.filter((piece) => piece !== erasedPiece) });
      return `${erasedPiece ? TOOLS[erasedPiece.kind].label : 'Nothing'} erased ${positionText}`;
    }
    const isRepeated = points.at(-1)?.x === point.x && points.at(-1)?.y === point.y;
    const vertices = isRepeated ? points : [...points, point];
    if (vertices.length !== pointCount && !(isRepeated && vertices.length > 1)) {
      setPoints(vertices);
      return `Point ${vertices.length} ${positionText} ${instruction}`;
    }
    applyEdit(addPiece(definition, { ...templatePiece, ...createPiece(tool, vertices, isCircle) }));
    return `${TOOLS[tool].label} added ${positionText}`;
  };
  const checkLevel = (): string => {
    const { cave, path } = checkCustomLevel(definition);
    setSolutionPath(path);
    return `It can be finished, monsters and timers aside. Par is ${cave.parSeconds} s and a noise of ${cave.parNoise}.`;
  };
  const selectTool = (selectedTool: CaveTool, selectedShape: AreaShape): void => {
    if (selectedTool !== tool && isPieceTool(selectedTool)) setTemplatePiece({ kind: selectedTool, at: [] });
    setSelectedIndex(-1);
    setTool(selectedTool);
    setShape(selectedShape);
    setPoints([]);
  };
  const renderButton = (label: string, command: () => unknown, isPressed?: boolean): VNode => (
    <button key={label} type="button" aria-pressed={isPressed} onClick={() => runCommand(command)}>
      {label}
    </button>
  );
  const renderToolButtons = (group: ToolGroup | null): VNode[] =>
    (Object.keys(TOOLS) as CaveTool[])
      .filter((toolName) => TOOLS[toolName].group === group)
      .map((toolName) => renderButton(TOOLS[toolName].label, () => selectTool(toolName, shape), toolName === tool));
  const selectedPiece: Piece | undefined = definition.pieces[selectedIndex];

  return (
    <div class="hush-editor">
      <div class="button-row">
        {renderButton('Check', checkLevel)}
        {renderButton('Undo', () => applyHistoryCommand('undo'))}
        {renderButton('Redo', () => applyHistoryCommand('redo'))}
        {renderToolButtons(null)}
        {renderButton(`Zoom ${zoom}×`, () => setZoom((zoom % 3) + 1))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long message must be scrollable by keyboard */}
      <p class="secondary-text editor-status" role="status" tabIndex={0}>
        {message || `${TOOLS[tool].label}: ${TOOLS[tool].description} ${instruction}`}
      </p>
      <EditorCanvas
        {...{ definition, cursor, points, solutionPath, zoom }}
        draft={
          isPieceTool(tool) && points.length > 0 ? createPiece(tool, [...points, cursor], isCircle) : selectedPiece
        }
        onCursorMove={setCursor}
        onAddPoint={(point) => runCommand(() => applyTool(point))}
      />
      <div class="tool-palette">
        <fieldset class="button-row tool-groups" aria-label="Kind of tool">
          {TOOL_GROUPS.map((group) => renderButton(group, () => setToolGroup(group), group === toolGroup))}
        </fieldset>
        <fieldset class="button-row" aria-label="Tool">
          {renderToolButtons(toolGroup)}
        </fieldset>
        {isPieceTool(tool) && <ParameterFields piece={templatePiece} onChange={setTemplatePiece} />}
        {selectedPiece && (
          <ParameterFields
            piece={selectedPiece}
            onChange={(piece) => applyEdit({ ...definition, pieces: definition.pieces.with(selectedIndex, piece) })}
          />
        )}
        <fieldset class="button-row" aria-label="Shape" disabled={!isAreaTool}>
          {(Object.keys(SHAPE_INSTRUCTIONS) as AreaShape[]).map((shapeName) =>
            renderButton(shapeName, () => selectTool(tool, shapeName), shapeName === shape),
          )}
        </fieldset>
        <fieldset class="button-row" aria-label="Cursor">
          {NUDGE_DIRECTIONS.map((direction) =>
            renderButton(direction.label, () => setCursor(moveCursor(cursor, direction))),
          )}
          {renderButton('Place', () => applyTool(cursor))}
        </fieldset>
        <label>
          Acoustics
          <select
            value={definition.acoustics ?? 0}
            onChange={({ currentTarget }) => applyEdit({ ...definition, acoustics: Number(currentTarget.value) })}
          >
            {CHAPTERS.map(({ name }, chapterIndex) => (
              <option key={name} value={chapterIndex}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </div>
    </div>
  );
}
