// The map preview, and the cursor shared by all input devices.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { clamp, type Point } from '../../../../../core/math/geometry.ts';
import { getNudgeDirection, nudgePoint } from '../../../../../engine/editor/keyboard-nudge.ts';
import { toSvgPoint } from '../../../../../engine/editor/pointer-mapping.ts';
import { activeDevice } from '../../../../../engine/input/button-state.ts';
import type { GamepadButtonName } from '../../../../../engine/input/controls.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../../rules/tuning.ts';
import { FIELD_BOUNDS } from '../../layout.ts';
import type { MapContent } from '../../map-content.ts';
import { MapPicture } from '../map-picture/map-picture.tsx';
import { FieldOverlay, MIN_HIT_RADIUS_PX } from './field-overlay.tsx';
import type { MapTool, ToolStroke } from './tools.ts';
import { useGamepadCursor } from './use-gamepad-cursor.ts';

const KEY_STEP_PX = 8;
const FINE_KEY_STEP_PX = 1;
const MIN_HIT_RADIUS_CSS_PX = 22;
const ZOOM_FACTOR = 2;
const VIEW_BOX = [FIELD_BOUNDS.x, FIELD_BOUNDS.y, FIELD_BOUNDS.width, FIELD_BOUNDS.height].join(' ');

const CURSOR_HELP = {
  keyboard: 'Arrows move · hold Space to use the tool · 1–8 tool · [ ] size · Esc leaves',
  pad: 'Stick moves · hold A to use the tool · Y next tool · X undo · LT, RT size · B leaves',
};

interface EditorFieldProps {
  map: MapContent;
  tool: MapTool;
  brushRadiusPx: number;
  selectedIndex: number;
  /** Called when a stroke begins, with the index of the dragged placement. */
  onSelect(placementIndex: number | undefined): void;
  /** Shows the unfinished stroke's `map`. */
  onPreview(map: MapContent): void;
  onCommit(map: MapContent): void;
  onGamepadButton(buttonName: GamepadButtonName): void;
}

function clampToField({ x, y }: Point): Point {
  return { x: clamp(x, 0, FIELD_WIDTH), y: clamp(y, FIELD_BOUNDS.y, FIELD_HEIGHT) };
}

