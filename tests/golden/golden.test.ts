// Replays recorded logs of every mode and compares the results with `<game>/<mode>.txt`. A changed state hash, status
// digest or bot digest needs a new rules version. After an intended change, update the files with `vitest run -u`.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import type { InputLog } from '../../src/core/replay/input-log.ts';
import type { Rules } from '../../src/core/simulation/rules.ts';
import {
  createBotSource,
  createLogSource,
  createRun,
  getResult,
  isRunOver,
  stepRun,
} from '../../src/core/simulation/run.ts';
import type { HostCallbacks } from '../../src/engine/create-view-context.ts';
import type { GameDefinition } from '../../src/engine/game-definition.ts';
import { createGameRunner } from '../../src/engine/game-runner.ts';
import { createDrawList } from '../../src/engine/graphics/draw-list.ts';
import { resizeViewport } from '../../src/engine/graphics/viewport.ts';
import { areViewModulesLoaded, loadViewModules } from '../../src/engine/load-assets.ts';
import { loadGame } from '../../src/games/load-game.ts';
import { migrateCheckpoint } from '../../src/games/migrations/index.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { stubBrowserApis } from './browser-stubs.ts';

const FRAME_MS = 80;
const FRAMES_PER_SAMPLE = 10;
const DIGEST_LENGTH = 12;

function createDigest() {
  const hash = createHash('sha256');
  return {
    addValue: (value) => hash.update(JSON.stringify(value)),
    addNumbers: (numbers) => hash.update(Int32Array.from(numbers, (value) => Math.round(Number(value) * 64))),
    getText: () => hash.digest('hex').slice(0, DIGEST_LENGTH),
  };
}

/** Returns a run at tick 0 of `log` under `rules`, with `log.options.checkpoint` migrated by `migrateCheckpoint`. */
function createMigratedRun(rules: Rules, log: InputLog) {
  const checkpoint = migrateCheckpoint(log.game, log.rulesVersion, structuredClone(log.options.checkpoint));
  return createRun(log.game, rules, { ...log.options, checkpoint }, log.seed);
}

function describeSimulation(rules: Rules, { log, skill }) {
  const run = createMigratedRun(rules, log);
  const logSource = createLogSource(run, log);
  const statusDigest = createDigest();
  while (run.log.ticks < log.ticks && !isRunOver(run)) {
    stepRun(run, logSource);
    const { score, level } = rules.getStatus(run.state);
    statusDigest.addNumbers([score, level]);
  }
  const botRun = createMigratedRun(rules, log);
  const botSource = createBotSource(botRun, skill);
  while (botRun.log.ticks < log.ticks && !isRunOver(botRun)) stepRun(botRun, botSource);
  const botDigest = createDigest();
  botDigest.addValue(botRun.log.tracks);
  const { ticks, score, level, outcome, hash } = getResult(run);
  return [
    `  result: ${ticks} ticks, score ${score}, level ${level}, ${outcome}`,
    `  state hash: ${hash}`,
    `  status digest: ${statusDigest.getText()}`,
    `  bot digest: ${botDigest.getText()}`,
  ];
}

/** Loads every view module that `log` requires, so that no frame waits for an import. */
async function preloadViewModules(game: GameDefinition, log: InputLog) {
  const run = createMigratedRun(game.rules, log);
  const logSource = createLogSource(run, log);
  while (game.getViewModules) {
    if (!areViewModulesLoaded(game, run.state)) await loadViewModules(game, run.state);
    if (run.log.ticks >= log.ticks || isRunOver(run)) return;
    stepRun(run, logSource);
  }
}

async function describeDrawing(game: GameDefinition, { log }, [width, height]) {
  const run = createMigratedRun(game.rules, log);
  const hostCallbacks: HostCallbacks = { isDebug: false, getMixer: () => null };
  await preloadViewModules(game, log);
  const runner = createGameRunner(game, run, {
    source: createLogSource(run, log),
    host: hostCallbacks,
    lastTick: log.ticks,
  });
  const drawList = createDrawList(game.postProcess);
  resizeViewport(drawList, width, height);
  for (let frameIndex = 0; frameIndex < 3; frameIndex++) {
    runner.renderFrame(drawList);
    await vi.dynamicImportSettled();
  }
  const layers = {
    scene: drawList.sceneLayer,
    reflection: drawList.reflectionLayer,
    overlay: drawList.overlayLayer,
  };
  const layerDigests = Object.entries(layers).map(([name, layer]) => ({ name, layer, digest: createDigest() }));
  for (let frameIndex = 1; !runner.hasEnded(); frameIndex++) {
    runner.updateRunner(FRAME_MS, null);
    runner.renderFrame(drawList);
    if (frameIndex % FRAMES_PER_SAMPLE !== 0) continue;
    for (const { layer, digest } of layerDigests) {
      for (let commandIndex = 0; commandIndex < layer.commandCount; commandIndex++) {
        const command = layer.commands[commandIndex];
        const coordinates = drawList.coordinates.subarray(command.startIndex, command.endIndex);
        digest.addNumbers([command.color / 64, command.alpha, command.width, command.glow, ...coordinates]);
      }
    }
  }
  return layerDigests.map(({ name, digest }) => `  ${name} layer at ${width}x${height}: ${digest.getText()}`);
}

// Hoisted above the imports: the input modules query the pointer type at import time.
vi.hoisted(() => vi.stubGlobal('matchMedia', () => ({ matches: false })));

beforeAll(() => {
  stubBrowserApis();
  // A constant, so that the digests do not depend on the order in which effects draw random numbers.
  const nativeRandom = Math.random;
  Math.random = () => 0.375;
  return () => Object.assign(Math, { random: nativeRandom });
});
afterAll(() => vi.unstubAllGlobals());

// A game that has not been released has no recorded runs yet.
const getRunsPath = (gameId) => `${import.meta.dirname}/${gameId}/runs.jsonl`;

describe.each(GAME_REGISTRY.map(({ id }) => id).filter((id) => existsSync(getRunsPath(id))))('%s', async (gameId) => {
  const game = await loadGame(gameId);
  const lines = readFileSync(getRunsPath(gameId), 'utf8').trim().split('\n');
  const recordings = lines.map((line) => JSON.parse(line));

  test.each(game.rules.modes.map(({ id }) => id))('%s gives the pinned hashes and draw digests', async (modeId) => {
    const modeRecordings = recordings.filter(({ log }) => log.options.mode === modeId);
    expect(modeRecordings.length, 'recorded runs').toBeGreaterThan(0);
    const reportLines = [];
    for (const recording of modeRecordings) {
      const { level, checkpoint } = recording.log.options;
      reportLines.push(`${recording.skill} bot from ${checkpoint ? 'a released checkpoint' : `level ${level}`}`);
      reportLines.push(...describeSimulation(game.rules, recording));
      const viewportSize = recording.skill === 'expert' ? [1280, 720] : [390, 844];
      if (!checkpoint) reportLines.push(...(await describeDrawing(game, recording, viewportSize)));
    }
    await expect(`${reportLines.join('\n')}\n`).toMatchFileSnapshot(`./${gameId}/${modeId}.txt`);
  });
});
