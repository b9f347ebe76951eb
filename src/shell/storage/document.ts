// Small documents in localStorage: settings and path-scoped data. The player's progress is stored by store.ts.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { showToast } from '../components/toast.tsx';

export const KEY_PREFIX = 'phosphor:';
const DOCUMENT_FORMAT_VERSION = 1;
const QUARANTINE_PREFIX = `${KEY_PREFIX}unreadable:`;

/** The schema of a family of documents, such as each game's tickets. */
export interface DocumentType<Value> {
  name: string;
  schema: v.GenericSchema<unknown, Value>;
  defaultValue: Value;
}

/** A JSON value in localStorage. Reading `value` in a component subscribes the component to changes. */
export interface StoredDocument<Value> {
  readonly value: Value;
  /**
   * Applies `computeValue` to the currently stored value, which preserves another tab's changes. Returns false if the
   * write failed.
   */
  update(computeValue: (value: Value) => Value): boolean;
}

const openDocuments = new Map<string, StoredDocument<unknown> & { refresh(): void }>();
let hasShownStorageWarning = false;

addEventListener('storage', ({ key }) => openDocuments.get(key ?? '')?.refresh());

export function showStorageWarning(): void {
  if (!hasShownStorageWarning)
    showToast(
      'This browser’s storage is full or blocked. You can play on; to keep what is new, export it in Settings.',
    );
  hasShownStorageWarning = true;
}

function tryAction(runAction: () => void): boolean {
  try {
    runAction();
    return true;
  } catch {
    return false;
  }
}

export function listDocumentKeys(): string[] {
  let keys: string[] = [];
  tryAction(() => {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
  });
  return keys;
}

/** Moves the invalid document `name`, whose content is `text`, to a quarantine key. Throws if the move fails. */
export function quarantineDocument(name: string, text: string): void {
  localStorage.setItem(`${QUARANTINE_PREFIX}${name}:${Date.now()}`, text);
  localStorage.removeItem(KEY_PREFIX + name);
  showToast(`Some stored data (${name}) could not be read, so that part starts afresh. A copy was set aside.`);
}

export function readQuarantinedDocuments(): Record<string, string> {
  const keys = listDocumentKeys().filter((key) => key.startsWith(QUARANTINE_PREFIX));
  return Object.fromEntries(keys.map((key) => [key.slice(KEY_PREFIX.length), localStorage.getItem(key) ?? '']));
}

export function openDocument<Value>(documentType: DocumentType<Value>, ...path: string[]): StoredDocument<Value> {
  const name = [documentType.name, ...path].join(':');
  const key = KEY_PREFIX + name;
  const cachedDocument = openDocuments.get(key);
  if (cachedDocument) return cachedDocument as StoredDocument<Value>;

  const envelopeSchema = v.pipe(
    v.string(),
    v.parseJson(),
    v.object({ format: v.literal(DOCUMENT_FORMAT_VERSION), data: documentType.schema }),
  );
  const currentValue = signal(documentType.defaultValue);
  /** True while the in-memory value is newer than the stored one. */
  let hasUnsavedChanges = false;

  const writeDocument = (): void =>
    localStorage.setItem(key, JSON.stringify({ format: DOCUMENT_FORMAT_VERSION, data: currentValue.peek() }));

  /** Throws if an invalid document cannot be quarantined, so that the caller does not overwrite the document. */
  function readDocument(): void {
    const text = localStorage.getItem(key);
    if (text === null) return;
    const parseResult = v.safeParse(envelopeSchema, text);
    if (!parseResult.success) quarantineDocument(name, text);
    else if (!hasUnsavedChanges) currentValue.value = parseResult.output.data;
  }

  const storedDocument = {
    get value(): Value {
      return currentValue.value;
    },
    refresh: (): boolean => tryAction(readDocument),
    update(computeValue: (value: Value) => Value): boolean {
      const isReadable = storedDocument.refresh();
      currentValue.value = computeValue(currentValue.peek());
      hasUnsavedChanges = !(isReadable && tryAction(writeDocument));
      if (hasUnsavedChanges) showStorageWarning();
      return !hasUnsavedChanges;
    },
  };
  storedDocument.refresh();
  openDocuments.set(key, storedDocument as never);
  return storedDocument;
}
