import { expect, test } from 'vitest';
import { DEFAULT_WAR_MAP } from '../../src/games/crater/view/ui/map-editor/default-maps.ts';
import { createRoom, joinAsBot, playMatchToEnd, startMatch, startServers, waitUntil } from '../support/rooms.ts';

const { mode, ...MAP } = { ...DEFAULT_WAR_MAP, tanks: DEFAULT_WAR_MAP.tanks.slice(0, 2) };

test('a room rejects an invalid or oversized map with an error that names the cause, and the stored map is unchanged', async () => {
  const { firstServer } = await startServers();
  const room = await createRoom(firstServer, 'crater');
  const host = await joinAsBot(firstServer, room, 'Host');
  const sendSetup = (options) => host.sendRequest('updateSettings', { setup: { mode, ...options } });
  await sendSetup({ map: { ...MAP, notes: 'An unknown field' } });
  await expect(sendSetup({ map: { ...MAP, terrain: 'mars' } })).rejects.toThrow('at map.terrain');
  await expect(sendSetup({ map: { ...MAP, edits: Array(301).fill([1, 1, 1]) } })).rejects.toThrow('300 terrain edits');
  await expect(sendSetup({ checkpoint: {} })).rejects.toThrow('The option checkpoint can’t be used online.');
  const guests = [await joinAsBot(firstServer, room, 'Second'), await joinAsBot(firstServer, room, 'Third')];
  expect(guests[1].room.setup).toEqual({ mode, map: MAP });
  await waitUntil(() => host.room.members.length === 3);
  expect(host.room.members.map(({ isSeated }) => isSeated)).toEqual([true, true, false]);
});

test('two players finish a match on the largest map with equal states', async () => {
  const { firstServer, secondServer } = await startServers();
  const map = {
    ...MAP,
    heightProfile: Array.from({ length: 81 }, (_, i) => 14 + (i % 7) / 3),
    edits: Array.from({ length: 300 }, (_, i) => [20 + 2 * i, 460, 8]),
  };
  const { players } = await startMatch([firstServer, secondServer], 'crater', { setup: { mode, map, rounds: 1 } });
  expect(players[1].match.peer.run.state.config.map).toEqual(map);
  await playMatchToEnd(players);
});
