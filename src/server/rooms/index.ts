// The room WebSocket server: connection admission, rate limits and request validation.
import type { Server as HttpServer } from 'node:http';
import { Counter, Gauge } from 'prom-client';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Server, type Socket } from 'socket.io';
import type { GenericSchema } from 'valibot';
import { ValidationError } from '../../core/errors.ts';
import type { Rules } from '../../core/simulation/rules.ts';
import { parseWithSchema } from '../../core/validation.ts';
import {
  type DisconnectReason,
  MAX_MESSAGE_BYTES,
  type ResponseEnvelope,
  type ServerEvents,
  SOCKET_PATH,
} from '../../net/room/protocol.ts';
import type { RequestName } from '../../net/room/request-schemas.ts';
import { createInputMessageSchema, REQUEST_SCHEMAS } from '../../net/room/request-schemas.ts';
import { createAddressLimiter } from '../http/address-limiter.ts';
import { getQuotas } from '../http/client-address.ts';
import type { Services } from '../services.ts';
import { createMemoryStreamStore, createRedisStreamStore } from './input-stream-store.ts';
import { attachRedisAdapter } from './redis-adapter.ts';
import { REQUEST_HANDLERS } from './request-handlers.ts';
import {
  type ClientConnection,
  markMembersDisconnected,
  type RoomContext,
  requireMembership,
  updateRealtimeSnapshot,
} from './room-context.ts';
import { createRoomStore } from './room-store.ts';
import { limitSendBacklog } from './send-backlog.ts';
import { createSerialQueue } from './serial-queue.ts';
import { createTurnProcessor } from './turn-processor.ts';
import { runTurnScheduler } from './turn-scheduler.ts';

type ServerSocket = Socket<Record<string, never>, ServerEvents>;

const CLEANUP_INTERVAL_MS = 600_000;
/** Throttles error logging: during a Redis outage every input message fails. */
const MIN_ERROR_LOG_INTERVAL_MS = 1000;
/** A broken connection is detected within `pingInterval + pingTimeout`. */
const HEARTBEAT_OPTIONS = { pingInterval: 5000, pingTimeout: 10_000 };
const WINDOW_SECONDS = 10;
/** Rate-limit points per window. A real-time player uses 200. */
const POINTS_PER_SOCKET = 1500;
/** Allows 150 real-time players behind one address. */
const POINTS_PER_ADDRESS = 30_000;
/** Requests that access the database cost more. Chat costs the most, to limit spam. */
const REQUEST_COSTS: Partial<Record<RequestName, number>> = {
  sendInputs: 1,
  syncMatch: 30,
  getRoomSummaries: 100,
  checkMatchProgress: 100,
  sendChatMessage: 150,
};
const DEFAULT_REQUEST_COST = 10;
const MAX_SOCKETS_PER_ADDRESS = 200;
const CONNECTIONS_PER_WINDOW = 300;
const RATE_LIMIT_MESSAGE = 'Too many messages. Wait a few seconds.';

const inputSchemasByRules = new WeakMap<Rules, GenericSchema>();

function getRequestSchema(name: RequestName, connection: ClientConnection): GenericSchema {
  if (name !== 'sendInputs') return REQUEST_SCHEMAS[name];
  const { rules } = requireMembership(connection);
  return inputSchemasByRules.getOrInsertComputed(rules, () => createInputMessageSchema(rules.inputSpec));
}

