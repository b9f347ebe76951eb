// The container of a game's editor: the creation's name, the action buttons, and the result of the last write.
import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StoredCreation } from '../../engine/editor/creation-kind.ts';
import { createUndoHistory, type UndoHistory } from '../../engine/editor/undo-history.ts';
import { Button } from '../components/button.tsx';
import { showToast } from '../components/toast.tsx';
import type { NestedPage } from '../screens/menu-props.ts';
import type { Creation, CreationWriter } from '../storage/types.ts';
import { truncateName } from './creation-names.ts';
import { importAllSources } from './import-creations.ts';
import {
  createLibraryWriter,
  exportCreation,
  isCreationSelected,
  type Library,
  playCreation,
  reportValidationError,
  shareCreation,
  unsavedIds,
  updateSelectedCreation,
  WRITE_FAILURE_MESSAGE,
} from './library.ts';
import { useFileDrop } from './use-file-drop.ts';

/** The state of an open creation. A `Draft` outlives `EditorPage`, which is unmounted during a test run. */
interface Draft {
  /** `creation.name` is the text of the name field, which may be empty. */
  creation: Signal<StoredCreation>;
  pendingWriteCount: Signal<number>;
  writer: CreationWriter;
  history: UndoHistory<unknown>;
  /** Whether Start on the title screen plays this creation. */
  isSelected: boolean;
}

export function createEditorSubpage(library: Library, creation: Creation): NestedPage {
  const draft: Draft = {
    creation: signal(creation),
    pendingWriteCount: signal(0),
    writer: createLibraryWriter(library, creation),
    history: createUndoHistory(),
    isSelected: isCreationSelected(library, creation),
  };
  return {
    label: `Edit ${library.kind.noun}`,
    parent: library.kind,
    renderPage: () => <EditorPage library={library} draft={draft} />,
  };
}

function EditorPage({ library, draft }: { library: Library; draft: Draft }): VNode {
  const { editor } = library;
  const [errorMessage, setErrorMessage] = useState('');
  const creation = draft.creation.value;
  const isUnsaved = unsavedIds.value.has(creation.id);

  // A dropped file is imported into the library, and never replaces the open creation.
  useFileDrop(async (files) => showToast((await importAllSources(library, files)).message));

  const updateCreation = async (change: Partial<StoredCreation>): Promise<void> => {
    const updatedCreation = { ...draft.creation.peek(), ...change };
    draft.creation.value = updatedCreation;
    setErrorMessage('');
    if (draft.isSelected) void updateSelectedCreation(library, updatedCreation);
    draft.pendingWriteCount.value++;
    await draft.writer.writeCreation({
      name: updatedCreation.name.trim() || editor.defaultCreation.name,
      content: updatedCreation.content,
    });
    draft.pendingWriteCount.value--;
  };
  const renderActionButton = (
    label: string,
    command: (library: Library, creation: StoredCreation) => unknown,
  ): VNode => (
    <Button
      isPrimary={command === playCreation}
      onPress={() =>
        reportValidationError(
          () => command(library, { ...creation, name: truncateName(creation.name, editor.maxNameLength) }),
          setErrorMessage,
        )
      }
    >
      {label}
    </Button>
  );

  return (
    <div class="editor-page">
      <div class="editor-bar">
        <label>
          Name
          <input
            value={creation.name}
            maxLength={editor.maxNameLength}
            placeholder={editor.defaultCreation.name}
            autocomplete="off"
            onInput={(event) => updateCreation({ name: event.currentTarget.value })}
          />
        </label>
        <small class="save-state">
          {isUnsaved ? 'Not saved' : draft.pendingWriteCount.value > 0 ? 'Saving…' : 'Saved'}
        </small>
        <div class="row">
          {renderActionButton(editor.playLabel ?? 'Test', playCreation)}
          {renderActionButton('Share', shareCreation)}
          {renderActionButton('Export', exportCreation)}
        </div>
      </div>
      {isUnsaved && <p role="alert">{WRITE_FAILURE_MESSAGE}</p>}
      {errorMessage && <p role="alert">{errorMessage}</p>}
      <editor.Editor
        content={creation.content}
        history={draft.history}
        records={library.session.storage}
        onChange={(content) => updateCreation({ content })}
      />
    </div>
  );
}
