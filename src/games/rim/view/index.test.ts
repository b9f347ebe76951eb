import { expect, test } from 'vitest';
import { createBotSource, createRun, isRunOver, stepRun } from '../../../core/simulation/run.ts';
import { createStubViewContext } from '../../../engine/testing/fixtures.ts';
import { ARCADE_ENEMY_KINDS } from '../rules/enemy-kinds.ts';
import { awardStartBonus } from '../rules/levels/progression.ts';
import { ARRIVE_TICKS } from '../rules/step.ts';
import { createInitialState } from '../testing/fixtures.ts';
import { createViewHarness } from '../testing/view-harness.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { handleEvent } from './event-effects.ts';
import { ARCADE_ENEMY_HINTS, HINTS } from './help.ts';
import { game } from './index.ts';
import { OVERDRIVE_MODULE } from './modules.ts';
import { getPalette, STAR_BLUE } from './palette.ts';
import { createViewState, updateViewState } from './view-state.ts';

test('each enemy kind has a spawn hint and a help entry', () => {
  const state = createInitialState({ level: 17 });

  const helpEntryNames = game.getHelp({ mode: 'arcade' }).entries.map(({ name }) => name.toLowerCase());
  for (const enemyKind of ARCADE_ENEMY_KINDS) {
    const { view, hints } = createViewHarness(state);
    view.handleEvent({ kind: 'enemySpawned', enemyKind, laneIndex: 0 }, state);
    expect([hints.at(-1), helpEntryNames.includes(enemyKind)]).toEqual([ARCADE_ENEMY_HINTS[enemyKind], true]);
  }
});

test('a hint is shown immediately or discarded, and an urgent one replaces the current one', () => {
  const state = createInitialState({ level: 4 });
  const { view, hints, renderFrame } = createViewHarness(state);
  const handleSpawn = (enemyKind) => view.handleEvent({ kind: 'enemySpawned', enemyKind, laneIndex: 0 }, state);
  handleSpawn('flipper');
  handleSpawn('tanker');
  view.handleEvent({ kind: 'overheated', laneIndex: 0 }, state);
  renderFrame(10);
  expect(hints).toEqual([null, ARCADE_ENEMY_HINTS.flipper, null, HINTS.heat]);
  handleSpawn('flipper');
  handleSpawn('tanker');
  expect(hints.slice(4)).toEqual([null, ARCADE_ENEMY_HINTS.tanker]);
});

test('a grade is compared with the best stored grade of its mode and level', () => {
  const state = createInitialState({});
  const records = {};
  const storage = {
    getRecord: (name) => records[name] ?? 0,
    updateRecord: (name, value) => Object.assign(records, { [name]: Math.max(value, records[name] ?? 0) }),
  };
  const announcements = [];
  const { view } = createViewHarness(state, { storage, announceText: (text) => announcements.push(text) });
  const goals = ['noDeath', 'noZap', 'closeKills', 'accuracy'];
  for (const [level, metGoalCount] of [
    [3, 2],
    [3, 1],
    [3, 4],
    [4, 0],
  ])
    view.handleEvent({ kind: 'graded', level, goals, metGoals: goals.slice(0, metGoalCount), points: 0 }, state);
  expect(announcements).toEqual(['Grade B, new best.', 'Grade C, best B.', 'Grade S, new best.', 'Grade D, new best.']);
});

test('the start bonus notice precedes the notice of the extra life that it earns', () => {
  const state = createInitialState({ level: 7 });
  const viewState = createViewState(createStubViewContext(game), state);
  awardStartBonus(state, (event) => handleEvent(viewState, event, state));
  const notices = [0, 1.9, 0.2].map((elapsedSeconds) => {
    updateViewState(viewState, state, { interpolationAlpha: 1, seconds: 0, elapsedSeconds });
    return viewState.notice;
  });
  expect(notices).toEqual(['Start bonus 32000', 'Start bonus 32000', 'Extra claw']);
});

