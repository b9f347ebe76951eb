import { expect, test } from 'vitest';
import { createRun } from '../../../../core/simulation/run.ts';
import { rules } from '../../rules/index.ts';
import { SOUNDTRACK } from './index.ts';

test.for(rules.modes)('$id plays each piece for five customers, then repeats', ({ id }) => {
  const { state } = createRun('coin', rules, { mode: id }, 1);
  const getPieceIds = (levels) => levels.map((level) => SOUNDTRACK.getPieceId({ ...state, level }));
  const expectedIds = getPieceIds([1, 6, 11]);
  expect(expectedIds.toSorted()).toEqual(Object.keys(SOUNDTRACK.pieces).toSorted());
  expect(getPieceIds([5, 10, 15])).toEqual(expectedIds);
  expect(getPieceIds([16, 21, 26])).toEqual(expectedIds);
});
