// Local players' names, which the view stores outside the state and the replay.
import * as v from 'valibot';
import type { GameStorage } from '../../../engine/game-extensions.ts';
import { MAX_TANKS } from '../rules/tuning.ts';

export const MAX_SEAT_NAME_LENGTH = 12;

const NAME_SCHEMA = v.fallback(v.pipe(v.string(), v.maxLength(MAX_SEAT_NAME_LENGTH)), '');
const getStorageKey = (tankIndex: number): string => `seat name ${tankIndex + 1}`;

/** Returns the names by tank index, with an empty string for an unnamed seat. */
export function readSeatNames(storage: GameStorage): string[] {
  const items = storage.getItems();
  return Array.from({ length: MAX_TANKS }, (_, tankIndex) => v.parse(NAME_SCHEMA, items[getStorageKey(tankIndex)]));
}

export function storeSeatName(storage: GameStorage, tankIndex: number, name: string): void {
  storage.setItem(getStorageKey(tankIndex), name.trim() || undefined);
}
