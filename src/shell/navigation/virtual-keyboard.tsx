import './virtual-keyboard.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button.tsx';
import { ModalDialog, openModal } from '../components/modal.tsx';

type TextField = HTMLInputElement | HTMLTextAreaElement;

const MAX_PREVIEW_LENGTH = 24;
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.,!'];

/** Opens an on-screen keyboard for entering text into `field` with a gamepad. */
export function openVirtualKeyboard(field: TextField): void {
  openModal((closeModal) => {
    const closeKeyboard = (): void => {
      closeModal();
      field.dispatchEvent(new Event('change', { bubbles: true }));
      (field.form?.querySelector<HTMLElement>('.primary') ?? field).focus();
    };
    return <VirtualKeyboard field={field} onClose={closeKeyboard} />;
  });
}

function VirtualKeyboard({ field, onClose }: { field: TextField; onClose(): void }): VNode {
  const [text, setText] = useState(field.value);
  const setFieldText = (newText: string): void => {
    if (field.maxLength >= 0 && newText.length > field.maxLength) return;
    field.value = newText;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    setText(newText);
  };
  return (
    <ModalDialog className="virtual-keyboard" label="Letters" onClose={onClose}>
      <output>{text.slice(-MAX_PREVIEW_LENGTH)}</output>
      <div class="letters">
        {LETTERS.map((letter, i) => (
          <Button key={letter} isPrimary={i === 0} onPress={() => setFieldText(field.value + letter)}>
            {letter}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button onPress={() => setFieldText([...field.value].slice(0, -1).join(''))}>Erase</Button>
        <Button onPress={() => setFieldText('')}>Clear</Button>
        <Button onPress={() => setFieldText(`${field.value} `)}>Space</Button>
        {field instanceof HTMLTextAreaElement && (
          <Button onPress={() => setFieldText(`${field.value}\n`)}>New line</Button>
        )}
        <Button onPress={onClose}>Done</Button>
      </div>
      <p class="secondary-text">
        <kbd>A</kbd> takes a letter. <kbd>B</kbd> is done.
      </p>
    </ModalDialog>
  );
}
