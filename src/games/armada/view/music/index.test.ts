import { expect, test } from 'vitest';
import { SECTOR_IDS } from '../../rules/levels/sectors.ts';
import { createFightingState, createFightingStateWithOptions, getBossOptions } from '../../testing/fixtures.ts';
import { SOUNDTRACK } from './index.ts';

const getPieceId = (mode, level) => SOUNDTRACK.getPieceId(createFightingState(mode, level));

test('each sector and each boss has its own piece', () => {
  const pieceIds = SECTOR_IDS.flatMap((sectorId) => {
    const { level, branch } = getBossOptions(sectorId);
    return [level - 9, level].map((pieceLevel) =>
      SOUNDTRACK.getPieceId(createFightingStateWithOptions({ level: pieceLevel, branch })),
    );
  });
  expect(pieceIds.toSorted()).toEqual(Object.keys(SOUNDTRACK.pieces).toSorted());
});

test('March keeps one piece, so its steps never change key', () => {
  expect(getPieceId('march', 11)).toBe(getPieceId('march', 1));
});

test('every piece has a boss stinger, because the previous piece may still play when a boss appears', async () => {
  for (const loadPiece of Object.values(SOUNDTRACK.pieces))
    expect((await loadPiece()).song.stingers).toHaveProperty('boss');
});
