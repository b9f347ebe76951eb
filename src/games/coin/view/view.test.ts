import { describe, expect, test } from 'vitest';
import { containsPoint } from '../../../core/math/geometry.ts';
import { createBotSource, createRun, stepRun } from '../../../core/simulation/run.ts';
import { hashState } from '../../../core/simulation/state-hash.ts';
import { CUSTOMER_TYPES } from '../rules/customer-types.ts';
import {
  addRock,
  addTestRailRock,
  createAdmittedState,
  createTestState,
  shootShip,
  stepTicks,
} from '../testing/fixtures.ts';
import { createTestView } from '../testing/view-fixtures.ts';
import { computeLayout } from './camera.ts';
import { getAlarmIntensity } from './create-view.ts';
import { generateAppearance } from './customer/appearance.ts';
import { selectExpression } from './customer/expression.ts';
import { getHandHeight, getJumpHeight, getWalkOffset } from './customer/reflection.ts';
import { TARGET_YELLOW, THREAT_ORANGE } from './draw/ai-overlay.ts';
import { getFadeInProgress } from './draw/banners.ts';
import { getRockOutline } from './draw/sprites.ts';
import { game } from './index.ts';
import { AIM_BLUE, FAIL_RED, LOCKED_GREY } from './palette.ts';

describe('rendering', () => {
  test.each([
    [1280, 720],
    [390, 844],
    [390, 664],
    [844, 390],
    [1024, 768],
    [800, 800],
  ])('the whole cabinet fits a window of %i by %i', (width, height) => {
    const layout = computeLayout({ width, height });
    const { visibleBounds } = createTestView(createTestState(), {}, [width, height]).drawList;
    const panels = layout.isCompact ? [] : [layout.earningsPanel, layout.statisticsPanel];
    for (const { x, y, width, height } of [layout.glass, layout.marquee, layout.scoreboard, ...panels]) {
      expect([containsPoint(visibleBounds, x, y), containsPoint(visibleBounds, x + width, y + height)]).toEqual([
        true,
        true,
      ]);
    }
  });

  test('the playfield fades in at the start of the intro', () => {
    expect([18, 48, 78].map((phaseTicks) => getFadeInProgress({ phase: 'intro', phaseTicks }))).toEqual([0, 0.5, 1]);
  });

  test('a rock outline has 4 + 2 × size vertices, all within its radius', () => {
    const outline = getRockOutline(7, 5);
    const radii = Array.from({ length: 14 }, (_, i) => Math.hypot(outline[2 * i], outline[2 * i + 1]));
    expect([outline.length, Math.min(...radii) >= 20, Math.max(...radii) <= 50.001]).toEqual([28, true, true]);
  });

  test('a rock turns red at the end of its swing, and grey while the rail is locked', () => {
    const state = createTestState(4);
    const rock = addTestRailRock(state, { swing: 1, redZoneStart: 0.6, phase: 1.5 });
    const { renderFrame, countCommandsWithColor } = createTestView(state);
    const [blueCount, redCount] = [countCommandsWithColor(AIM_BLUE), countCommandsWithColor(FAIL_RED)];
    rock.phase = 0;
    renderFrame();
    expect([
      countCommandsWithColor(AIM_BLUE) < blueCount,
      countCommandsWithColor(FAIL_RED) > redCount,
      countCommandsWithColor(LOCKED_GREY),
    ]).toEqual([true, true, 0]);
    shootShip(state);
    renderFrame();
    expect(countCommandsWithColor(LOCKED_GREY)).toBeGreaterThan(0);
  });

  test('the alarm tint flashes once for overlapping failed throws, and pulses at four spare ships', () => {
    const state = createTestState(4);
    const failThrow = () =>
      stepTicks(state, 1, { typed: addTestRailRock(state, { swing: 1, redZoneStart: 0.5 }).label });
    failThrow();
    expect(getAlarmIntensity(state, 0)).toBeGreaterThan(0.9);
    stepTicks(state, 18);
    state.customer.score = 0;
    failThrow();
    expect(getAlarmIntensity(state, 0)).toBe(0);
    state.customer.spareShipCount = 4;
    expect([getAlarmIntensity(state, 0.25 / 1.6), getAlarmIntensity(state, 0.75 / 1.6)]).toEqual([0.5, 0]);
  });

  test('the AI overlay is drawn only when its setting is enabled', () => {
    const state = createTestState();
    addRock(state, { x: -150, vx: 200 });
    const views = [false, true].map((isEnabled) =>
      createTestView(state, { getSetting: (name) => name === 'thoughts' && isEnabled }),
    );
    for (const { renderFrame } of views) renderFrame();
    const colorDrawnFlags = views.flatMap(({ countCommandsWithColor }) =>
      [THREAT_ORANGE, TARGET_YELLOW].map((color) => countCommandsWithColor(color) > 0),
    );
    expect(colorDrawnFlags).toEqual([false, false, true, true]);
  });

  test.each(game.rules.modes)(
    'rendering $id does not modify the state, and all coordinates are finite',
    ({ id, lastLevel }) => {
      const run = createRun('coin', game.rules, { mode: id, level: Math.min(8, lastLevel) }, 3);
      const { view, renderFrame, drawList } = createTestView(run.state, { isDebug: true });
      const botSource = createBotSource(run, 'regular');
      while (run.log.ticks < 4000) {
        stepRun(run, botSource, (event) => view.handleEvent(event, run.state));
        if (run.log.ticks % 80 !== 0) continue;
        const expectedHash = hashState(run.state);
        renderFrame(0.1);
        expect([hashState(run.state), drawList.coordinates.every(Number.isFinite)]).toEqual([expectedHash, true]);
      }
    },
  );
});

describe('customer reflection', () => {
  test('a customer walks in, differs from the previous one, and walks out', () => {
    const state = createAdmittedState();
    expect(getWalkOffset(state, 0)).toBe(-1);
    stepTicks(state, 60);
    expect(getWalkOffset(state, 0)).toBeCloseTo(0);
    expect(getWalkOffset({ phase: 'intermission', phaseTicks: 200 }, 0)).toBe(1);
    expect(generateAppearance(1, 3).haircut).not.toBe(generateAppearance(1, 4).haircut);
  });

  test('every customer type has a distinct appearance', () => {
    const colorSequences = Object.keys(CUSTOMER_TYPES).map((typeId) => {
      const state = createTestState(10, 1, { mode: 'career' });
      state.customer.typeId = typeId;
      const { commands, commandCount } = createTestView(state).drawList.reflectionLayer;
      return String(commands.slice(0, commandCount).map(({ color }) => color));
    });
    expect(new Set(colorSequences).size).toBe(10);
  });

  test('the hands tap while a rock threatens the ship, and stop while it is wrecked', () => {
    const state = createTestState();
    expect(getHandHeight(state, 1, 0.2)).toBe(0);
    addRock(state, { x: -200, vx: 100 });
    stepTicks(state, 1);
    expect([getHandHeight(state, 1, 0.2) > 0, getHandHeight(state, 1, 0.2) <= 0.1, selectExpression(state)]).toEqual([
      true,
      true,
      'alarmed',
    ]);
    shootShip(state);
    expect([getHandHeight(state, 1, 0.2), selectExpression(state)]).toEqual([0, 'shocked']);
  });

  test('a customer in a tantrum jumps one fifth of the glass height', () => {
    const state = createTestState();
    state.customer.rage = 2;
    stepTicks(state, 13);
    expect([getJumpHeight(state, 0.5), selectExpression(state)]).toEqual([0.2, 'raging']);
  });
});
