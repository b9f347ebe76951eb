// Packets of real-time matches since their last snapshot. They are too frequent for the database, so they are not
// durable. Each stream has its own clock, which never goes back, so a step of the system clock cannot stall a match.
import type { Redis } from 'ioredis';
import type { InputPacket } from '../../net/room/protocol.ts';

const STREAM_TTL_SECONDS = 3 * 3600;

type UnsequencedPacket = Omit<InputPacket, 'sequenceNumber' | 'receivedAt'>;

export interface InputStreamStore {
  /** The stream's clock starts at `startTimeMs`. */
  createStream(epochId: string, sequenceNumber: number, startTimeMs: number): Promise<unknown>;
  /** Returns `packet` with its sequence number and timestamp, or null if the stream no longer exists. */
  appendPacket(packet: UnsequencedPacket): Promise<InputPacket | null>;
  /** Returns the packets from `sequenceNumber` on, or null if any of those packets is no longer stored. */
  readPackets(epochId: string, sequenceNumber: number): Promise<InputPacket[] | null>;
  deletePackets(epochId: string, startSequenceNumber: number, endSequenceNumber: number): Promise<unknown>;
  deleteExpiredStreams(): void;
}

interface MemoryStream {
  firstSequenceNumber: number;
  packets: InputPacket[];
  /** The stream's clock minus `performance.now()`. */
  clockOffsetMs: number;
  /** A value of `performance.now()`. */
  lastUsedAtMs: number;
}

export function createMemoryStreamStore(): InputStreamStore {
  const streams = new Map<string, MemoryStream>();
  return {
    async createStream(epochId, firstSequenceNumber, startTimeMs) {
      const lastUsedAtMs = performance.now();
      streams.set(epochId, {
        firstSequenceNumber,
        packets: [],
        clockOffsetMs: startTimeMs - lastUsedAtMs,
        lastUsedAtMs,
      });
    },
    async appendPacket(unsequencedPacket) {
      const stream = streams.get(unsequencedPacket.epochId);
      if (!stream) return null;
      stream.lastUsedAtMs = performance.now();
      const packet = {
        ...unsequencedPacket,
        sequenceNumber: stream.firstSequenceNumber + stream.packets.length,
        receivedAt: Math.round(stream.lastUsedAtMs + stream.clockOffsetMs),
      };
      stream.packets.push(packet);
      return packet;
    },
    async readPackets(epochId, sequenceNumber) {
      const stream = streams.get(epochId);
      return stream && sequenceNumber >= stream.firstSequenceNumber
        ? stream.packets.slice(sequenceNumber - stream.firstSequenceNumber)
        : null;
    },
    async deletePackets(epochId, _, endSequenceNumber) {
      const stream = streams.get(epochId);
      if (stream)
        stream.firstSequenceNumber += stream.packets.splice(0, endSequenceNumber - stream.firstSequenceNumber).length;
    },
    deleteExpiredStreams() {
      for (const [epochId, { lastUsedAtMs }] of streams)
        if (performance.now() - lastUsedAtMs > 1000 * STREAM_TTL_SECONDS) streams.delete(epochId);
    },
  };
}

/** Uses the time of the Redis server, so that the clocks of the Phosphor processes do not matter. */
const READ_TIME_SCRIPT = `
  local time = redis.call('time')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

const CREATE_SCRIPT = `${READ_TIME_SCRIPT}
  redis.call('hset', KEYS[1], 'next', ARGV[1], 'clock', ARGV[2], 'clockReadAt', now)
  redis.call('expire', KEYS[1], ${STREAM_TTL_SECONDS})`;

/** ARGV[1] is the packet's JSON without its opening brace. */
const APPEND_SCRIPT = `${READ_TIME_SCRIPT}
  if redis.call('expire', KEYS[1], ${STREAM_TTL_SECONDS}) == 0 then return nil end
  local stream = redis.call('hmget', KEYS[1], 'next', 'clock', 'clockReadAt')
  local clock = stream[2] + math.max(0, now - stream[3])
  local packet = string.format('{"sequenceNumber":%s,"receivedAt":%.0f,', stream[1], clock) .. ARGV[1]
  redis.call('hset', KEYS[1], stream[1], packet, 'next', stream[1] + 1, 'clock', clock, 'clockReadAt', now)
  return packet`;

/** A stream is a Redis hash of packets keyed by sequence number, with its clock and the next number. */
export function createRedisStreamStore(redis: Redis): InputStreamStore {
  const getStreamKey = (epochId: string): string => `phosphor:input-stream:${epochId}`;
  redis.defineCommand('appendPacket', { numberOfKeys: 1, lua: APPEND_SCRIPT });
  const scriptedRedis = redis as Redis & { appendPacket(key: string, packet: string): Promise<string | null> };
  return {
    createStream: (epochId, sequenceNumber, startTimeMs) =>
      redis.eval(CREATE_SCRIPT, 1, getStreamKey(epochId), sequenceNumber, startTimeMs),
    async appendPacket(packet) {
      const json = await scriptedRedis.appendPacket(getStreamKey(packet.epochId), JSON.stringify(packet).slice(1));
      return json === null ? null : JSON.parse(json);
    },
    async readPackets(epochId, firstSequenceNumber) {
      const stream = await redis.hgetall(getStreamKey(epochId));
      if (!(Number(stream.next) >= firstSequenceNumber)) return null;
      const sequenceNumbers = Array.from(
        { length: Number(stream.next) - firstSequenceNumber },
        (_, offset) => firstSequenceNumber + offset,
      );
      return sequenceNumbers.every((sequenceNumber) => stream[sequenceNumber])
        ? sequenceNumbers.map((sequenceNumber) => JSON.parse(stream[sequenceNumber]))
        : null;
    },
    deletePackets: async (epochId, startSequenceNumber, endSequenceNumber) =>
      endSequenceNumber > startSequenceNumber &&
      redis.hdel(
        getStreamKey(epochId),
        ...Array.from({ length: endSequenceNumber - startSequenceNumber }, (_, offset) =>
          String(startSequenceNumber + offset),
        ),
      ),
    deleteExpiredStreams() {},
  };
}
