import { ValidationError } from '../../core/errors.ts';
import { resolveOptions } from '../../core/simulation/options.ts';
import type { ParsedFile } from '../../engine/editor/creation-kind.ts';
import { readTextFile } from '../../engine/read-text-file.ts';
import { decodeOptions } from '../sharing/options-codec.ts';
import type { Creation } from '../storage/types.ts';
import {
  addCreation,
  createCopyFinder,
  type Library,
  reportValidationError,
  WRITE_FAILURE_MESSAGE,
} from './library.ts';

const MAX_FILE_BYTES = 2 ** 20;
const LINK_PATTERN = /^https?:\/\/\S*#\/(\w+)\?(?:\S*&)?with=([\w-]*)\S*$/;

export interface ImportOutcome {
  message: string;
  run?: ParsedFile['run'];
  /** The imported creation, set only if `ParsedFile.shouldOpen` is true. */
  creationToOpen?: Creation;
}

/** Parses `text` as a shared link or as the content of a file. */
async function parseText({ session, kind, editor }: Library, text: string): Promise<ParsedFile> {
  if (!text.trim()) throw new ValidationError('There is nothing to import.');
  const [link, gameId, encodedOptions] = LINK_PATTERN.exec(text.trim()) ?? [];
  if (!link) return editor.parseFile(text);
  const creation =
    gameId === session.route.metadata.id &&
    kind.getSharedCreation(resolveOptions(session.game.rules, { ...(await decodeOptions(encodedOptions)) }));
  if (!creation) throw new ValidationError(`That link holds no ${kind.noun}.`);
  return { creations: [creation] };
}

async function parseSource(library: Library, source: File | string): Promise<ParsedFile> {
  if (typeof source === 'string') return parseText(library, source);
  return library.editor.readFile?.(source) ?? parseText(library, await readTextFile(source));
}

/** Adds the creations in `source` that `library` lacks. Adds nothing if a `ValidationError` is thrown. */
async function importCreations(library: Library, source: File | string): Promise<ImportOutcome> {
  const { kind, editor } = library;
  const isFile = source instanceof File;
  if (new Blob([source]).size > MAX_FILE_BYTES) throw new ValidationError('That is over the limit of 1 MB.');
  const { creations, warnings = [], run, shouldOpen } = await parseSource(library, source);
  const defaultName = isFile ? source.name.replace(/\.[^.]*$/, '') : editor.defaultCreation.name;

  const findCopy = createCopyFinder(library);
  const existingCopies = creations.map(({ content }) => findCopy(content));
  const addResults = creations
    .filter((_, i) => !existingCopies[i])
    .map(({ name, content }) => addCreation(library, { name: name || defaultName, content }));
  if (!(await Promise.all(addResults.map(({ isSaved }) => isSaved))).every(Boolean))
    return { message: WRITE_FAILURE_MESSAGE, run };

  const describeNames = (names: string[]): string =>
    names.length === 1 ? `“${names[0]}”` : `${names.length} ${kind.noun}s`;
  const addedNames = addResults.map(({ creation }) => creation.name);
  const copyNames = existingCopies.flatMap((copy) => copy?.name ?? []);
  const sentences = [
    addedNames.length > 0 && `Imported ${describeNames(addedNames)}.`,
    copyNames.length > 0 && `You already have ${describeNames(copyNames)}.`,
    ...warnings,
  ];
  const creationToOpen =
    shouldOpen && creations.length === 1 && warnings.length === 0 ? addResults[0]?.creation : undefined;
  return { message: sentences.filter(Boolean).join(' '), run, creationToOpen };
}

/** Imports each of `sources`, and reports an invalid one in the outcome's message. */
export async function importAllSources(library: Library, sources: (File | string)[]): Promise<ImportOutcome> {
  const outcomes: ImportOutcome[] = [];
  for (const source of sources) {
    const messagePrefix = source instanceof File ? `${source.name}: ` : '';
    await reportValidationError(
      async () => outcomes.push(await importCreations(library, source)),
      (message) => outcomes.push({ message: messagePrefix + message }),
    );
  }
  if (outcomes.length === 1) return outcomes[0];
  return { message: outcomes.map(({ message }) => message).join(' '), run: outcomes.at(-1)?.run };
}
