import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { NamedContent } from '../../engine/editor/creation-kind.ts';
import { Button } from '../components/button.tsx';
import { deleteCreation } from '../storage/creations.ts';
import type { Creation } from '../storage/types.ts';
import { ActionButton } from './action-button.tsx';
import { truncateName } from './creation-names.ts';
import {
  addCreation,
  createLibraryWriter,
  exportCreation,
  type Library,
  playCreation,
  reportValidationError,
  shareCreation,
  unsavedIds,
  WRITE_FAILURE_MESSAGE,
} from './library.ts';

const DATE_FORMAT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

interface CardPreviewProps {
  library: Library;
  creation: NamedContent;
  /** The first word of the accessible name. */
  verb: string;
  footnote: string;
  onPress(): void;
}

/** The button that shows a creation's thumbnail, name and description. `creation.content` must be valid. */
export function CardPreview({
  library: { editor, session },
  creation,
  verb,
  footnote,
  onPress,
}: CardPreviewProps): VNode {
  const { name, content } = creation;
  const [thumbnail, description] = useMemo(
    () => [<editor.Thumbnail key="thumbnail" content={content} />, editor.describeContent(content, session.storage)],
    [content],
  );
  return (
    <button type="button" class="creation-preview" onClick={onPress}>
      <span class="thumbnail" aria-hidden="true">
        {thumbnail}
      </span>
      <span class="visually-hidden">{`${verb} `}</span>
      <bdi>{name}</bdi> <small>{description}</small> <small class="footnote">{footnote}</small>
    </button>
  );
}

interface RenameFormProps {
  name: string;
  maxLength: number;
  /** `name` is unchanged if the player cancelled. */
  onClose(name: string): void;
}

function RenameForm({ name, maxLength, onClose }: RenameFormProps): VNode {
  const inputRef = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    inputRef.current?.focus();
    inputRef.current?.select();
  }, []);
  const handleSubmit = (event: Event): void => {
    event.preventDefault();
    onClose(inputRef.current?.value.trim() || name);
  };
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onClose(name);
  };
  return (
    <form class="rename-form" onSubmit={handleSubmit} onKeyDown={cancelOnEscape}>
      <input ref={inputRef} aria-label="New name" defaultValue={name} maxLength={maxLength} autocomplete="off" />
      <button type="submit" class="primary">
        Save
      </button>
    </form>
  );
}

interface CreationCardProps {
  library: Library;
  creation: Creation;
  /** A deleted creation keeps its card until the page closes, with only an Undo button. */
  isDeleted: boolean;
  onDeleted(): void;
  onOpen(): void;
}

export function CreationCard({ library, creation, isDeleted, onDeleted, onOpen }: CreationCardProps): VNode {
  const { session, kind, editor } = library;
  const { id, name, content, updatedAt } = creation;
  const [isRenaming, setIsRenaming] = useState(false);
  const [errorMessage, setErrorMessage] = useState('');
  const isReadable = useMemo(() => v.is(kind.schema, content), [content]);
  const cardRef = useRef<HTMLLIElement>(null);
  const shouldRestoreFocus = useRef(false);

  // Deleting, undoing and renaming remove the focused control.
  useLayoutEffect(() => {
    if (shouldRestoreFocus.current && !isRenaming) cardRef.current?.querySelector('button')?.focus();
  }, [isDeleted, isRenaming]);

  const runCommand = (command: () => unknown): void => {
    shouldRestoreFocus.current = true;
    setErrorMessage('');
    void reportValidationError(command, setErrorMessage);
  };
  const writeName = (newName: string): Promise<boolean> =>
    createLibraryWriter(library, creation).writeCreation({ name: newName, content });
  const closeRenameForm = (newName: string): void => {
    setIsRenaming(false);
    if (newName !== name) void writeName(truncateName(newName, editor.maxNameLength));
  };
  const handleDelete = async (): Promise<void> => {
    onDeleted();
    if (!(await deleteCreation(session.route.metadata.id, creation)))
      setErrorMessage('This browser’s storage is full or blocked, so it may be back after a reload.');
  };
  const renderAction = (label: Parameters<typeof ActionButton>[0]['label'], command: () => unknown): VNode => (
    <ActionButton label={label} creationName={name} onPress={() => runCommand(command)} />
  );
  const message = errorMessage || (!isDeleted && unsavedIds.value.has(id) ? WRITE_FAILURE_MESSAGE : '');
  const renderCard = (children: ComponentChildren): VNode => (
    <li class={isDeleted ? 'creation-card deleted' : 'creation-card'} ref={cardRef}>
      {children}
      {message && <p role="alert">{message}</p>}
    </li>
  );

  if (isDeleted)
    return renderCard(
      <>
        <p role="status">
          Deleted “<bdi>{name}</bdi>”
        </p>
        <Button onPress={() => runCommand(() => writeName(name))}>Undo</Button>
      </>,
    );
  // Creations that were migrated from format 1 have no date.
  const footnote = updatedAt ? DATE_FORMAT.format(updatedAt) : '';
  return renderCard(
    <>
      {isReadable ? (
        <CardPreview library={library} creation={creation} verb="Edit" footnote={footnote} onPress={onOpen} />
      ) : (
        <p>
          “<bdi>{name}</bdi>” is damaged or from a later version, and cannot be opened.
        </p>
      )}
      {isRenaming ? (
        <RenameForm name={name} maxLength={editor.maxNameLength} onClose={closeRenameForm} />
      ) : (
        <div class="creation-actions">
          {isReadable && renderAction('Play', () => playCreation(library, creation))}
          {renderAction('Rename', () => setIsRenaming(true))}
          {renderAction('Duplicate', () => addCreation(library, creation))}
          {isReadable && renderAction('Share', () => shareCreation(library, creation))}
          {renderAction('Export', () => exportCreation(library, creation))}
          {renderAction('Delete', handleDelete)}
        </div>
      )}
    </>,
  );
}
