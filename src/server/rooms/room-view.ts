import type { Rules } from '../../core/simulation/rules.ts';
import type { RoomSummary, RoomView } from '../../net/room/protocol.ts';
import { getSeatCapacity } from '../../net/room/seating.ts';
import {
  findSeat,
  getAwaitedSeats,
  getEpochId,
  getHost,
  getPresentMembers,
  getSeatedMembers,
  getTurnDeadline,
  isMatchRunning,
  type Match,
  type Member,
  type Room,
} from './room.ts';

/** A disconnected member stays in `room.members`, but is visible only while assigned to a seat. */
function getVisibleMembers(room: Room, rules: Rules): Member[] {
  const { members, match } = room;
  const membersWithSeats = isMatchRunning(room)
    ? members.filter(({ id }) => findSeat(match as Match, id) >= 0)
    : members.filter(({ isSeatRequested }) => isSeatRequested).slice(0, getSeatCapacity(rules, room.setup));
  return members.filter((member) => member.socketId || membersWithSeats.includes(member));
}

export function createRoomView(room: Room, rules: Rules, nowMs: number): RoomView {
  const { revision, game, setup, turnTimeLimit, isLocked, notice, match } = room;
  const seatedMembers = getSeatedMembers(room, rules);
  const members = getVisibleMembers(room, rules).map((member) => {
    const { id, name, isSeatRequested, isReady, socketId } = member;
    return {
      id,
      name,
      isSeatRequested,
      isReady,
      isSeated: seatedMembers.includes(member),
      isConnected: socketId !== null,
    };
  });
  return {
    revision,
    game,
    setup,
    turnTimeLimit,
    isLocked,
    notice,
    members,
    hostId: getHost(room)?.id ?? '',
    match: match && {
      epochId: getEpochId(match),
      options: match.options,
      players: match.players.map(({ id, name, hasLeft, isIdle }) => ({ id, name, hasLeft, isIdle })),
      isOver: match.isOver,
      activeTurns: getAwaitedSeats(match).map((seat) => ({
        seat,
        remainingMs: Math.max(0, getTurnDeadline(room, match, seat) - nowMs),
      })),
      sealedSeats: match.sealedMoves?.map(({ seat }) => seat) ?? [],
    },
  };
}

function getMemberRoomStatus(room: Room, member: Member): RoomSummary['status'] {
  const { match } = room;
  if (match && !match.isOver)
    return getAwaitedSeats(match).includes(findSeat(match, member.id)) ? 'ownTurn' : 'playing';
  const isAwaited = member.isSeatRequested && !member.isReady && getPresentMembers(room).some(({ isReady }) => isReady);
  if (isAwaited) return 'awaitingReady';
  return match ? 'over' : 'lobby';
}

/** Returns the room-list entry of `memberId`, or null if they have left or never joined. */
export function createRoomSummary(room: Room, memberId: string, deviceId: string): RoomSummary | null {
  const { code, members, bannedDeviceIds } = room;
  if (bannedDeviceIds.includes(deviceId)) return { code, names: [], status: 'removed' };
  const member = members.find(({ id }) => id === memberId);
  if (!member) return null;
  const names = members
    .filter((otherMember) => otherMember !== member && otherMember.isSeatRequested)
    .map(({ name }) => name);
  return { code, names, status: getMemberRoomStatus(room, member) };
}
