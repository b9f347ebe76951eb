// Runs in the browser: finds a game's busiest scenarios, renders them and passes the frames to the flash meter.

import {
  createRandom,
  generateBoolean,
  generateFloat,
  generateInteger,
  pickItem,
  type Random,
} from '../../src/core/math/random.ts';
import { type FieldValue, getInputFields, type InputField } from '../../src/core/simulation/input-spec.ts';
import { resolveOptions } from '../../src/core/simulation/options.ts';
import { type InputSource, type Skill, TICKS_PER_SECOND } from '../../src/core/simulation/rules.ts';
import { createBotSource, createRun, type Run, stepRunUntil } from '../../src/core/simulation/run.ts';
import { TICK_MS } from '../../src/engine/clock.ts';
import type { GameDefinition } from '../../src/engine/game-definition.ts';
import { createGameRunner, type GameRunner } from '../../src/engine/game-runner.ts';
import { createDrawList, type DrawList } from '../../src/engine/graphics/draw-list.ts';
import { resizeViewport } from '../../src/engine/graphics/viewport.ts';
import { loadViewModules } from '../../src/engine/load-assets.ts';
import { createFlashLimiter } from '../../src/engine/render/flash-limiter.ts';
import { loadRenderer } from '../../src/engine/render/load-renderer.ts';
import type { RendererKind } from '../../src/engine/render/renderer.ts';
import { loadGame } from '../../src/games/load-game.ts';
import { createFlashMeter, type FlashMeasurement } from './flash-meter.ts';

const SCREEN_SIZE_PX = { width: 1024, height: 768 };
const SEED = 4;
const SEARCH_SECONDS = 90;
const MEASURED_SECONDS = 3;

const MEAN_INPUT_HOLD_TICKS = 8;

/** A run of a bot or of random input, starting at `tick`. */
export interface Scenario {
  mode?: string;
  level?: number;
  options?: object;
  seed: number;
  skill: Skill | 'random';
  tick: number;
}

export interface ScenarioMeasurement extends FlashMeasurement {
  /** The flash limiter's output over the measured frames. */
  meanEffectIntensity: number;
  minExposure: number;
}

function generateFieldValue(random: Random, field: InputField): FieldValue {
  if (field.kind === 'flag') return generateBoolean(random, 0.5);
  if (field.kind === 'int') return generateInteger(random, field.min, field.max);
  return pickItem(random, [...'abcdefghijklmnopqrstuvwxyz']);
}

function createRandomSource({ rules }: Run, random: Random): InputSource<unknown, unknown> {
  const fields = getInputFields(rules.inputSpec);
  const inputsBySeat: unknown[] = [];
  return (_, seatIndex) => {
    if (!inputsBySeat[seatIndex] || generateBoolean(random, 1 / MEAN_INPUT_HOLD_TICKS))
      inputsBySeat[seatIndex] = Object.fromEntries(
        fields.map(([name, field]) => [name, generateFieldValue(random, field)]),
      );
    return inputsBySeat[seatIndex];
  };
}

async function createScenarioRunner(
  gameId: string,
  game: GameDefinition,
  { mode, level, options, seed, skill, tick }: Scenario,
): Promise<GameRunner> {
  // Seeds particles and screen shake, so that measurements are reproducible.
  const random = createRandom(seed);
  Math.random = () => generateFloat(random);
  const resolvedOptions = resolveOptions(game.rules, { ...options, mode, level });
  const run = createRun(gameId, game.rules, resolvedOptions, seed);
  const inputSource = skill === 'random' ? createRandomSource(run, createRandom(seed, 1)) : createBotSource(run, skill);
  stepRunUntil(run, tick, inputSource);
  await loadViewModules(game, run.state);
  return createGameRunner(game, run, { source: inputSource, host: { isDebug: false, getMixer: () => null } });
}

/**
 * Finds the seconds with the most screen shake, particles and sounds, and the end of a lost run. Searches an expert's
 * and a novice's run of each mode in `modeIds`, on `level` (by default the mode's last level).
 */
