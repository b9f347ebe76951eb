import type { Socket } from 'socket.io';

/** More than half a minute of a real-time match's packets. */
const MAX_BACKLOG_BYTES = 256_000;

/** Destroys `transport` if its client stops reading, which bounds the memory that unsent messages can take. */
export function limitSendBacklog(transport: Socket['conn']): void {
  const { socket } = transport.request;
  let backlogBytes = 0;
  transport.on('packetCreate', ({ data = '' }: { data?: string }) => {
    // Checked before adding, so that a single large snapshot is allowed.
    if (backlogBytes > MAX_BACKLOG_BYTES) socket.destroy();
    backlogBytes += data.length;
  });
  // Emitted only after the operating system has accepted all earlier messages.
  transport.on('flush', () => {
    backlogBytes = 0;
  });
}
