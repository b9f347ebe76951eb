import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { createRandom, generateInRange } from '../../src/core/math/random.ts';

/** Starts a TCP proxy to the local `port` that delays each direction by half of `roundTripMs`, with jitter. */
export async function createLatencyProxy({ port }, roundTripMs, jitterMs) {
  const random = createRandom(port);
  const sockets = new Set();
  let isOffline = false;
  const forwardData = (source, destination) => {
    let queueTail = Promise.resolve();
    const scheduleDelivery = (deliver) => {
      const delayPromise = new Promise((resolve) =>
        setTimeout(resolve, (roundTripMs + generateInRange(random, -1, 1) * jitterMs) / 2),
      );
      queueTail = Promise.all([queueTail, delayPromise]).then(deliver);
    };
    sockets.add(source.setNoDelay());
    source.on('data', (bytes) => scheduleDelivery(() => destination.write(bytes))).on('error', () => {});
    source.on('close', () => scheduleDelivery(() => destination.destroy()));
  };
  const pendingSockets = [];
  const acceptConnection = (clientSocket) => {
    const serverSocket = connect(port, '127.0.0.1');
    forwardData(clientSocket, serverSocket);
    forwardData(serverSocket, clientSocket);
  };
  // While offline, new connections hang instead of being refused, as on a mobile network without coverage.
  const proxy = createServer((clientSocket) =>
    isOffline ? pendingSockets.push(clientSocket.on('error', () => {})) : acceptConnection(clientSocket),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const closeConnections = () => {
    isOffline = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    closeConnections();
    for (const clientSocket of pendingSockets) clientSocket.destroy();
    proxy.close();
  });
  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    closeConnections,
    acceptConnections() {
      isOffline = false;
      pendingSockets.splice(0).forEach(acceptConnection);
    },
  };
}
