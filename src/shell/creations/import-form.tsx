import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../components/button.tsx';

interface ImportFormProps {
  hint: string;
  onImport(sources: (File | string)[]): void;
}

export function ImportForm({ hint, onImport }: ImportFormProps): VNode {
  const textAreaRef = useRef<HTMLTextAreaElement>(null);
  const fileInputRef = useRef<HTMLInputElement>(null);
  return (
    <div class="import-form">
      <label>
        Paste a shared link or a file’s text, or drop a file here
        <textarea ref={textAreaRef} rows={4} spellcheck={false} />
      </label>
      <p class="secondary-text">{hint}</p>
      <div class="row">
        <Button onPress={() => onImport([textAreaRef.current?.value ?? ''])}>Add this text</Button>
        <Button onPress={() => fileInputRef.current?.click()}>Choose a file</Button>
      </div>
      <input
        ref={fileInputRef}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          onImport([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
    </div>
  );
}
