import { describe, expect, test } from 'vitest';
import { createBotSource, createRun, isRunOver, stepRunUntil } from '../../../../core/simulation/run.ts';
import { addTestRailRock, createAdmittedState, createTestState, shootShip, stepTicks } from '../../testing/fixtures.ts';
import { createTestView } from '../../testing/view-fixtures.ts';
import { game } from '../index.ts';
import { HINT_PINK } from '../palette.ts';
import { getRankName, selectMessage } from './messages.ts';
import { createTauntPicker } from './taunt-picker.ts';
import { TAUNTS } from './taunts.ts';

describe('marquee messages', () => {
  test('show the rank, then the level hint, and a taunt after a wreck', () => {
    const rankStartLevels = Array.from({ length: 20 }, (_, i) => i + 1).filter(
      (level) => level === 1 || getRankName(level) !== getRankName(level - 1),
    );
    expect(rankStartLevels).toEqual([1, 2, 4, 6, 9, 15]);
    expect(selectMessage(createAdmittedState(6), 'keyboard', createTauntPicker(0)).lines).toEqual([
      'CUSTOMER 6',
      'A REGULAR',
    ]);
    const state = createTestState(4);
    state.statistics.throwCount = 1;
    expect(selectMessage(state, 'keyboard', createTauntPicker(0)).lines[0]).toMatch('RED');
    shootShip(state);
    expect(TAUNTS.shipWrecked).toContain(selectMessage(state, 'keyboard', createTauntPicker(0)).lines);
  });

  test('over 95% of the taunts in a regular bot’s run are unique, and every line fits the marquee', () => {
    const run = createRun('coin', game.rules, {}, 2);
    const [botSource, pickTaunt, tauntsByEvent] = [createBotSource(run, 'regular'), createTauntPicker(1), new Map()];
    const lines = Object.values(TAUNTS).flat();
    // A taunt is returned again for the same event key, so each key is counted once.
    const pickAndRecordTaunt = (topic, eventKey) =>
      tauntsByEvent.set(topic + eventKey, pickTaunt(topic, eventKey)).get(topic + eventKey);
    while (!isRunOver(run)) {
      stepRunUntil(run, run.log.ticks + 30, botSource);
      selectMessage(run.state, 'keyboard', pickAndRecordTaunt);
    }
    expect(tauntsByEvent.size).toBeGreaterThan(80);
    expect(new Set(tauntsByEvent.values()).size / tauntsByEvent.size).toBeGreaterThan(0.95);
    expect(lines.flat().filter((line) => line.length > 30)).toEqual([]);
  });

  test('after eight seconds without a throw, rail rocks are highlighted and the hint matches the device', () => {
    const state = createTestState();
    addTestRailRock(state);
    expect(createTestView(state).countCommandsWithColor(HINT_PINK)).toBe(0);
    stepTicks(state, 240);
    expect(createTestView(state).countCommandsWithColor(HINT_PINK)).toBe(2);
    expect(selectMessage(state, 'touch', createTauntPicker(0)).lines[0]).toMatch('TAP');
  });
});
