import { describe, expect, test } from 'vitest';
import { createRun } from '../../../../core/simulation/run.ts';
import { toFrequencyHz } from '../../../../engine/audio/music/harmony.ts';
import { arrangeForm, getBarSeconds } from '../../../../engine/testing/song-analysis.ts';
import { rules } from '../../rules/index.ts';
import { SOUNDTRACK } from './index.ts';

const MIN_AWAKE_THREAT_LEVEL = 0.4;
const songs = await Promise.all(Object.values(SOUNDTRACK.pieces).map(async (loadPiece) => (await loadPiece()).song));

test('the first twelve levels play all pieces', () => {
  const { state } = createRun('hush', rules, { mode: 'story' }, 1);
  const pieceIds = [1, 5, 12].map((levelNumber) => SOUNDTRACK.getPieceId({ ...state, levelNumber }));
  expect(pieceIds).toEqual(Object.keys(SOUNDTRACK.pieces));
});

describe.for(songs)('$title', (song) => {
  test.for([0, 1])('at intensity %i, plays under 1.2 notes per second, all from 140 to 600 Hz', (intensity) => {
    const bars = [1, 2, 3, 4, 5, 6].flatMap((seed) => arrangeForm(song, seed, intensity).flat());
    const frequenciesHz = bars.flatMap(({ notes }) => notes.map(({ pitch }) => toFrequencyHz(pitch)));
    expect(frequenciesHz.length / (bars.length * getBarSeconds(song))).toBeLessThan(1.2);
    expect(Math.min(...frequenciesHz)).toBeGreaterThan(140);
    expect(Math.max(...frequenciesHz)).toBeLessThan(600);
  });

  test('plays no melody while a monster is awake', () => {
    const bars = arrangeForm(song, 1, MIN_AWAKE_THREAT_LEVEL).flat();
    const partNames = bars.flatMap(({ notes }) => notes.map(({ partName }) => partName));
    expect(new Set(partNames)).toEqual(new Set(['drone', 'tension']));
  });
});
