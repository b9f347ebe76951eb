import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { HAS_BACKEND } from '../../net/has-backend.ts';
import { Button } from '../components/button.tsx';
import { showErrorToast, showToast } from '../components/toast.tsx';
import { downloadTextFile } from '../sharing/download.ts';
import { getTodayUtc } from '../storage/daily-board.ts';
import { keyring } from '../storage/device-key.ts';
import { exportBackup } from './backup.ts';
import { activateDeviceKey } from './identity.ts';
import { importFile } from './import-file.ts';

async function downloadBackup(shouldIncludeIdentity: boolean): Promise<void> {
  try {
    const { text, missingParts } = await exportBackup(shouldIncludeIdentity);
    downloadTextFile(`phosphor-${getTodayUtc()}.json`, text);
    if (missingParts.length > 0)
      showToast(`The export is incomplete. These could not be read from storage: ${missingParts.join('; ')}.`);
  } catch (error) {
    showErrorToast(error, 'Nothing was exported.');
  }
}

function switchIdentity(key: string): void {
  showToast(
    activateDeviceKey(key)
      ? 'Switched. The world boards now show the entries of the other identity as yours.'
      : 'The identity could not be stored, because this browser’s storage is full or blocked.',
  );
}

export function BackupPanel(): VNode {
  const [shouldIncludeIdentity, setShouldIncludeIdentity] = useState(false);
  const [inactiveKey] = keyring.value.inactiveKeys;
  return (
    <>
      <p class="secondary-text">
        Everything is stored in this browser only, and some browsers erase it after a week away. An import adds to what
        is here.
      </p>
      {HAS_BACKEND && (
        <label>
          <span>
            Export my identity too{' '}
            <small>For your next device. Anyone with the file can use your board entries and room seats.</small>
          </span>
          <input
            type="checkbox"
            checked={shouldIncludeIdentity}
            onChange={() => setShouldIncludeIdentity(!shouldIncludeIdentity)}
          />
        </label>
      )}
      <div class="row">
        <Button onPress={() => downloadBackup(shouldIncludeIdentity)}>Export everything</Button>
        <ImportButton label="Import" />
        {inactiveKey && <Button onPress={() => switchIdentity(inactiveKey)}>Switch identity</Button>}
      </div>
    </>
  );
}

export function ImportButton({ label }: { label: string }): VNode {
  const fileInputRef = useRef<HTMLInputElement>(null);
  const importSelectedFiles = async (input: HTMLInputElement): Promise<void> => {
    for (const file of [...(input.files ?? [])]) await importFile(file);
    input.value = '';
  };
  return (
    <>
      <Button onPress={() => fileInputRef.current?.click()}>{label}</Button>
      <input
        ref={fileInputRef}
        type="file"
        accept=".json,.html"
        multiple
        hidden
        onChange={(event) => importSelectedFiles(event.currentTarget)}
      />
    </>
  );
}
