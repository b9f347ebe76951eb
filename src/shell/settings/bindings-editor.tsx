import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameDefinition } from '../../engine/game-definition.ts';
import { getBoundActions, getSeatKeys } from '../../engine/input/bindings.ts';
import type { Action } from '../../engine/input/controls.ts';
import { getKeyLabel } from '../../engine/input/labels.ts';
import type { Binding } from '../../engine/preferences.ts';
import { Button } from '../components/button.tsx';
import { gamepadCapture } from '../navigation/menu-gamepad.ts';
import { settings, updateSettings } from '../storage/settings.ts';

type BindingColumn = keyof Binding;

const COLUMN_LABELS: Record<BindingColumn, string> = { keys: 'Key', secondKeys: 'Player 2', pad: 'Pad' };
const MAX_LABELS_PER_CELL = 2;
/** Key codes that the browser, the operating system or the menus use. */
const RESERVED_KEY_PATTERN = /^(Escape|Tab|Control|Alt|Meta|CapsLock|F\d|$)/;

/**
 * Binds `control` to the action `name`. Any other action loses `control`, and receives the previous control of `name`
 * if it has none left.
 */
function computeBindingChanges(
  actions: Record<string, Action>,
  name: string,
  column: BindingColumn,
  control: string,
): Record<string, Binding> {
  const changes: Record<string, Record<string, string[]>> = {};
  const previousControls = actions[name][column]?.filter((candidate) => candidate !== control).slice(0, 1) ?? [];
  for (const [otherName, action] of Object.entries(actions)) {
    // In single-player modes `secondKeys` also control player 1, so binding one of them does not conflict with `keys`.
    for (const conflictColumn of column === 'keys' ? (['keys', 'secondKeys'] as const) : [column]) {
      const controls: string[] = action[conflictColumn] ?? [];
      if (!controls.includes(control)) continue;
      changes[otherName] = {
        ...changes[otherName],
        [conflictColumn]:
          controls.length > 1 ? controls.filter((candidate) => candidate !== control) : previousControls,
      };
    }
  }
  changes[name] = { ...changes[name], [column]: [control] };
  return changes;
}

/**
 * Describes, by action name, the keys that player 2's bindings take from player 1 in a two-player game. A key that the
 * game's defaults give to both is no conflict: it is player 1's alternative for solo play.
 */
function describeKeyConflicts(
  actions: Record<string, Action>,
  defaultActions: Record<string, Action>,
): Map<string, string> {
  const conflicts = new Map<string, string>();
  for (const [name, { keys, label }] of Object.entries(actions)) {
    const seatKeys = getSeatKeys(actions, name, 0);
    const isSharedByDefault = (key: string): boolean =>
      defaultActions[name].keys.includes(key) && !getSeatKeys(defaultActions, name, 0).includes(key);
    const lostKey = keys.find((key) => !seatKeys.includes(key) && !isSharedByDefault(key));
    if (lostKey)
      conflicts.set(
        name,
        `With two players, ${getKeyLabel(lostKey)} is player 2’s key, and is not player 1’s ${label}.`,
      );
  }
  return conflicts;
}

export function BindingsEditor({ gameId, game }: { gameId: string; game: GameDefinition }): VNode {
  const actions = getBoundActions(gameId, game);
  const [captureTarget, setCaptureTarget] = useState<{ name: string; column: BindingColumn } | null>(null);
  const [statusText, setStatusText] = useState('');
  const conflicts = describeKeyConflicts(actions, game.actions);
  const columns = (Object.keys(COLUMN_LABELS) as BindingColumn[]).filter((column) =>
    Object.values(actions).some((action) => action[column]),
  );

  const saveBindings = (bindings: Record<string, Binding>): void =>
    updateSettings({ bindings: { ...settings.value.bindings, [gameId]: bindings } });

  useLayoutEffect(() => {
    if (!captureTarget) return;
    const { name, column } = captureTarget;
    const finishCapture = (control: string | false): void => {
      setCaptureTarget(null);
      setStatusText(
        control ? `${actions[name].label} is now ${getControlLabel(column, control)}.` : 'Nothing changed.',
      );
      if (!control) return;
      const bindings = { ...settings.value.bindings[gameId] };
      for (const [actionName, change] of Object.entries(computeBindingChanges(actions, name, column, control)))
        bindings[actionName] = { ...bindings[actionName], ...change };
      saveBindings(bindings);
    };
    const handleKeyDown = (event: KeyboardEvent): void => {
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) finishCapture(column !== 'pad' && !RESERVED_KEY_PATTERN.test(event.code) && event.code);
    };
    const abortController = new AbortController();
    addEventListener('keydown', handleKeyDown, { capture: true, signal: abortController.signal });
    addEventListener('pointerdown', () => finishCapture(false), { signal: abortController.signal });
    gamepadCapture.onButtonPress = (button) => finishCapture(column === 'pad' && button !== 'Start' && button);
    return () => {
      abortController.abort();
      gamepadCapture.onButtonPress = null;
    };
  }, [captureTarget]);

  const renderCell = (name: string, column: BindingColumn): VNode => {
    const isCapturing = captureTarget?.name === name && captureTarget.column === column;
    const controlLabels = new Set(actions[name][column]?.map((control) => getControlLabel(column, control)));
    const hasConflict = column === 'keys' && conflicts.has(name);
    const cellText = isCapturing ? 'Press…' : [...controlLabels].slice(0, MAX_LABELS_PER_CELL).join(', ') || 'None';
    const startCapture = (): void => {
      setCaptureTarget({ name, column });
      setStatusText(column === 'pad' ? 'Press a gamepad button. Start cancels.' : 'Press a key. Escape cancels.');
    };
    return (
      <td key={column}>
        <button
          type="button"
          aria-label={`${actions[name].label}, ${COLUMN_LABELS[column]}: ${cellText}${hasConflict ? ', conflict' : ''}`}
          class={hasConflict ? 'conflict' : undefined}
          aria-pressed={isCapturing}
          onClick={startCapture}
        >
          {hasConflict ? `! ${cellText}` : cellText}
        </button>
      </td>
    );
  };

  return (
    <>
      <table class="bindings-table">
        <thead>
          <tr>
            <th>Action</th>
            {columns.map((column) => (
              <th key={column}>{COLUMN_LABELS[column]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(actions).map(([name, { label }]) => (
            <tr key={name}>
              <th scope="row">{label}</th>
              {columns.map((column) => renderCell(name, column))}
            </tr>
          ))}
        </tbody>
      </table>
      {[...conflicts].map(([name, message]) => (
        <p key={name} class="secondary-text conflict" role="alert">
          {message}
        </p>
      ))}
      <p class="secondary-text" role="status">
        {statusText || 'Choose a key or a button to change it.'}
      </p>
      <Button
        onPress={() => {
          saveBindings({});
          setStatusText('The keys and buttons are the game’s own again.');
        }}
      >
        Reset keys and buttons
      </Button>
    </>
  );
}

function getControlLabel(column: BindingColumn, control: string): string {
  return column === 'pad' ? control : getKeyLabel(control);
}
