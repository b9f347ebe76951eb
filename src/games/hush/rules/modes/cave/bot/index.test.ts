import { expect, test } from 'vitest';
import { SKILLS } from '../../../../../../core/simulation/rules.ts';
import { createBotSource, createRun, stepRun, stepRunUntil } from '../../../../../../core/simulation/run.ts';
import { createCaveState, stepTicks } from '../../../../testing/fixtures.ts';
import { rules } from '../../../index.ts';

const INTERSECTION_FIXTURE = {
  tunnel: [
    [60, 60, 800, 1200, 800],
    [60, 400, 100, 400, 1500],
  ],
  start: [60, 800],
};

function simulateBot(skill, fixture, tickCount) {
  const state = createCaveState({ ...INTERSECTION_FIXTURE, ...fixture });
  const bot = rules.createBot(skill, 1);
  for (let tick = 0; tick < tickCount; tick++) stepTicks(state, 1, bot(state, 0));
  return state;
}

test.for(SKILLS)('the path of the %s bot is independent of everything that no sound has reached', (skill) => {
  const [northPlayer] = simulateBot(skill, { exit: [400, 100] }, 400).players;
  const [southPlayer] = simulateBot(
    skill,
    { exit: [400, 1500], sleeper: [400, 100], pit: [400, 200, 20] },
    400,
  ).players;
  expect(northPlayer.x).toBeGreaterThan(300);
  expect(southPlayer).toEqual(northPlayer);
});

test('the bot stops at a trickle, claps, and walks around the hidden drop', () => {
  const fixture = { tunnel: [160, 60, 800, 1000, 800], drop: [700, 700, 760, 830], exit: [960, 800] };
  const state = simulateBot('expert', fixture, 1200);
  expect([state.statistics.deathCount, state.isDropRevealed, Boolean(state.scoreBreakdown)]).toEqual([0, [true], true]);
});

test('a bot in the second seat revives its partner', () => {
  const run = createRun('hush', rules, { mode: 'story', level: 1, players: 2 }, 1);
  const [partner] = run.state.players;
  Object.assign(partner, { x: 230, y: 130, status: 'down', deathCause: 'pit' });
  const botSource = createBotSource(run, 'regular');
  while (partner.status === 'down' && run.log.ticks < 600) stepRun(run, botSource);
  expect(partner.status).toBe('active');
});

test("a bot's run does not depend on the caves that earlier runs have cached", () => {
  const recordBotInputs = () => {
    const run = createRun('hush', rules, {}, 11);
    stepRunUntil(run, 2400, createBotSource(run, 'expert'));
    return run.log.tracks;
  };
  expect(recordBotInputs()).toEqual(recordBotInputs());
});
