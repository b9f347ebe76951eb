// Operations on the creations of one kind, shared by the library's list and the editor page.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { ValidationError } from '../../core/errors.ts';
import { resolveOptions } from '../../core/simulation/options.ts';
import type { CreationEditor, CreationKind, NamedContent, StoredCreation } from '../../engine/editor/creation-kind.ts';
import type { Session } from '../session/session.ts';
import { mergeSelectedOptions, startRunWithOptions } from '../session/start-run.ts';
import { copyToClipboard } from '../sharing/clipboard.ts';
import { downloadTextFile } from '../sharing/download.ts';
import { createGameLink } from '../sharing/links.ts';
import { encodeOptions } from '../sharing/options-codec.ts';
import { createCreationWriter, getCreations } from '../storage/creations.ts';
import type { Creation, CreationWriter } from '../storage/types.ts';
import { getUniqueName, truncateName } from './creation-names.ts';

export interface Library {
  session: Session;
  kind: CreationKind;
  editor: CreationEditor;
}

export const WRITE_FAILURE_MESSAGE = 'Not saved: this browser’s storage is full or blocked. Export it to keep it.';

/** The ids of the creations whose last write failed, and which therefore exist only in this tab's memory. */
export const unsavedIds = signal<ReadonlySet<string>>(new Set());

/** Returns the newest first. Includes creations that match no kind's schema, to allow their export and deletion. */
export function listCreations({ session, kind }: Library): Creation[] {
  const otherKinds = session.game.creationKinds?.filter((otherKind) => otherKind !== kind) ?? [];
  return getCreations(session.route.metadata.id).filter(
    ({ content }) => !otherKinds.some(({ schema }) => v.is(schema, content)),
  );
}

/** Compares creations by their exported content, so that the names of both creations are ignored. */
export function createCopyFinder(library: Library): (content: unknown) => Creation | undefined {
  const { kind, editor } = library;
  const getContentKey = (rawContent: unknown): string => {
    const content = v.parse(kind.schema, rawContent);
    return editor.getContentKey?.(content) ?? editor.formatFile({ name: '', content });
  };
  const readableCreations = listCreations(library).filter(({ content }) => v.is(kind.schema, content));
  const creationsByKey = new Map(readableCreations.map((creation) => [getContentKey(creation.content), creation]));
  return (content) => creationsByKey.get(getContentKey(content));
}

export function createLibraryWriter({ session }: Library, baseCreation?: Creation): CreationWriter {
  const { id, writeCreation } = createCreationWriter(session.route.metadata.id, baseCreation);
  return {
    id,
    async writeCreation(fields) {
      const isSaved = await writeCreation(fields);
      const currentUnsavedIds = unsavedIds.peek();
      if (isSaved === currentUnsavedIds.has(id))
        unsavedIds.value = currentUnsavedIds.symmetricDifference(new Set([id]));
      return isSaved;
    },
  };
}

/** Stores a new creation under a name that is not in use. `isSaved` resolves to the outcome of the write. */
export function addCreation(
  library: Library,
  { name, content }: NamedContent,
): { creation: Creation; isSaved: Promise<boolean> } {
  const usedNames = listCreations(library).map((creation) => creation.name);
  const writer = createLibraryWriter(library);
  const isSaved = writer.writeCreation({ name: getUniqueName(name, usedNames, library.editor.maxNameLength), content });
  return { creation: listCreations(library).find(({ id }) => id === writer.id) as Creation, isSaved };
}

/** A migrated name can exceed `maxNameLength`, which the game's schema would reject. */
function truncateCreationName({ editor }: Library, creation: StoredCreation): StoredCreation {
  return { ...creation, name: truncateName(creation.name, editor.maxNameLength) };
}

/** Whether `session.selectedOptions` contains a copy of the creation with `id`. */
export function isCreationSelected(library: Library, { id }: StoredCreation): boolean {
  const selectedCreation = library.kind.getSharedCreation(library.session.selectedOptions.value);
  return !!selectedCreation && createCopyFinder(library)(selectedCreation.content)?.id === id;
}

/** Replaces the selected copy with `creation`. If `creation` is invalid, `session.selectedOptions` is unchanged. */
export function updateSelectedCreation(library: Library, creation: StoredCreation): Promise<void> {
  const { session, editor } = library;
  const mergeChanges = (): void => {
    const changes = editor.getSelectionChanges?.(
      truncateCreationName(library, creation),
      session.selectedOptions.value,
    );
    if (changes) mergeSelectedOptions(session, changes);
  };
  return reportValidationError(mergeChanges, () => {});
}

export async function playCreation(library: Library, creation: StoredCreation): Promise<void> {
  const { session, editor } = library;
  const options = editor.getRunOptions(truncateCreationName(library, creation), session.selectedOptions.value);
  await startRunWithOptions(session, options, false);
}

/** Must be called synchronously from a user gesture; see `copyToClipboard`. */
export async function shareCreation(library: Library, creation: StoredCreation): Promise<void> {
  const { session, editor } = library;
  const truncatedCreation = truncateCreationName(library, creation);
  const options = resolveOptions(session.game.rules, {
    ...(editor.getLinkOptions?.(truncatedCreation, session.storage, session.selectedOptions.value) ??
      editor.getRunOptions(truncatedCreation, session.selectedOptions.value)),
  });
  const linkPrefix = createGameLink(session.route.metadata.id, 'with=');
  if (!linkPrefix)
    throw new ValidationError('A link needs the arcade on a web address, and this page is a file. Use Export.');
  await copyToClipboard(encodeOptions(options).then((encodedOptions) => linkPrefix + encodedOptions));
}

export function exportCreation(library: Library, creation: StoredCreation): void {
  const { kind, editor } = library;
  if (v.is(kind.schema, creation.content))
    downloadTextFile(creation.name + editor.fileExtension, editor.formatFile(truncateCreationName(library, creation)));
  else downloadTextFile(`${creation.name}.json`, JSON.stringify(creation.content));
}

/** Runs `command`. If `command` throws a `ValidationError`, passes the error's message to `showMessage`. */
export async function reportValidationError(
  command: () => unknown,
  showMessage: (message: string) => void,
): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    showMessage(error.message);
  }
}
