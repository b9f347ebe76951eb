// The rooms that this browser has joined.
import * as v from 'valibot';
import { BASE_PATH } from '../storage/device-key.ts';
import { type DocumentType, openDocument } from '../storage/document.ts';

const MAX_ROOMS_PER_GAME = 20;

export const RECENT_ROOM_SCHEMA = v.object({ code: v.string(), slot: v.number(), at: v.number() });

export type RecentRoom = v.InferOutput<typeof RECENT_ROOM_SCHEMA>;

const RECENT_ROOMS_DOCUMENT: DocumentType<RecentRoom[]> = {
  name: 'rooms',
  schema: v.array(RECENT_ROOM_SCHEMA),
  defaultValue: [],
};

export const BUILD_ID = document.querySelector<HTMLMetaElement>('meta[name=phosphor-site]')?.content ?? '';

/** Returns the stored rooms of `gameId`, most recent first. */
export function getRecentRooms(gameId: string): RecentRoom[] {
  return openDocument(RECENT_ROOMS_DOCUMENT, gameId, BASE_PATH).value;
}

export function updateRecentRooms(gameId: string, transformRooms: (rooms: RecentRoom[]) => RecentRoom[]): void {
  openDocument(RECENT_ROOMS_DOCUMENT, gameId, BASE_PATH).update((rooms) =>
    transformRooms(rooms).slice(0, MAX_ROOMS_PER_GAME),
  );
}

/** Returns this tab's slot in the room `code`. The slot is stored in `history.state`, which persists across reloads. */
export function getTabSlot(code: string): number | undefined {
  return history.state?.room === code ? history.state.slot : undefined;
}

export function setTabSlot(code: string, slot: number | undefined, hash = location.hash): void {
  history.replaceState({ ...history.state, room: code, slot }, '', hash);
}
