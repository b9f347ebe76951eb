import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Starts a proxy to the local `initialPort`, as the stable address of a database that can fail over. */
export async function createTcpProxy(initialPort) {
  const sockets = new Set();
  let targetPort = initialPort;
  const proxy = createServer((clientSocket) => {
    const serverSocket = connect(targetPort, '127.0.0.1');
    for (const socket of [clientSocket, serverSocket]) sockets.add(socket.setNoDelay().on('error', () => {}));
    clientSocket.pipe(serverSocket).pipe(clientSocket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  return {
    port: proxy.address().port,
    /** Stops forwarding on the open connections, without closing them. */
    stallConnections() {
      for (const socket of sockets) socket.unpipe().pause();
    },
    /** Applies to new connections only. */
    setTargetPort(port) {
      targetPort = port;
    },
  };
}
