import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../components/button.tsx';
import { ModalDialog, openModal } from '../components/modal.tsx';
import { showToast } from '../components/toast.tsx';

export function showCopiedToast(): void {
  showToast('Copied. Paste it to a friend.');
}

/** Shows the whole of `text` for copying. `prompt()` would truncate `text` at 2,000 characters. */
export function openCopyDialog(text: string): void {
  openModal((closeModal) => <CopyDialog text={text} onClose={closeModal} />);
}

function CopyDialog({ text, onClose }: { text: string; onClose(): void }): VNode {
  const textAreaRef = useRef<HTMLTextAreaElement>(null);
  // `execCommand` is deprecated, but no other API can copy outside a secure context.
  const copySelection = (): void => {
    textAreaRef.current?.select();
    if (!document.execCommand('copy')) return;
    onClose();
    showCopiedToast();
  };
  return (
    <ModalDialog className="copy-dialog" label="Copy this" onClose={onClose}>
      <div class="dialog-content">
        <h2>Copy this</h2>
        <textarea
          ref={textAreaRef}
          readOnly
          rows={4}
          aria-label="Text to copy"
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <div class="row">
          <Button isPrimary onPress={copySelection}>
            Copy
          </Button>
          {/* `share` rejects if the player dismisses the share sheet. */}
          {'share' in navigator && (
            <Button onPress={() => navigator.share({ text }).then(onClose, () => {})}>Send</Button>
          )}
          <Button onPress={onClose}>Close</Button>
        </div>
      </div>
    </ModalDialog>
  );
}