export function attachRoomServer(server: HttpServer, services: Services, buildId: string): { close(): Promise<void> } {
  const { redis, log, metrics, settings } = services;
  const io: RoomContext['io'] = new Server({
    ...HEARTBEAT_OPTIONS,
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    connectTimeout: HEARTBEAT_OPTIONS.pingTimeout,
  });
  const shutdownController = new AbortController();
  let nextErrorLogAt = 0;
  const context: RoomContext = {
    io,
    store: createRoomStore(services),
    inputStreams: redis ? createRedisStreamStore(redis) : createMemoryStreamStore(),
    turnProcessor: createTurnProcessor(),
    queueSnapshot: createSerialQueue((code) => updateRealtimeSnapshot(context, code).catch(context.onError)),
    onError(error) {
      if (shutdownController.signal.aborted || error instanceof ValidationError || performance.now() < nextErrorLogAt)
        return;
      nextErrorLogAt = performance.now() + MIN_ERROR_LOG_INTERVAL_MS;
      log.warn({ err: error }, 'a room request failed');
    },
  };
  const redisAdapter = redis && attachRedisAdapter(redis, io);
  const socketLimiter = new RateLimiterMemory({
    points: POINTS_PER_SOCKET * settings.limitScale,
    duration: WINDOW_SECONDS,
  });
  const [chargeRequest, chargeConnection] = [POINTS_PER_ADDRESS, CONNECTIONS_PER_WINDOW].map((pointLimit) =>
    createAddressLimiter({ maxPoints: pointLimit * settings.limitScale, windowSeconds: WINDOW_SECONDS }),
  );
  const socketCountsByQuota = new Map<string, number>();
  const registers = [metrics];
  const socketGauge = new Gauge({ name: 'phosphor_room_sockets', help: 'Open room connections', registers });
  const requestCounter = new Counter({
    name: 'phosphor_room_requests_total',
    help: 'Room requests, by name and outcome',
    labelNames: ['name', 'outcome'],
    registers,
  });

  function adjustSocketCount(address: string, countDelta: number): void {
    for (const { key } of getQuotas(address)) {
      const socketCount = (socketCountsByQuota.get(key) ?? 0) + countDelta;
      if (socketCount > 0) socketCountsByQuota.set(key, socketCount);
      else socketCountsByQuota.delete(key);
    }
    socketGauge.inc(countDelta);
  }

  function exceedsSocketCount(address: string, maxSocketCount: number): boolean {
    return getQuotas(address).some(
      ({ key, scale }) => (socketCountsByQuota.get(key) ?? 0) > maxSocketCount * scale * settings.limitScale,
    );
  }

  async function handleRequest(
    socket: ServerSocket,
    connection: ClientConnection,
    name: RequestName,
    body: unknown,
  ): Promise<ResponseEnvelope> {
    const pointCost =
      name === 'sendInputs' && connection.membership?.rules.getActiveSeats
        ? DEFAULT_REQUEST_COST
        : (REQUEST_COSTS[name] ?? DEFAULT_REQUEST_COST);
    const rateLimitResult = await socketLimiter.consume(socket.id, pointCost).catch((rejection) => rejection);
    if (rateLimitResult.consumedPoints > 2 * socketLimiter.points) {
      socket.emit('onDisconnect', { kind: 'rejected', message: 'This page sent too many messages, and was cut off.' });
      socket.disconnect(true);
    }
    if (rateLimitResult.consumedPoints > socketLimiter.points) return { unavailable: RATE_LIMIT_MESSAGE };
    if ((await chargeRequest(connection.address, pointCost)) !== null) return { unavailable: RATE_LIMIT_MESSAGE };
    try {
      if (!Object.hasOwn(REQUEST_HANDLERS, name))
        throw new ValidationError(
          `Unknown request name. Expected one of: ${Object.keys(REQUEST_HANDLERS).join(', ')}.`,
        );
      const validatedBody = parseWithSchema('Bad request', getRequestSchema(name, connection), body);
      return { value: await REQUEST_HANDLERS[name](context, connection, validatedBody as never) };
    } catch (error) {
      context.onError(error);
      return error instanceof ValidationError
        ? { invalid: error.message }
        : { unavailable: 'The server is temporarily unavailable. Try again in a moment.' };
    }
  }

  io.use(async (socket, next) => {
    const rejectConnection = (kind: DisconnectReason['kind'], message: string): void =>
      next(Object.assign(new Error(message), { data: kind }));
    const address = services.getClientAddress(socket.request);
    const isOverRateLimit = (await chargeConnection(address)) !== null;
    if (isOverRateLimit || exceedsSocketCount(address, MAX_SOCKETS_PER_ADDRESS))
      rejectConnection('rejected', 'There are too many connections from your address. Try again in a moment.');
    else if (socket.handshake.auth.build !== buildId)
      rejectConnection(
        'build',
        'This page is another version of Phosphor than the server’s. Update it to play online.',
      );
    else next();
  });

  io.on('connection', (socket) => {
    const connection: ClientConnection = { socket, address: services.getClientAddress(socket.request) };
    socket.onAny(async (eventName, ...args) => {
      const requestName = (typeof eventName === 'string' ? eventName : '') as RequestName;
      const sendAcknowledgement = typeof args.at(-1) === 'function' ? args.pop() : null;
      const response = await handleRequest(socket, connection, requestName, args[0]);
      requestCounter.inc({
        name: Object.hasOwn(REQUEST_HANDLERS, requestName) ? requestName : 'unknown',
        outcome: Object.keys(response)[0],
      });
      if (sendAcknowledgement) sendAcknowledgement(response);
      else if ('invalid' in response) socket.emit('onMessageRejected', response.invalid);
    });
    socket.on('disconnect', () => {
      if (connection.membership && !shutdownController.signal.aborted)
        markMembersDisconnected(context, connection.membership.code, [socket.id]).catch(context.onError);
    });
  });

  io.attach(server);
  // Count at the transport level, so that connections that never complete the handshake are included.
  io.engine.on('connection', (transport) => {
    const address = services.getClientAddress(transport.request);
    limitSendBacklog(transport);
    adjustSocketCount(address, 1);
    transport.once('close', () => adjustSocketCount(address, -1));
    if (exceedsSocketCount(address, 2 * MAX_SOCKETS_PER_ADDRESS)) transport.close();
  });

  const deleteExpiredData = (): void => {
    context.inputStreams.deleteExpiredStreams();
    context.store.deleteExpiredRooms().catch(context.onError);
  };
  const cleanupTimer = setInterval(deleteExpiredData, CLEANUP_INTERVAL_MS);
  deleteExpiredData();
  const turnSchedulerPromise = runTurnScheduler(context, shutdownController.signal);

  return {
    async close() {
      shutdownController.abort();
      clearInterval(cleanupTimer);
      // Clients reconnect after a transport close, but not after a server-side disconnect.
      io.engine.close();
      await turnSchedulerPromise;
      redisAdapter?.[Symbol.dispose]();
    },
  };
}
