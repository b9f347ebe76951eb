import * as v from 'valibot';
import { type DocumentType, openDocument } from './document.ts';

/** The id of the mode that was last selected on a game's title screen. */
const LAST_MODE_DOCUMENT: DocumentType<string> = {
  name: 'last-mode',
  schema: v.string(),
  defaultValue: '',
};

export function getLastMode(gameId: string): string {
  return openDocument(LAST_MODE_DOCUMENT, gameId).value;
}

export function setLastMode(gameId: string, mode: string): void {
  if (mode !== getLastMode(gameId)) openDocument(LAST_MODE_DOCUMENT, gameId).update(() => mode);
}
