import { useEffect, useState } from 'preact/hooks';
import type { RoomSummary } from '../../net/room/protocol.ts';
import { openRoomSocket } from '../../net/room/socket.ts';
import { getRoomDeviceKey } from '../storage/device-key.ts';
import { BUILD_ID, type RecentRoom, updateRecentRooms } from './recent-rooms.ts';

const RETRY_DELAY_MS = 2000;
const UNREACHABLE_MESSAGE = 'The server is not answering. Trying again…';

export interface RoomSummariesResult {
  /** Undefined until the server has responded. */
  summaries?: RoomSummary[];
  errorMessage?: string;
}

/** Fetches the summaries of `recentRooms` once per mount, and removes the stored rooms that have no summary. */
export function useRoomSummaries(
  gameId: string,
  recentRooms: Pick<RecentRoom, 'code' | 'slot'>[],
): RoomSummariesResult {
  const [result, setResult] = useState<RoomSummariesResult>({});
  useEffect(() => {
    if (recentRooms.length === 0) return;
    const rooms = recentRooms.map(({ code, slot }) => ({ code, slot }));
    let retryTimer: ReturnType<typeof setTimeout> | undefined;
    const fetchSummaries = async (): Promise<void> => {
      if (!socket.isConnected) return;
      const requests = [...Map.groupBy(rooms, ({ code }) => getRoomDeviceKey(code))].map(([deviceKey, keyRooms]) =>
        socket.sendRequest('getRoomSummaries', { deviceKey, rooms: keyRooms }),
      );
      const summaries = (await Promise.all(requests).catch(() => null))?.flat();
      if (!summaries) {
        retryTimer = setTimeout(fetchSummaries, RETRY_DELAY_MS);
        return setResult({ errorMessage: UNREACHABLE_MESSAGE });
      }
      socket.close();
      const isClosed = ({ code }: RecentRoom): boolean =>
        rooms.some((requestedRoom) => requestedRoom.code === code) &&
        !summaries.some((summary) => summary.code === code);
      updateRecentRooms(gameId, (storedRooms) => storedRooms.filter((room) => !isClosed(room)));
      setResult({ summaries });
    };
    const socket = openRoomSocket(location.href, BUILD_ID, {
      onConnect: fetchSummaries,
      onConnectionLost: () => setResult({ errorMessage: UNREACHABLE_MESSAGE }),
      onDisconnect: ({ message }) => setResult({ errorMessage: message }),
    });
    return () => {
      clearTimeout(retryTimer);
      socket.close();
    };
  }, []);
  return result;
}
