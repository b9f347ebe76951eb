import type { VNode } from 'preact';
import { activeDevice } from '../../engine/input/button-state.ts';
import { MAX_NAME_LENGTH } from '../../net/player-name.ts';
import { settings } from '../storage/settings.ts';

export function NameField({ label }: { label: string }): VNode {
  return (
    <label>
      {label}
      <input
        defaultValue={settings.value.name}
        maxLength={MAX_NAME_LENGTH}
        placeholder="Player"
        autocomplete="off"
        spellcheck={false}
      />
      {activeDevice.value === 'pad' && <small>Press A here to spell it</small>}
    </label>
  );
}
