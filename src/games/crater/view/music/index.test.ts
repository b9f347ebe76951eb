import { expect, test } from 'vitest';
import { createRun } from '../../../../core/simulation/run.ts';
import { rules } from '../../rules/index.ts';
import { TERRAIN_IDS } from '../../rules/terrain/generation.ts';
import { SOUNDTRACK } from './index.ts';

test('the worlds together play all four pieces', () => {
  const pieceIds = TERRAIN_IDS.map((world) =>
    SOUNDTRACK.getPieceId(createRun('crater', rules, { mode: 'war', world }, 1).state),
  );
  expect(new Set(pieceIds)).toEqual(new Set(Object.keys(SOUNDTRACK.pieces)));
  expect(new Set(pieceIds).size).toBe(4);
});
