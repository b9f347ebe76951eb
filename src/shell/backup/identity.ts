// An identity is a device key, and the rooms in which that key has a seat.
import * as v from 'valibot';
import { GAME_REGISTRY } from '../../games/registry.ts';
import { DEVICE_KEY_SCHEMA } from '../../net/leaderboard/schemas.ts';
import { getRecentRooms, RECENT_ROOM_SCHEMA, updateRecentRooms } from '../rooms/recent-rooms.ts';
import { BASE_PATH, deviceKey, ensureDeviceKey, getRoomDeviceKey, keyring } from '../storage/device-key.ts';

export const IDENTITY_SCHEMA = v.object({
  /** The URL of the site that exported the identity. */
  site: v.string(),
  deviceKey: DEVICE_KEY_SCHEMA,
  /** By game id. */
  rooms: v.record(v.string(), v.array(v.object({ ...RECENT_ROOM_SCHEMA.entries, deviceKey: DEVICE_KEY_SCHEMA }))),
});

export type Identity = v.InferOutput<typeof IDENTITY_SCHEMA>;

function getRoomsWithKeys(): Identity['rooms'] {
  return Object.fromEntries(
    GAME_REGISTRY.map(({ id }) => [
      id,
      getRecentRooms(id).map((room) => ({ ...room, deviceKey: getRoomDeviceKey(room.code) })),
    ]),
  );
}

export function exportIdentity(): Identity {
  return { site: location.origin + BASE_PATH, deviceKey: ensureDeviceKey(), rooms: getRoomsWithKeys() };
}

export function isKnownIdentity(identity: Identity): boolean {
  return [deviceKey.value, ...keyring.value.inactiveKeys].includes(identity.deviceKey);
}

/**
 * Makes `key` the identity of new submissions and rooms. The previous key is kept, and each joined room keeps the key of its
 * seat. Returns false if a write failed.
 */
export function activateDeviceKey(key: string): boolean {
  const joinedRooms = Object.values(getRoomsWithKeys()).flat();
  const isPreviousKeyStored = keyring.update(({ inactiveKeys, keysByRoom }) => ({
    inactiveKeys: [...new Set([...inactiveKeys, deviceKey.value, key])].filter(Boolean),
    keysByRoom: {
      ...keysByRoom,
      ...Object.fromEntries(joinedRooms.map((joinedRoom) => [joinedRoom.code, joinedRoom.deviceKey])),
    },
  }));
  // `key` stays in the keyring until `deviceKey` is written, so that a failed write loses neither key.
  if (!isPreviousKeyStored || !deviceKey.update(() => key)) return false;
  return keyring.update((previousKeyring) => ({
    ...previousKeyring,
    inactiveKeys: previousKeyring.inactiveKeys.filter((inactiveKey) => inactiveKey !== key),
  }));
}

/** Returns false if a write failed. In a room where both identities have a seat, this device keeps its own. */
export function importIdentity(identity: Identity): boolean {
  if (!isKnownIdentity(identity) && !activateDeviceKey(identity.deviceKey)) return false;
  for (const { id: gameId } of GAME_REGISTRY) {
    const localCodes = new Set(getRecentRooms(gameId).map(({ code }) => code));
    const addedRooms = (identity.rooms[gameId] ?? []).filter(({ code }) => !localCodes.has(code));
    if (addedRooms.length === 0) continue;
    const addedKeys = Object.fromEntries(addedRooms.map((room) => [room.code, room.deviceKey]));
    if (
      !keyring.update((previousKeyring) => ({
        ...previousKeyring,
        keysByRoom: { ...previousKeyring.keysByRoom, ...addedKeys },
      }))
    )
      return false;
    updateRecentRooms(gameId, (rooms) =>
      [...rooms, ...addedRooms.map((room) => v.parse(RECENT_ROOM_SCHEMA, room))].sort((a, b) => b.at - a.at),
    );
  }
  return true;
}