export async function findBusiestScenarios(
  gameId: string,
  modeIds: string[],
  level?: number,
): Promise<Record<string, Scenario>> {
  const game = await loadGame(gameId);
  const scenarios: Record<string, Scenario> = {};
  const maximaByName: Record<string, number> = {};
  for (const { id: modeId, lastLevel } of game.rules.modes.filter((candidateMode) =>
    modeIds.includes(candidateMode.id),
  )) {
    for (const skill of ['expert', 'novice'] as const) {
      const initialScenario = {
        mode: modeId,
        level: Math.min(level ?? lastLevel, lastLevel),
        seed: SEED,
        skill,
        tick: 0,
      };
      const runner = await createScenarioRunner(gameId, game, initialScenario);
      const { context, run } = runner;
      const updateMaximum = (scenarioName: string, metricValue: number, ageSeconds: number): void => {
        if (metricValue <= (maximaByName[scenarioName] ?? 0)) return;
        maximaByName[scenarioName] = metricValue;
        scenarios[scenarioName] = {
          ...initialScenario,
          tick: Math.max(0, run.log.ticks - ageSeconds * TICKS_PER_SECOND),
        };
      };
      for (let elapsedSeconds = 0; elapsedSeconds < SEARCH_SECONDS && !runner.hasEnded(); elapsedSeconds++) {
        await loadViewModules(game, run.state);
        let shakeTotal = 0;
        let particleCount = 0;
        let soundCount = 0;
        context.shakeScreen = (strength) => {
          shakeTotal += strength;
        };
        context.playSound = context.playSpatialSound = () => void soundCount++;
        for (let frameIndex = 0; frameIndex < TICKS_PER_SECOND; frameIndex++) {
          runner.updateRunner(TICK_MS, null);
          particleCount += context.particles.count;
        }
        updateMaximum('most shake', shakeTotal, MEASURED_SECONDS - 1);
        updateMaximum('most particles', particleCount, MEASURED_SECONDS - 1);
        updateMaximum('most sounds', soundCount, MEASURED_SECONDS - 1);
      }
      if (run.rules.getStatus(run.state).outcome === 'lost') updateMaximum('last death', 1, MEASURED_SECONDS);
    }
  }
  return scenarios;
}

export interface MeasurementOptions {
  /** Adds a strobing background, to verify the meter and the limiter. */
  strobeHz?: number;
  isLimited?: boolean;
  durationSeconds?: number;
}

export async function measureFlashes(
  gameId: string,
  scenario: Scenario,
  rendererKind: RendererKind,
  { strobeHz = 0, isLimited = true, durationSeconds = MEASURED_SECONDS }: MeasurementOptions = {},
): Promise<ScenarioMeasurement> {
  const game = await loadGame(gameId);
  const runner = await createScenarioRunner(gameId, game, scenario);
  const drawList: DrawList = createDrawList(game.postProcess);
  resizeViewport(drawList, SCREEN_SIZE_PX.width, SCREEN_SIZE_PX.height);
  drawList.pixelRatio = 1;
  const container = document.createElement('div');
  const renderer = (await loadRenderer(rendererKind))(container, () => {});
  const { width, height } = SCREEN_SIZE_PX;
  const readbackContext = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!readbackContext || renderer.kind !== rendererKind)
    throw new Error(`The ${rendererKind} renderer or the 2D readback context is unavailable in this browser.`);

  drawList.retainsGeometry = renderer.retainsGeometry;
  drawList.isAccelerated = rendererKind === 'gl';
  const meter = createFlashMeter();
  const limiter = createFlashLimiter(renderer);
  const frameCount = durationSeconds * TICKS_PER_SECOND;
  let meanEffectIntensity = 0;
  let minExposure = 1;
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    runner.updateRunner(TICK_MS, null);
    runner.renderFrame(drawList);
    if (Math.floor((2 * strobeHz * frameIndex) / TICKS_PER_SECOND) % 2) drawList.postProcess.background = 0xb0b0b0;
    else if (strobeHz) drawList.postProcess.background = 0;
    if (isLimited) limiter.attenuateDrawList(drawList);
    renderer.renderDrawList(drawList, runner.frame.elapsedSeconds);
    limiter.measureFrame(drawList, TICK_MS);
    readbackContext.drawImage(container.querySelector('canvas') as HTMLCanvasElement, 0, 0);
    meter.addFrame(readbackContext.getImageData(0, 0, width, height));
    meanEffectIntensity += drawList.effectIntensity / frameCount;
    minExposure = Math.min(minExposure, drawList.exposure);
    // A WebGL fence is signalled only between tasks.
    if (rendererKind === 'gl') await new Promise((resolve) => setTimeout(resolve));
  }
  renderer.dispose();
  return { ...meter.measurement, meanEffectIntensity, minExposure };
}
