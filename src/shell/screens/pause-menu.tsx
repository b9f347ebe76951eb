import type { VNode } from 'preact';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { endRun, leaveRun, restartRun, resumeRun } from '../session/lifecycle.ts';
import type { MenuProps } from './menu-props.ts';

const SAVE_STATUS_TEXTS = {
  saving: 'Saving…',
  saved: 'Saved on this device.',
  failed: 'Not saved: this browser’s storage is full or blocked.',
};

export function PauseMenu({ session, onOpenSubpage }: MenuProps): VNode {
  const saveStatus = session.persistence?.autosave?.status.value;
  return (
    <Dialog title="Paused">
      <div class="stack">
        <Button isPrimary onPress={() => resumeRun(session)}>
          Resume
        </Button>
        <Button onPress={() => restartRun(session)}>
          Restart <small>ends this run</small>
        </Button>
        <Button onPress={() => onOpenSubpage('help')}>How to play</Button>
        <Button onPress={() => onOpenSubpage('settings')}>Settings</Button>
        {saveStatus && <Button onPress={() => leaveRun(session)}>Save for later</Button>}
        <Button onPress={() => endRun(session)}>
          Quit <small>ends this run</small>
        </Button>
      </div>
      {saveStatus && (
        <p class="secondary-text" role="status">
          {SAVE_STATUS_TEXTS[saveStatus]}
        </p>
      )}
    </Dialog>
  );
}
