import type { Options } from '../../core/simulation/rules.ts';
import type { GameDefinition } from '../game-definition.ts';
import { getBoundActions, getSeatKeys, getTouchLayout } from './bindings.ts';
import { keyboardLayout } from './button-state.ts';
import type { Device } from './controls.ts';

const KEY_LABELS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Comma: ',',
  Period: '.',
};

/** Returns the label of the physical key `code` in the player's keyboard layout. */
export function getKeyLabel(code: string): string {
  return keyboardLayout.value[code] ?? KEY_LABELS[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/, '');
}

/** Returns the label of the key or button bound to `actionName` on `device`. */
export function getActionLabel(
  gameId: string,
  game: GameDefinition,
  options: Options,
  actionName: string,
  device: Device,
): string {
  const actions = getBoundActions(gameId, game);
  const action = actions[actionName];
  if (!action) return actionName;
  if (device === 'pad' && action.pad[0]) return action.pad[0];
  if (device === 'mouse' && action.mouse !== undefined) return action.mouse === 0 ? 'Click' : 'Right click';
  const button =
    device === 'touch' &&
    getTouchLayout(game, options).buttons.find((touchButton) => touchButton.action === actionName);
  if (button) return button.label;
  const [keyCode] = getPlayerCount(options) > 1 && !game.isHotSeat ? getSeatKeys(actions, actionName, 0) : action.keys;
  return keyCode ? getKeyLabel(keyCode) : action.label;
}

export function getPlayerCount(options: Options): number {
  return Number((options as { players?: unknown }).players) || 1;
}
