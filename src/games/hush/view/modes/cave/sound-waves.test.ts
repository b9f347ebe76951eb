import { expect, test } from 'vitest';
import { hashState } from '../../../../../core/simulation/state-hash.ts';
import { createDrawList } from '../../../../../engine/graphics/draw-list.ts';
import { NOISES } from '../../../rules/modes/cave/tuning.ts';
import { createClapState, createHallState } from '../../../testing/fixtures.ts';
import { STROKE_STRIDE } from '../../draw/line-styles.ts';
import { WALL_HIT_STRIDE } from '../../draw/wall-hits.ts';
import { BLUE, RED, WHITE, YELLOW } from '../../palette.ts';
import { getEchoTrace } from './echo-trace.ts';
import { drawSoundWaves } from './sound-waves.ts';
import { CAVE_SOUNDS } from './sounds/index.ts';

/** Draws `wave` at `ageTicks`, and returns the scene commands with their coordinates. */
function drawWave(state, wave, ageTicks, effectIntensity = 1) {
  const drawList = Object.assign(createDrawList(), {
    visibleBounds: { x: 0, y: 0, width: 1200, height: 800 },
    effectIntensity,
  });
  drawSoundWaves(drawList, { ...state, soundWaves: [wave], tick: wave.tick + ageTicks }, 0, 1);
  return drawList.sceneLayer.commands.map((command) => ({
    ...command,
    points: drawList.coordinates.slice(command.startIndex, command.endIndex),
  }));
}

const drawPaths = (state, wave, ageTicks) => drawWave(state, wave, ageTicks).filter(({ kind }) => kind === 'path');
const drawRayHeads = (effectIntensity) =>
  drawWave(...createClapState(), 100, effectIntensity).filter(({ color }) => color === WHITE);
const isWavy = (command) => command.points.length > 4;

test.each([
  [{ water: [260, 20, 400, 800] }, BLUE, isWavy],
  [{ pit: [260, 20, 400, 800] }, RED, isWavy],
  [{ sleeper: [290, 400] }, RED, isWavy],
  [{ door: [280, 20, 280, 800] }, YELLOW, () => true],
  [{ switch: [290, 400] }, YELLOW, () => true],
  [{ exit: [290, 400] }, WHITE, (command) => command.width > 2],
])(
  'the rays of a clap take the color and line style of %j, without changing the state',
  (pieces, color, hasPattern) => {
    const isStyled = (command) => command.color === color && hasPattern(command);
    const [state, wave] = createClapState(pieces);
    const initialHash = hashState(state);
    const paths = drawPaths(state, wave, 45);
    expect(paths.length).toBeGreaterThan(300);
    expect(paths.some(isStyled)).toBe(true);
    expect(drawPaths(...createClapState(), 45).some(isStyled)).toBe(false);
    expect(hashState(state)).toBe(initialHash);
  },
);

test("the flash limiter shortens and dims the player's ray heads", () => {
  const measureRayHeads = (effectIntensity, measureCommand) =>
    Math.max(...drawRayHeads(effectIntensity).map(measureCommand));
  const getLength = ({ points: [x1, y1, x2, y2] }) => Math.hypot(x2 - x1, y2 - y1);
  const getAlpha = ({ alpha }) => alpha;
  expect(measureRayHeads(1, getLength)).toBeGreaterThan(80);
  expect(measureRayHeads(0, getLength) / measureRayHeads(1, getLength)).toBeCloseTo(0.3);
  expect(measureRayHeads(0, getAlpha) / measureRayHeads(1, getAlpha)).toBeCloseTo(0.3);
});

test('a false wall reflects some rays and transmits others', () => {
  const [{ wallHitBands, primary: strokes }] = getEchoTrace(...createClapState({ false: [280, 20, 280, 800] })).layers;
  const hasReflection = wallHitBands.some(({ hits }) =>
    hits.some((x, i) => i % WALL_HIT_STRIDE === 1 && Math.abs(x - 280) < 1),
  );
  const hasTransmission = strokes.some(
    (toPx, i) => i % STROKE_STRIDE === 1 && strokes[i + 1] + strokes[i + 3] * toPx > 400,
  );
  expect([hasReflection, hasTransmission]).toEqual([true, true]);
});

test('every noise has a sound and draws rays', () => {
  for (const [noise, { rangePx }] of Object.entries(NOISES)) {
    expect(CAVE_SOUNDS[noise].tones.length).toBeGreaterThan(0);
    const wave = { noise, rangePx, owner: 'monster', x: 300, y: 300, tick: 0 };
    expect(drawPaths(createHallState(), wave, 20).length).toBeGreaterThan(5);
  }
});
