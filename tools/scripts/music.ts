// Renders pieces to dist/music, each as a WAV file and a PNG of its piano roll and spectrogram. Requires ffmpeg.
//
//   npm run music -- rim descent
//
// Arguments are game ids or piece ids; without any, every piece is rendered.
// --intensity  0 to 1; by default 1, and also 0 for a piece with a pitched part that intensity 1 mutes
// --seed       selects the variations
// --solo       the part names to keep, as in 'lead,bass'
// --roll       draws only the piano roll, which needs no browser
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import sharp from 'sharp';
import type { Song, Soundtrack } from '../../src/engine/audio/music/song.ts';
import {
  arrangeForm,
  findUnmarkedChromaticNotes,
  getBarSeconds,
  getLoopSeconds,
  getPassVariation,
} from '../../src/engine/testing/song-analysis.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { loadIntoPage } from '../harness/bundle.ts';
import { runWithChromium } from '../harness/chromium.ts';
import { type Loudness, measureLoudness, runFfmpeg } from '../harness/loudness.ts';
import type * as MusicPage from '../harness/music.page.ts';
import { drawPianoRoll } from '../harness/piano-roll.ts';

const OUTPUT_DIRECTORY = 'dist/music';
const MAX_LOUDNESS_SPREAD_LU = 2;
/** Marks a rendering at intensity 0. */
const CALM_SUFFIX = '-calm';
const WIDTH_PX = 2048;
/** The top of a 512-pixel spectrogram, whose lowest rows are below the audible range. */
const SPECTROGRAM_HEIGHT_PX = 360;

type PieceRow = { loopSeconds: number; changedNotePercent: number } & Partial<Loudness>;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    intensity: { type: 'string' },
    seed: { type: 'string', default: '1' },
    solo: { type: 'string' },
    roll: { type: 'boolean' },
  },
});
const [requestedIntensity, seed] = [Number(values.intensity ?? 1), Number(values.seed)];
if (!(requestedIntensity >= 0 && requestedIntensity <= 1))
  throw new Error(`--intensity must be 0 to 1, but is "${values.intensity}"`);

async function loadSelectedSongs(): Promise<Map<string, Song>> {
  const songs = new Map<string, Song>();
  const unknownIds = new Set(positionals);
  for (const { id: gameId } of GAME_REGISTRY) {
    const { SOUNDTRACK }: { SOUNDTRACK: Soundtrack } = await import(`../../src/games/${gameId}/view/music/index.ts`);
    for (const [pieceId, loadSong] of Object.entries(SOUNDTRACK.pieces)) {
      if (positionals.length > 0 && !positionals.includes(gameId) && !positionals.includes(pieceId)) continue;
      songs.set(`${gameId}-${pieceId}`, applySolo((await loadSong()).song));
      for (const id of [gameId, pieceId]) unknownIds.delete(id);
    }
  }
  if (unknownIds.size > 0) throw new Error(`Unknown game or piece: ${[...unknownIds].join(', ')}`);
  return songs;
}

function applySolo(song: Song): Song {
  const soloNames = values.solo?.split(',') ?? Object.keys(song.parts);
  const parts = Object.entries(song.parts).map(([name, part]) => [
    name,
    soloNames.includes(name) ? part : { ...part, maxIntensity: -1 },
  ]);
  return { ...song, parts: Object.fromEntries(parts) };
}

function hasCalmOnlyPart({ parts }: Song): boolean {
  return Object.values(parts).some(
    ({ octave, maxIntensity = 1 }) => octave !== undefined && maxIntensity >= 0 && maxIntensity < 1,
  );
}

async function writePiece(
  name: string,
  song: Song,
  intensity: number,
  musicPage?: typeof MusicPage,
): Promise<PieceRow> {
  const basePath = `${OUTPUT_DIRECTORY}/${name}`;
  const bars = arrangeForm(song, seed, intensity).flat();
  for (const note of new Set(findUnmarkedChromaticNotes(song, bars)))
    console.warn(`${name}: outside the scale: ${note}`);
  const row = {
    loopSeconds: Math.floor(getLoopSeconds(song, intensity)),
    changedNotePercent: Math.floor(100 * getPassVariation(song, seed, intensity)),
  };
  const pianoRoll = sharp(Buffer.from(drawPianoRoll(song, bars, WIDTH_PX)));
  if (!musicPage) {
    await pianoRoll.toFile(`${basePath}.png`);
    return row;
  }
  const pcmBase64 = await musicPage.renderSong(song, seed, intensity, bars.length * getBarSeconds(song));
  const spectrogramFilter = `showspectrumpic=size=${WIDTH_PX}x512:legend=0:fscale=log:drange=80:limit=-15,crop=iw:${SPECTROGRAM_HEIGHT_PX}:0:0`;
  runFfmpeg(pcmBase64, [
    `${basePath}.wav`,
    '-lavfi',
    `${spectrogramFilter}[picture]`,
    '-map',
    '[picture]',
    `${basePath}.png`,
  ]);
  const spectrogram = await sharp(`${basePath}.png`).toBuffer();
  await pianoRoll
    .extend({ bottom: SPECTROGRAM_HEIGHT_PX })
    .composite([{ input: spectrogram, gravity: 'south' }])
    .toFile(`${basePath}.png`);
  return { ...row, ...measureLoudness(pcmBase64) };
}

const songs = await loadSelectedSongs();
async function writePieces(musicPage?: typeof MusicPage): Promise<void> {
  const rows: Record<string, PieceRow> = {};
  for (const [name, song] of songs) {
    rows[name] = await writePiece(name, song, requestedIntensity, musicPage);
    if (values.intensity === undefined && hasCalmOnlyPart(song))
      rows[name + CALM_SUFFIX] = await writePiece(name + CALM_SUFFIX, song, 0, musicPage);
  }
  console.table(rows);
  if (!musicPage || values.solo || requestedIntensity !== 1) return;
  const getGroupName = (name: string): string => name.split('-')[0] + (name.endsWith(CALM_SUFFIX) ? CALM_SUFFIX : '');
  for (const [groupName, groupRows] of Map.groupBy(Object.entries(rows), ([name]) => getGroupName(name))) {
    const loudnessLevelsLufs = groupRows.map(([, { integratedLufs }]) => integratedLufs as number);
    const spreadLu = Math.max(...loudnessLevelsLufs) - Math.min(...loudnessLevelsLufs);
    if (spreadLu <= MAX_LOUDNESS_SPREAD_LU) continue;
    console.error(
      `The pieces of ${groupName} differ by ${spreadLu.toFixed(1)} LU; the limit is ${MAX_LOUDNESS_SPREAD_LU}.`,
    );
    process.exitCode = 1;
  }
}

mkdirSync(OUTPUT_DIRECTORY, { recursive: true });
if (values.roll) await writePieces();
else
  await runWithChromium(async (browser) =>
    writePieces(
      await loadIntoPage<typeof MusicPage>(await browser.newPage(), 'tools/harness/music.page.ts', ['renderSong']),
    ),
  );
