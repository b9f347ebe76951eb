// Validated, synchronous changes that members make to a room.
import { ValidationError } from '../../core/errors.ts';
import type { Rules } from '../../core/simulation/rules.ts';
import { DEFAULT_PLAYER_NAME } from '../../net/player-name.ts';
import { REMOVED_MESSAGE } from '../../net/room/protocol.ts';
import type { RequestBody } from '../../net/room/request-schemas.ts';
import { parseMatchSetup } from '../../net/room/seating.ts';
import { sanitizeName } from '../sanitize-name.ts';
import { findSeat, getHost, getMember, isMatchRunning, type Member, type Room } from './room.ts';

const MAX_MEMBER_COUNT = 40;
const MAX_BAN_COUNT = 200;
/** For members without a name. Numbers would be confused with seat numbers, which change as members join and leave. */
const FALLBACK_NAMES = 'Heron Otter Lynx Finch Gecko Moth Puffin Badger Newt Wren Bison Koala'.split(' ');

function assertIsHost(room: Room, memberId: string): void {
  if (getHost(room)?.id !== memberId) throw new ValidationError('Only the host can do that.');
}

/** Sanitizes `rawName` and adds a numeric suffix if another member has that name, which prevents impersonation. */
function getUniqueName({ members }: Room, memberId: string, rawName: string): string {
  const isAvailable = (name: string): boolean =>
    !members.some((candidate) => candidate.id !== memberId && candidate.name === name);
  const sanitizedName = sanitizeName(rawName);
  const baseName =
    sanitizedName === DEFAULT_PLAYER_NAME ? (FALLBACK_NAMES.find(isAvailable) ?? FALLBACK_NAMES[0]) : sanitizedName;
  if (isAvailable(baseName)) return baseName;
  let suffixNumber = 2;
  while (!isAvailable(`${baseName} ${suffixNumber}`)) suffixNumber++;
  return `${baseName} ${suffixNumber}`;
}

/** Adds a member, or reconnects an existing one. Returns that member's previous socket id, or null. */
export function addMember(
  room: Room,
  { id, deviceId, name, socketId }: Omit<Member, 'isSeatRequested' | 'isReady'>,
): string | null {
  const existingMember = room.members.find((member) => member.id === id);
  if (existingMember) {
    const previousSocketId = existingMember.socketId;
    existingMember.socketId = socketId;
    return previousSocketId;
  }
  if (room.bannedDeviceIds.includes(deviceId)) throw new ValidationError(REMOVED_MESSAGE);
  if (room.isLocked) throw new ValidationError('The host has closed this room to newcomers.');
  if (room.members.length >= MAX_MEMBER_COUNT) {
    const hasSeat = (member: Member): boolean => !!room.match && findSeat(room.match, member.id) >= 0;
    const evictableIndex = room.members.findIndex((member) => !member.socketId && !member.isReady && !hasSeat(member));
    if (evictableIndex < 0) throw new ValidationError(`This room is full: it holds ${MAX_MEMBER_COUNT} people.`);
    room.members.splice(evictableIndex, 1);
  }
  room.members.push({
    id,
    deviceId,
    name: getUniqueName(room, id, name),
    isSeatRequested: true,
    isReady: false,
    socketId,
  });
  return null;
}

export function updateMember(
  room: Room,
  memberId: string,
  { name, isSeatRequested, isReady }: RequestBody<'updateMember'>,
): void {
  const member = getMember(room, memberId);
  if (name !== undefined) member.name = getUniqueName(room, memberId, name);
  member.isSeatRequested = isSeatRequested ?? member.isSeatRequested;
  member.isReady = member.isSeatRequested && !isMatchRunning(room) && (isReady ?? member.isReady);
}

export function updateRoomSettings(
  room: Room,
  rules: Rules,
  memberId: string,
  { setup, turnTimeLimit, isLocked }: RequestBody<'updateSettings'>,
): void {
  assertIsHost(room, memberId);
  room.isLocked = isLocked ?? room.isLocked;
  if (!setup && !turnTimeLimit) return;
  if (isMatchRunning(room)) throw new ValidationError('A match is on. End it first.');
  const parsedSetup = setup ? parseMatchSetup(rules, setup) : room.setup;
  if (turnTimeLimit && !rules.getActiveSeats) throw new ValidationError('This game has no turns to time.');
  room.setup = parsedSetup;
  room.turnTimeLimit = turnTimeLimit ?? room.turnTimeLimit;
  // Members must confirm again, because they were ready for the previous settings.
  for (const member of room.members) member.isReady = false;
}

export function removeMember(room: Room, memberId: string): void {
  room.members = room.members.filter((member) => member.id !== memberId);
  for (const player of room.match?.players ?? []) player.hasLeft ||= player.id === memberId;
  if (room.match?.players.every(({ hasLeft }) => hasLeft)) room.match = null;
}

/** Bans the device of `memberId` and returns its removed members. On the host's own device, removes only `memberId`. */
export function kickMember(room: Room, hostId: string, memberId: string): Member[] {
  assertIsHost(room, hostId);
  const [host, targetMember] = [getMember(room, hostId), getMember(room, memberId)];
  // A member is only a temporary host while an earlier member is disconnected, and must not be able to kick them.
  const hasJoinedBeforeHost = room.members.indexOf(targetMember) <= room.members.indexOf(host);
  if (hasJoinedBeforeHost) throw new ValidationError('You can only remove those who came after you.');
  const isSameDevice = host.deviceId === targetMember.deviceId;
  const removedMembers = isSameDevice
    ? [targetMember]
    : room.members.filter(({ deviceId }) => deviceId === targetMember.deviceId);
  if (!isSameDevice) room.bannedDeviceIds = [...room.bannedDeviceIds.slice(1 - MAX_BAN_COUNT), targetMember.deviceId];
  for (const member of removedMembers) removeMember(room, member.id);
  return removedMembers;
}

export function stopMatch(room: Room, hostId: string): void {
  assertIsHost(room, hostId);
  // The bidi isolates stop a right-to-left name from reordering the sentence.
  if (isMatchRunning(room)) room.notice = `\u2068${getMember(room, hostId).name}\u2069 ended the match.`;
  room.match = null;
}
