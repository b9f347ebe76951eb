import { TICKS_PER_SECOND } from '../../src/core/simulation/rules.ts';
import { createBotSource, createRun, stepRunUntil } from '../../src/core/simulation/run.ts';
import {
  createMixer,
  type Mixer,
  playSound,
  prepareSound,
  setVolumes,
  type Volumes,
} from '../../src/engine/audio/mixer.ts';
import { getPiece } from '../../src/engine/audio/music/music-player.ts';
import { SAMPLE_RATE_HZ, synthesiseSound } from '../../src/engine/audio/synth.ts';
import { TICK_MS } from '../../src/engine/clock.ts';
import type { GameDefinition } from '../../src/engine/game-definition.ts';
import { createGameRunner } from '../../src/engine/game-runner.ts';
import { createDrawList } from '../../src/engine/graphics/draw-list.ts';
import { resizeViewport } from '../../src/engine/graphics/viewport.ts';
import { loadViewModules } from '../../src/engine/load-assets.ts';
import { loadGame } from '../../src/games/load-game.ts';
import { preloadHrtfDatabase } from './hrtf.page.ts';
import { encodePcm, renderWithUpdates } from './offline-audio.page.ts';

const SEED = 5;
const OVERLOAD_GAIN = 3;

export interface AudioLevel {
  peakAmplitude: number;
  rmsDb: number;
}

export interface MixLevel extends AudioLevel {
  /** 16-bit stereo in base64. */
  pcm: string;
}

function measureLevel(buffer: AudioBuffer): AudioLevel {
  let peakAmplitude = 0;
  let meanSquare = 0;
  for (let channelIndex = 0; channelIndex < buffer.numberOfChannels; channelIndex++) {
    for (const sample of buffer.getChannelData(channelIndex)) {
      peakAmplitude = Math.max(peakAmplitude, Math.abs(sample));
      meanSquare += (sample * sample) / buffer.length / buffer.numberOfChannels;
    }
  }
  return { peakAmplitude, rmsDb: 10 * Math.log10(meanSquare) };
}

async function createOfflineMixer(
  gameId: string,
  durationSeconds: number,
): Promise<{ game: GameDefinition; context: OfflineAudioContext; mixer: Mixer }> {
  const game = await loadGame(gameId);
  await Promise.all(Object.values(game.sounds).map(prepareSound));
  await preloadHrtfDatabase();
  const context = new OfflineAudioContext(2, durationSeconds * SAMPLE_RATE_HZ, SAMPLE_RATE_HZ);
  return { game, context, mixer: createMixer(context) };
}

/** Measures an expert bot's run, mixed frame by frame as in the page. */
export async function measureGameplay(
  gameId: string,
  startTick: number,
  durationSeconds: number,
  volumes: Volumes,
  options = {},
): Promise<MixLevel> {
  const { game, context, mixer } = await createOfflineMixer(gameId, durationSeconds);
  setVolumes(mixer, volumes);
  const run = createRun(gameId, game.rules, options, SEED);
  const botSource = createBotSource(run, 'expert');
  stepRunUntil(run, startTick, botSource);
  await loadViewModules(game, run.state);
  await getPiece((await game.music.pieces[game.music.getPieceId(run.state)]()).song);
  const runner = createGameRunner(game, run, { source: botSource, host: { isDebug: false, getMixer: () => mixer } });
  const drawList = createDrawList(game.postProcess);
  resizeViewport(drawList, 320, 180);
  const renderedBuffer = await renderWithUpdates(context, 1 / TICKS_PER_SECOND, () => {
    runner.updateRunner(TICK_MS, null);
    runner.renderFrame(drawList);
  });
  return { ...measureLevel(renderedBuffer), pcm: encodePcm(renderedBuffer) };
}

/** Measures all of a game's sounds played simultaneously at `OVERLOAD_GAIN`. */
export async function measureOverload(gameId: string): Promise<MixLevel> {
  const { game, context, mixer } = await createOfflineMixer(gameId, 1);
  for (const sound of Object.values(game.sounds)) playSound(mixer, 'effects', sound, 0, 1, OVERLOAD_GAIN);
  const renderedBuffer = await context.startRendering();
  return { ...measureLevel(renderedBuffer), pcm: encodePcm(renderedBuffer) };
}

/** Measures each synthesized sound without the mixer. */
export async function measureEachSound(gameId: string): Promise<Record<string, AudioLevel>> {
  const { sounds } = await loadGame(gameId);
  return Object.fromEntries(
    await Promise.all(
      Object.entries(sounds).map(async ([name, sound]) => [name, measureLevel(await synthesiseSound(sound))]),
    ),
  );
}
