// The contract between a game and the shell's library of creations, such as levels or word lists.
import type { ComponentType } from 'preact';
import type { GenericSchema } from 'valibot';
import type { Options } from '../../core/simulation/rules.ts';
import type { UndoHistory } from './undo-history.ts';

export interface NamedContent<Content = unknown> {
  name: string;
  content: Content;
}

export interface StoredCreation<Content = unknown> extends NamedContent<Content> {
  /** Stable across edits and renames. */
  id: string;
}

/** The game's records, such as whether the player has solved a creation. */
export interface RecordReader {
  getRecord(name: string): number;
}

/** One kind of creation. The title screen gets a button that opens its library. */
export interface CreationKind<Content = unknown, GameOptions extends Options = Options> {
  label: string;
  /** Mode ids in which the library is offered. Defaults to all modes. */
  modes?: string[];
  /** Singular and lower-case, such as `well`. */
  noun: string;
  /** The storage format. Accepts all content that the editor can produce, including unplayable content. */
  schema: GenericSchema<Content>;
  /** Returns the creation that the `options` of a shared link contain, if any. */
  getSharedCreation(options: GameOptions): NamedContent<Content> | undefined;
  /** Imports the editor dynamically, which excludes its code and styles from the game's chunk. */
  loadEditor(): Promise<CreationEditor<Content, GameOptions>>;
}

/** Every method reports invalid input by throwing a `ValidationError`, whose message the library shows. */
export interface CreationEditor<Content = unknown, GameOptions extends Options = Options> {
  /** Shown while the library is empty. */
  introduction: string;
  /** The state of a new creation. */
  defaultCreation: NamedContent<Content>;
  maxNameLength: number;
  /** The label of the editor's button that starts a run. Defaults to "Test". */
  playLabel?: string;
  Editor: ComponentType<EditorProps<Content>>;
  Thumbnail: ComponentType<{ content: Content }>;
  /** Returns one short line, such as "16 lanes, closed". */
  describeContent(content: Content, records: RecordReader): string;
  /** Returns a value that is equal for copies of one creation. Defaults to the text of its file. */
  getContentKey?(content: Content): string;
  /** Returns the options of a practice run. `selectedOptions` are those of the title screen. */
  getRunOptions(creation: StoredCreation<Content>, selectedOptions: GameOptions): Partial<GameOptions>;
  /** Returns the options of a shared link. Defaults to `getRunOptions`. */
  getLinkOptions?(
    creation: StoredCreation<Content>,
    records: RecordReader,
    selectedOptions: GameOptions,
  ): Partial<GameOptions>;
  /** Returns the changes that update `selectedOptions` after an edit of the `creation` that they contain. */
  getSelectionChanges?(creation: StoredCreation<Content>, selectedOptions: GameOptions): Partial<GameOptions>;
  /** Including the leading dot. */
  fileExtension: string;
  /** Names the formats that `parseFile` accepts. */
  importHint: string;
  formatFile(creation: NamedContent<Content>): string;
  /** A creation with an empty `name` is named after its file. */
  parseFile(text: string): ParsedFile<Content, GameOptions>;
  /** Reads a file that may not be Unicode text. The default passes the file's text to `parseFile`. */
  readFile?(file: Blob): Promise<ParsedFile<Content, GameOptions>>;
}

export interface ParsedFile<Content = unknown, GameOptions extends Options = Options> {
  creations: NamedContent<Content>[];
  warnings?: string[];
  /** Whether a single imported creation opens in the editor, for review. */
  shouldOpen?: boolean;
  /** A run that plays the file as a whole, and the label of its button. */
  run?: { label: string; options: Partial<GameOptions> };
}

export interface EditorProps<Content> {
  content: Content;
  /** Belongs to the open creation, and outlives the editor's unmounting during a test run. */
  history: UndoHistory<Content>;
  records: RecordReader;
  /** Replaces `content` and persists the new value. */
  onChange(content: Content): void;
}
