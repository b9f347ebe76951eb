// Operations common to real-time and turn-based matches: start, rules upgrade and client synchronization.
import { randomBytes, randomInt } from 'node:crypto';
import { ValidationError } from '../../core/errors.ts';
import { MAX_SEED } from '../../core/math/random.ts';
import type { Rules } from '../../core/simulation/rules.ts';
import { migrateCheckpoint } from '../../games/migrations/index.ts';
import { createInitialSnapshot } from '../../net/room/input-buffer.ts';
import type { MatchSync } from '../../net/room/protocol.ts';
import { getSeatCapacity, resolveMatchOptions } from '../../net/room/seating.ts';
import { INITIAL_TURN_SNAPSHOT } from '../../net/room/turn-simulation.ts';
import type { InputStreamStore } from './input-stream-store.ts';
import { readPacketsSinceSnapshot } from './realtime-match.ts';
import { createDefaultSetup, findSeat, getEpochId, getStartingMembers, type Match, type Room } from './room.ts';
import type { TurnProcessor } from './turn-processor.ts';

export interface MatchServices {
  inputStreams: InputStreamStore;
  turnProcessor: TurnProcessor;
}

export async function startMatchIfReady(
  { inputStreams, turnProcessor }: MatchServices,
  room: Room,
  rules: Rules,
): Promise<void> {
  const startingMembers = getStartingMembers(room, rules);
  if (!startingMembers) return;
  const startedAt = Date.now();
  room.notice = undefined;
  room.match = {
    id: randomBytes(6).toString('hex'),
    epoch: 0,
    rulesVersion: rules.version,
    options: resolveMatchOptions(rules, room.setup, startingMembers.length),
    seed: randomInt(MAX_SEED),
    players: startingMembers.map(({ id, name }) => ({ id, name, hasLeft: false, isIdle: false })),
    isOver: false,
    snapshot: rules.getActiveSeats ? undefined : createInitialSnapshot(startingMembers.length, startedAt),
    turnRecords: rules.getActiveSeats ? [{ ...INITIAL_TURN_SNAPSHOT, packets: [] }] : [],
    activeSeats: [],
    turnStartedAt: 0,
  };
  for (const member of room.members) member.isReady = false;
  await (rules.getActiveSeats
    ? turnProcessor.initializeMatch(room, rules)
    : inputStreams.createStream(getEpochId(room.match), 0, startedAt));
}

/**
 * Adapts `room` to the current `rules`. A turn-based match resumes from its migrated checkpoint; a real-time match
 * ends.
 */
export async function upgradeMatch({ turnProcessor }: MatchServices, room: Room, rules: Rules): Promise<void> {
  const { match } = room;
  // During a rolling upgrade, an old process must not modify a match that a new process has upgraded.
  if (match && match.rulesVersion > rules.version)
    throw new ValidationError(
      'This match belongs to a later version of Phosphor than this server has. Try again later.',
    );
  const wasOver = match?.isOver;
  if (match && match.rulesVersion < rules.version && !(await resumeUnderNewRules(turnProcessor, room, match, rules))) {
    room.match = null;
    if (!wasOver) room.notice = 'An update changed the rules, and the last match could not go on.';
  }
  if (!room.match && getSeatCapacity(rules, room.setup) === 0) room.setup = createDefaultSetup(rules);
}

/** Rebuilds a turn-based `match` from its last checkpoint. Returns false if `match` cannot continue under `rules`. */
async function resumeUnderNewRules(
  turnProcessor: TurnProcessor,
  room: Room,
  match: Match,
  rules: Rules,
): Promise<boolean> {
  if (match.snapshot) return false;
  const { isOver: wasOver } = match;
  match.turnRecords = match.turnRecords.slice(-1).map((turnRecord) => ({
    ...turnRecord,
    checkpoint: migrateCheckpoint(room.game, match.rulesVersion, turnRecord.checkpoint),
    // State hashes differ between rules versions.
    packets: turnRecord.packets.map((packet) => ({ ...packet, checksum: undefined })),
  }));
  match.rulesVersion = rules.version;
  match.epoch++;
  try {
    await turnProcessor.initializeMatch(room, rules);
    // A finished match must still end under the new rules.
    return match.isOver || !wasOver;
  } catch (error) {
    // Any other error is a bug. Rethrowing leaves the stored match intact for a release that fixes the bug.
    if (error instanceof ValidationError) return false;
    throw error;
  }
}

export async function createMatchSync(
  { inputStreams }: MatchServices,
  { match }: Room,
  memberId: string,
): Promise<MatchSync | null> {
  if (!match) return null;
  const packets = match.snapshot
    ? await readPacketsSinceSnapshot(inputStreams, match)
    : match.turnRecords.flatMap((turnRecord) => turnRecord.packets);
  const snapshot = match.snapshot ?? { ...match.turnRecords[0], packets: undefined };
  return {
    epochId: getEpochId(match),
    options: match.options,
    seed: match.seed,
    seat: findSeat(match, memberId),
    snapshot,
    packets,
  };
}