export function EditorField(props: EditorFieldProps): VNode {
  const { map, tool, brushRadiusPx, selectedIndex, onSelect, onPreview, onCommit, onGamepadButton } = props;
  const svgRef = useRef<SVGSVGElement>(null);
  const strokeRef = useRef<ToolStroke>(null);
  // A ref, because several input events can arrive between two renders.
  const cursorRef = useRef<Point>({ x: FIELD_WIDTH / 2, y: FIELD_HEIGHT / 2 });
  const [visibleCursorPoint, setVisibleCursorPoint] = useState<Point | null>(null);
  // While true, arrow keys and sticks move the cursor instead of the focus.
  const [isCapturing, setIsCapturing] = useState(false);
  // The zoomed view's position, from 0 (left edge) to 1, or null without zoom.
  const [panFraction, setPanFraction] = useState<number | null>(null);

  const moveCursor = (point: Point): void => {
    cursorRef.current = clampToField(point);
    setVisibleCursorPoint(cursorRef.current);
    if (strokeRef.current) onPreview(strokeRef.current.extendStroke(cursorRef.current));
  };
  const nudgeCursor = (direction: Point, distancePx: number): void => {
    moveCursor(nudgePoint(cursorRef.current, direction, distancePx));
    if (panFraction !== null) setPanFraction(cursorRef.current.x / FIELD_WIDTH);
  };
  const beginStroke = (): void => {
    if (strokeRef.current) return;
    const unitsPerCssPx = FIELD_BOUNDS.width / (svgRef.current as SVGSVGElement).clientWidth;
    const hitRadiusPx = Math.max(MIN_HIT_RADIUS_PX, MIN_HIT_RADIUS_CSS_PX * unitsPerCssPx);
    strokeRef.current = tool.beginStroke({ map, point: cursorRef.current, brushRadiusPx, hitRadiusPx });
    onSelect(strokeRef.current.placementIndex);
    moveCursor(cursorRef.current);
  };
  const endStroke = (): void => {
    if (strokeRef.current) onCommit(strokeRef.current.extendStroke(cursorRef.current));
    strokeRef.current = null;
  };
  const setInputCapture = (shouldCapture: boolean): void => {
    endStroke();
    setIsCapturing(shouldCapture);
    setVisibleCursorPoint(shouldCapture ? cursorRef.current : null);
  };

  useGamepadCursor(isCapturing, {
    onMove: (offset) => nudgeCursor(offset, 1),
    onButtonDown: (buttonName) => (buttonName === 'A' ? beginStroke() : onGamepadButton(buttonName)),
    onButtonUp: (buttonName) => buttonName === 'A' && endStroke(),
  });

  const isConfirmKey = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';
  const handleKeyDown = (event: KeyboardEvent): void => {
    const direction = getNudgeDirection(event);
    const isCursorKey = isCapturing && (direction || event.key === 'Escape');
    if (!(isConfirmKey(event) || isCursorKey) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!isCapturing || event.key === 'Escape') setInputCapture(!isCapturing);
    // The shell sends a gamepad's presses as untrusted key events, and `useGamepadCursor` handles those presses.
    else if (!event.isTrusted) return;
    else if (direction) nudgeCursor(direction, event.shiftKey ? FINE_KEY_STEP_PX : KEY_STEP_PX);
    else if (!event.repeat) beginStroke();
  };
  const moveCursorToPointer = (event: PointerEvent): void => {
    if (event.isPrimary) moveCursor(toSvgPoint(svgRef.current as SVGSVGElement, event));
  };
  const handlePointerDown = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    svgRef.current?.setPointerCapture(event.pointerId);
    moveCursorToPointer(event);
    beginStroke();
  };

  const isGamepad = activeDevice.value === 'pad';
  const zoomStyle =
    panFraction === null
      ? undefined
      : { width: `${100 * ZOOM_FACTOR}%`, marginLeft: `${-100 * (ZOOM_FACTOR - 1) * panFraction}%` };
  return (
    <div class="editor-field">
      <div
        class="field-viewport"
        role="application"
        aria-label="Field"
        aria-describedby="field-help"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the field takes keyboard input
        tabIndex={0}
        onKeyDown={handleKeyDown}
        onKeyUp={(event) => isConfirmKey(event) && endStroke()}
        onBlur={() => setInputCapture(false)}
      >
        <div class="field-layers" style={zoomStyle}>
          <MapPicture map={map} />
          <svg
            ref={svgRef}
            viewBox={VIEW_BOX}
            aria-hidden="true"
            onPointerDown={handlePointerDown}
            onPointerMove={moveCursorToPointer}
            onPointerLeave={() => isCapturing || setVisibleCursorPoint(null)}
            onLostPointerCapture={({ isPrimary }) => isPrimary && endStroke()}
          >
            <FieldOverlay {...{ map, tool, brushRadiusPx, selectedIndex }} cursorPoint={visibleCursorPoint} />
          </svg>
        </div>
        <p id="field-help" class={isCapturing ? 'capturing' : undefined}>
          {isCapturing
            ? CURSOR_HELP[isGamepad ? 'pad' : 'keyboard']
            : `Press ${isGamepad ? 'A' : 'Enter'} to edit here`}
        </p>
      </div>
      <div class={panFraction === null ? 'zoom-bar' : 'zoom-bar zoomed'}>
        <button
          type="button"
          aria-pressed={panFraction !== null}
          onClick={() => setPanFraction(panFraction === null ? 0 : null)}
        >
          Zoom
        </button>
        {panFraction !== null && (
          <input
            type="range"
            aria-label="Part of the field"
            min={0}
            max={1}
            step={0.02}
            value={panFraction}
            onInput={({ currentTarget }) => setPanFraction(currentTarget.valueAsNumber)}
          />
        )}
      </div>
    </div>
  );
}
