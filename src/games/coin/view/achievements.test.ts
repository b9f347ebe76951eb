import { describe, expect, test } from 'vitest';
import { createTestState } from '../testing/fixtures.ts';
import { createTestView } from '../testing/view-fixtures.ts';
import { game } from './index.ts';

describe('achievements', () => {
  const wreckEvent = { kind: 'shipWrecked', x: 0, y: 0 };
  const TRIGGERS = {
    tantrum: ['classic', { kind: 'customerStomped' }, {}],
    cousin: ['classic', { kind: 'ufoSpawned', x: 0, y: 0 }, {}],
    quick: ['classic', wreckEvent, { level: 5 }, { spareShipCount: 0 }],
    crowd: ['classic', wreckEvent, { rocks: Array(10).fill({}) }],
    champion: ['career', wreckEvent, {}, { spareShipCount: 0, typeId: 'champion' }],
    typist: ['words', wreckEvent, { typing: { letterCount: 250, pressCount: 255, typoCount: 5 } }],
    rigged: ['career', { kind: 'upgradePurchased', id: 'fuse' }, { upgrades: ['twin', 'magnet', 'quarry', 'fuse'] }],
    airborne: ['versus', { kind: 'customerLeft' }, {}, { spareShipCount: 1 }],
  };

  test.each(game.achievements)('$name is unlocked by its trigger and not by an ordinary wreck', ({ id }) => {
    const [mode, event, stateOverrides, customerOverrides] = TRIGGERS[id];
    const state = createTestState(1, 1, { mode });
    const earnedIds = [];
    const { view } = createTestView(state, { unlockAchievement: (achievementId) => earnedIds.push(achievementId) });
    view.handleEvent(wreckEvent, state);
    Object.assign(Object.assign(state, stateOverrides).customer, customerOverrides);
    view.handleEvent(event, state);
    expect(earnedIds).toEqual([id]);
  });
});
