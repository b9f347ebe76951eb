import { io, type ManagerOptions } from 'socket.io-client';
import { ValidationError } from '../../core/errors.ts';
import { type ResponseEnvelope, type ServerEvents, SOCKET_PATH } from './protocol.ts';
import type { RequestBody, RequestName, ResponseBody } from './request-schemas.ts';

const REQUEST_TIMEOUT_MS = 10_000;
const SERVER_EVENT_NAMES = ['onRoomUpdate', 'onPacket', 'onChatMessage', 'onDisconnect', 'onMessageRejected'] as const;

/** The connection or the server is temporarily unavailable. The request can be retried. */
export class ConnectionError extends Error {}

export interface SocketListeners extends Partial<ServerEvents> {
  /** Also called after each automatic reconnection. */
  onConnect?(): void;
  onConnectionLost?(): void;
}

export interface RoomSocket {
  readonly isConnected: boolean;
  /** Rejects with a ValidationError if the server rejects the request, or with a ConnectionError. */
  sendRequest<Name extends RequestName>(name: Name, body: RequestBody<Name>): Promise<ResponseBody<Name>>;
  /** Sends a request without waiting for a response. The request is dropped while the socket is disconnected. */
  sendMessage<Name extends RequestName>(name: Name, body: RequestBody<Name>): void;
  close(): void;
}

/** Connects to the server of the page at `siteUrl`. The server rejects a `buildId` other than its own. */
export function openRoomSocket(
  siteUrl: string,
  buildId: string,
  listeners: SocketListeners,
  options?: Partial<ManagerOptions>,
): RoomSocket {
  const { origin, pathname } = new URL(SOCKET_PATH, siteUrl);
  // WebSocket only: HTTP long polling would need sticky sessions.
  const socket = io(origin, {
    path: pathname,
    transports: ['websocket'],
    auth: { build: buildId },
    forceNew: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 2000,
    ...options,
  });
  for (const name of SERVER_EVENT_NAMES) if (listeners[name]) socket.on(name, listeners[name]);
  socket.on('connect', () => listeners.onConnect?.());
  socket.on('disconnect', () => listeners.onConnectionLost?.());
  socket.on('connect_error', ({ message, data }: Error & { data?: 'build' | 'rejected' }) =>
    data ? listeners.onDisconnect?.({ kind: data, message }) : listeners.onConnectionLost?.(),
  );

  return {
    get isConnected() {
      return socket.connected;
    },
    async sendRequest<Name extends RequestName>(name: Name, body: RequestBody<Name>) {
      const failureResponse = { unavailable: 'The server is not answering.' };
      const response: ResponseEnvelope<ResponseBody<Name>> = socket.connected
        ? await socket
            .timeout(REQUEST_TIMEOUT_MS)
            .emitWithAck(name, body)
            .catch(() => failureResponse)
        : failureResponse;
      if ('value' in response) return response.value;
      throw 'invalid' in response ? new ValidationError(response.invalid) : new ConnectionError(response.unavailable);
    },
    sendMessage: (name, body) => void (socket.connected && socket.emit<string>(name, body)),
    close: () => void socket.off().disconnect(),
  };
}
