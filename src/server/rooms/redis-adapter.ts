import { createAdapter } from '@socket.io/redis-adapter';
import type { Redis } from 'ioredis';
import { probeRedisWrite } from '../redis.ts';
import type { RoomContext } from './room-context.ts';

const PROBE_INTERVAL_MS = 5000;

/** Relays the broadcasts of `io` through Redis, on two connections that queue commands during an outage. */
export function attachRedisAdapter(redis: Redis, io: RoomContext['io']): Disposable {
  const options = {
    enableOfflineQueue: true,
    maxRetriesPerRequest: null,
    lazyConnect: false,
    enableAutoPipelining: true,
    autoResendUnfulfilledCommands: true,
    // A subscription must survive an outage of any length. `socketTimeout` still detects an unresponsive server.
    commandTimeout: undefined,
  };
  const clients = [0, 1].map(() => redis.duplicate(options).on('error', () => {}));
  const [publisher, subscriber] = clients;
  // The adapter does not await its commands, so a failure would be an unhandled rejection.
  for (const client of clients) {
    const sendCommand = client.sendCommand.bind(client);
    client.sendCommand = (command, stream) => {
      command.promise.catch(() => {});
      return sendCommand(command, stream);
    };
  }
  io.adapter(createAdapter(publisher, subscriber, { key: 'phosphor', publishOnSpecificResponseChannel: true }));
  // Broadcasts were missed during the outage. Closing the transports makes clients reconnect and resynchronize.
  subscriber.once('ready', () =>
    subscriber.on('ready', () => {
      for (const socket of io.of('/').sockets.values()) socket.conn.close();
    }),
  );
  // A replica accepts these clients' commands without an error, but does not forward them to the new primary.
  redis.on('failover', () => {
    for (const client of clients) client.disconnect(true);
  });
  // An idle connection would detect neither a demoted nor an unresponsive server.
  const probeTimer = setInterval(() => {
    probeRedisWrite(redis).catch(() => {});
    if (subscriber.status === 'ready') subscriber.ping().catch(() => {});
  }, PROBE_INTERVAL_MS);
  return {
    [Symbol.dispose]() {
      clearInterval(probeTimer);
      for (const client of clients) client.disconnect();
    },
  };
}