test('the first invisible well shows a hint', () => {
  const isHintShown = (level) => {
    const { stepTick, hints } = createViewHarness(createInitialState({ level }));
    for (let i = 0; i < ARRIVE_TICKS; i++) stepTick();
    return hints.includes(HINTS.dark);
  };
  expect([64, 65].map(isHintShown)).toEqual([false, true]);
});

test('the summary headline distinguishes quitting from losing', () => {
  const state = createInitialState({});
  expect(game.getSummary(state).headline).toBe('Left the Circle well');
  state.claws[0].lifeCount = 0;
  expect(game.getSummary(state).headline).toBe('Lost in the Circle well');
});

test('the palette changes every 16 levels, and the fifth has an invisible well', () => {
  const getLevelPalette = (level) => getPalette(createInitialState({ level }));
  expect(new Set([1, 16, 17, 33, 49, 65, 81, 99].map(getLevelPalette)).size).toBe(6);
  expect([getLevelPalette(16) === getLevelPalette(1), getLevelPalette(65).wellOpacity < 0.1]).toEqual([true, true]);
});

test('the ghost claw is drawn only while the ghost is on the same level', () => {
  const countGhostClaws = (level) =>
    createViewHarness(createInitialState({}), {
      ghostState: createInitialState({ level }),
      isDemo: true,
    }).getCommandPoints('loop', STAR_BLUE).length;
  expect([countGhostClaws(1), countGhostClaws(2)]).toEqual([1, 0]);
});

test('start levels are offered up to the highest level reached', () => {
  const getStartLevels = (highestLevel) =>
    game
      .getOptionDescriptors({ mode: 'arcade' }, { getRecord: () => highestLevel })[0]
      .values.map(({ value }) => value);
  expect([getStartLevels(0), getStartLevels(14).at(-1)]).toEqual([[1, 3, 5, 7, 9], 13]);
});

test('each achievement is unlocked by its event', () => {
  const state = Object.assign(createInitialState({ level: 17 }), { phase: 'diving', checkpoint: {} });
  const { view, unlockedAchievements } = createViewHarness(state);
  const killEvent = { kind: 'killed', position: 3, points: 150, isZapped: false };
  for (const event of [
    { ...killEvent, enemyKind: 'flipper', z: 5 },
    { ...killEvent, enemyKind: 'flipper', z: 0 },
    { kind: 'zapped', seatIndex: 0, killCount: 4 },
    { kind: 'zapped', seatIndex: 0, killCount: 5 },
    { kind: 'earnedStartBonus', points: 6000 },
    { ...killEvent, enemyKind: 'fuseball', z: 50 },
    { kind: 'arrived' },
    { kind: 'multiplierRaised', multiplier: 8 },
    { kind: 'pickupCollected', seatIndex: 0, powerUp: 'laser' },
    { kind: 'bonusRoundEnded', isWon: true },
    { kind: 'graded', level: 17, goals: ['noZap'], metGoals: ['noZap'], points: 0 },
    { kind: 'bossDefeated', points: 1 },
  ]) {
    view.handleEvent(event, state);
  }
  view.handleEvent({ kind: 'loopCompleted', points: 1 }, { ...state, mode: 'overdrive' });
  expect(unlockedAchievements).toEqual(ACHIEVEMENTS.map(({ id }) => id));
});

test.each(['arcade', 'overdrive'])('a two-player %s run draws only finite coordinates', async (mode) => {
  await OVERDRIVE_MODULE.load();
  const run = createRun('rim', game.rules, { mode, level: 23, players: 2 }, 3);
  run.state.warpTokenCount = mode === 'overdrive' ? 3 : 0;
  const { view, drawList, renderFrame } = createViewHarness(run.state, { reducedMotion: false });
  const botSource = createBotSource(run, 'expert');
  while (!isRunOver(run) && run.log.ticks < 4000) {
    stepRun(run, botSource, (event) => view.handleEvent(event, run.state));
    if (run.log.ticks % 10) continue;
    renderFrame(10 / 60);
    expect(drawList.coordinates.subarray(0, drawList.coordinateCount).every(Number.isFinite)).toBe(true);
  }
});
