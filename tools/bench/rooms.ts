// Real-time room benchmark on one `phosphor serve` over loopback. This process simulates every client on the same
// cores.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, generateInRange, generateInteger, pickItem } from '../../src/core/math/random.ts';
import { getInputFields } from '../../src/core/simulation/input-spec.ts';
import { type Rules, TICKS_PER_SECOND } from '../../src/core/simulation/rules.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import type { InputSpan } from '../../src/net/room/input-spans.ts';
import { type InputPacket, MAX_MESSAGE_TICKS } from '../../src/net/room/protocol.ts';
import { SEND_INTERVAL_TICKS } from '../../src/net/room/realtime-peer.ts';
import { getOnlineModes } from '../../src/net/room/seating.ts';
import { openRoomSocket, type RoomSocket } from '../../src/net/room/socket.ts';
import { readBuildId, startServerProcess } from '../harness/server-process.ts';
import { roundToDecimals } from './statistics.ts';

/** Each step adds rooms to the previous step's. The benchmark stops once the median latency exceeds `TARGET_MS`. */
const LOAD_STEPS = [
  { roomCount: 20, durationSeconds: 4 },
  { roomCount: 200, durationSeconds: 16 },
  ...[400, 600, 1000, 2000].map((roomCount) => ({ roomCount, durationSeconds: 4 })),
];
const TARGET_MS = 20;
const SEND_INTERVAL_MS = (1000 * SEND_INTERVAL_TICKS) / TICKS_PER_SECOND;
const WARM_UP_MS = 1000;
const ROOMS_PER_BATCH = 20;
/** Rooms start at random ticks, so that the server's simulation work is spread over time as in production. */
const MAX_START_TICK = 880;

interface SimulatedClient {
  socket: RoomSocket;
  epochId: string;
  nextTick: number;
  inputBatches: InputSpan[][];
  /** Send time of each in-flight message, keyed by its first tick. */
  sendTimesMs: Map<number, number>;
  nextSendMs: number;
}

const random = createRandom(1);

/** Input batches in which a field changes in every message, as with mouse input. */
function createInputBatches(rules: Rules): InputSpan[][] {
  const fields = getInputFields(rules.inputSpec).filter(([, field]) => field.kind !== 'text');
  const createRandomSpan = (tickCount: number): InputSpan => {
    const [name, field] = pickItem(random, fields);
    return [tickCount, { [name]: field.kind === 'int' ? generateInteger(random, field.min, field.max) : true }];
  };
  return Array.from({ length: 50 }, () => [createRandomSpan(1), createRandomSpan(SEND_INTERVAL_TICKS - 1)]);
}

async function openRoom(
  url: string,
  buildId: string,
  gameId: string,
  onRelay: (latencyMs: number) => void,
): Promise<SimulatedClient[]> {
  const clients: SimulatedClient[] = [];
  const connectClient = (seatIndex: number): Promise<RoomSocket> =>
    new Promise((resolve) => {
      const handleInputPacket = ({ seat: senderSeatIndex, startTick }: InputPacket): void => {
        if (senderSeatIndex === seatIndex) return;
        const { sendTimesMs } = clients[senderSeatIndex];
        if (sendTimesMs.has(startTick)) onRelay(performance.now() - (sendTimesMs.get(startTick) as number));
        sendTimesMs.delete(startTick);
      };
      const socket = openRoomSocket(
        url,
        buildId,
        { onConnect: () => resolve(socket), onPacket: handleInputPacket },
        { reconnection: false },
      );
    });
  const sockets = await Promise.all([0, 1].map(connectClient));
  const roomCode = await sockets[0].sendRequest('createRoom', { game: gameId });
  for (const [slotIndex, socket] of sockets.entries()) {
    await socket.sendRequest('joinRoom', {
      game: gameId,
      code: roomCode,
      deviceKey: 'the-benchmarks-key',
      slot: slotIndex,
      name: '',
    });
    await socket.sendRequest('updateMember', { isReady: true });
  }
  const snapshots = await Promise.all(sockets.map((socket) => socket.sendRequest('syncMatch', {})));
  const startTick = generateInteger(random, 0, MAX_START_TICK);
  const inputBatches = createInputBatches(await loadRules(gameId));
  for (const [seatIndex, socket] of sockets.entries()) {
    const epochId = snapshots[seatIndex]?.epochId as string;
    for (let tick = 0; tick < startTick; tick += MAX_MESSAGE_TICKS)
      socket.sendMessage('sendInputs', {
        epochId,
        startTick: tick,
        spans: [[Math.min(MAX_MESSAGE_TICKS, startTick - tick), {}]],
      });
    clients.push({ socket, epochId, nextTick: startTick, inputBatches, sendTimesMs: new Map(), nextSendMs: 0 });
  }
  return clients;
}

