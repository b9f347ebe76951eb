import { describe, expect, test } from 'vitest';
import { createRandom } from '../core/math/random.ts';
import { createRun } from '../core/simulation/run.ts';
import { arrangeSection, arrangeStinger, createSilentBar } from '../engine/audio/music/arranger.ts';
import {
  arrangeForm,
  findUnmarkedChromaticNotes,
  getChangedNoteFraction,
  getLoopSeconds,
  getPassVariation,
} from '../engine/testing/song-analysis.ts';
import { loadRules } from './load-rules.ts';

const GAME_IDS = ['rim', 'armada', 'crater', 'coin', 'hush'];
const MIN_LOOP_SECONDS = 120;
const MIN_SEED_VARIATION = 0.02;
const MIN_PASS_VARIATION = 0.2;
const INTENSITIES = [0, 0.5, 1];

const games = await Promise.all(
  GAME_IDS.map(async (gameId) => ({
    id: gameId,
    rules: await loadRules(gameId),
    music: (await import(`./${gameId}/view/music/index.ts`)).SOUNDTRACK,
  })),
);
const pieces = await Promise.all(
  games.flatMap(({ id, music }) =>
    Object.entries(music.pieces).map(async ([pieceId, loadPiece]) => [`${id} ${pieceId}`, (await loadPiece()).song]),
  ),
);

describe.for(pieces)('%s', ([, song]) => {
  test('every section is in the form, and every unmarked note is in the scale of its section', () => {
    expect(new Set(song.form.trim().split(/[\s/]+/))).toEqual(new Set(Object.keys(song.sections)));
    const bars = [1, 2, 3].flatMap((seed) =>
      Object.keys(song.sections).flatMap((sectionName) => arrangeSection(song, sectionName, createRandom(seed), seed)),
    );
    expect(findUnmarkedChromaticNotes(song, bars)).toEqual([]);
  });

  test('the form lasts two minutes at every intensity', () => {
    for (const intensity of INTENSITIES)
      expect(getLoopSeconds(song, intensity)).toBeGreaterThanOrEqual(MIN_LOOP_SECONDS);
  });

  test.for([0, 1])('at intensity %i, the seed changes a minimum fraction of the pitched notes', (intensity) => {
    const [bars, ...otherArrangements] = [1, 2, 3, 4, 5].map((seed) => arrangeForm(song, seed, intensity).flat());
    const fractionSum = otherArrangements.reduce(
      (sum, otherBars) => sum + getChangedNoteFraction(song, bars, otherBars),
      0,
    );
    expect(fractionSum / otherArrangements.length).toBeGreaterThan(MIN_SEED_VARIATION);
  });

  test.for([0, 1])('at intensity %i, the second pass changes a fifth of the pitched notes', (intensity) => {
    for (const seed of [1, 2]) expect(getPassVariation(song, seed, intensity)).toBeGreaterThan(MIN_PASS_VARIATION);
  });

  test('the song has stingers for a cleared level and a death, and every pitched part has a root frequency', () => {
    const { key, chords } = createSilentBar(song);
    for (const stingerName of new Set(['clear', 'death', ...Object.keys(song.stingers)]))
      expect(arrangeStinger(song, stingerName, key, chords[0], createRandom(1)).length).toBeGreaterThan(0);
    expect(
      Object.values(song.parts).filter(({ octave, instrument }) => octave !== undefined && !instrument.rootHz),
    ).toEqual([]);
  });
});

test.for(games)('every mode of $id starts with one of its pieces', ({ id, rules, music }) => {
  for (const mode of rules.modes)
    expect(music.pieces).toHaveProperty([music.getPieceId(createRun(id, rules, { mode: mode.id }, 1).state)]);
});

test.for(['arcade', 'overdrive'])('the levels of Rim in %s mode play all eight pieces', (mode) => {
  const [{ rules, music }] = games;
  const { state } = createRun('rim', rules, { mode }, 1);
  const pieceIds = new Set(
    Array.from({ length: 99 }, (_, levelIndex) => music.getPieceId({ ...state, level: levelIndex + 1 })),
  );
  expect([...pieceIds].toSorted()).toEqual(Object.keys(music.pieces).toSorted());
  expect(pieceIds.size).toBe(8);
});