function sendDueInputs(clients: SimulatedClient[]): void {
  for (const client of clients) {
    const nowMs = performance.now();
    if (client.nextSendMs > nowMs) continue;
    const { socket, epochId, nextTick: startTick, inputBatches } = client;
    client.sendTimesMs.set(startTick, nowMs);
    socket.sendMessage('sendInputs', { epochId, startTick, spans: pickItem(random, inputBatches) });
    client.nextTick += SEND_INTERVAL_TICKS;
    client.nextSendMs = Math.max(client.nextSendMs + SEND_INTERVAL_MS, nowMs);
  }
}

/** Measures the latency from one client sending an input to the other client receiving it. */
export async function benchmarkRooms(): Promise<object> {
  const gamesWithRules = await Promise.all(GAME_REGISTRY.map(async ({ id }) => ({ id, rules: await loadRules(id) })));
  const gameIds = gamesWithRules
    .filter(({ rules }) => !rules.getActiveSeats && getOnlineModes(rules).length > 0)
    .map(({ id }) => id);
  const buildId = readBuildId();
  const server = await startServerProcess({ env: { PHOSPHOR_LIMIT_SCALE: '1000' } });
  const clients: SimulatedClient[] = [];
  let sendTimer: NodeJS.Timeout | undefined;
  const rows: Record<string, object> = {};
  let latenciesMs: number[] = [];
  try {
    for (const { roomCount, durationSeconds } of LOAD_STEPS) {
      while (clients.length < 2 * roomCount) {
        const pendingRooms = Array.from({ length: ROOMS_PER_BATCH }, async (_, i) => {
          const gameId = gameIds[(clients.length + i) % gameIds.length];
          clients.push(...(await openRoom(server.url, buildId, gameId, (latencyMs) => latenciesMs.push(latencyMs))));
        });
        await Promise.all(pendingRooms);
      }
      for (const client of clients)
        client.nextSendMs = performance.now() + generateInRange(random, 0, SEND_INTERVAL_MS);
      sendTimer = setInterval(sendDueInputs, 1, clients);
      await sleep(WARM_UP_MS);
      const startCpuSeconds = await server.getCpuSeconds();
      latenciesMs = [];
      await sleep(1000 * durationSeconds);
      clearInterval(sendTimer);
      const sortedLatenciesMs = Float64Array.from(latenciesMs).sort();
      const getQuantile = (fraction: number): number =>
        sortedLatenciesMs[Math.floor(fraction * (sortedLatenciesMs.length - 1))];
      rows[`${roomCount} rooms`] = {
        'inputs relayed per second': Math.round(sortedLatenciesMs.length / durationSeconds),
        'inputs expected per second': Math.round((2 * roomCount * 1000) / SEND_INTERVAL_MS),
        'server, % of a core': Math.round((100 * ((await server.getCpuSeconds()) - startCpuSeconds)) / durationSeconds),
        'median, ms': roundToDecimals(getQuantile(0.5)),
        [`p99, ms (under ${TARGET_MS} with 200)`]: roundToDecimals(getQuantile(0.99)),
      };
      if (roomCount >= 200 && getQuantile(0.5) > TARGET_MS) break;
    }
    return rows;
  } finally {
    clearInterval(sendTimer);
    for (const { socket } of clients) socket.close();
    await server.stop('SIGKILL');
  }
}
