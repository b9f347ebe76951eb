import { isDailyBoard } from '../../storage/daily-board.ts';
import { getTopTenScores, type Score } from '../../storage/scores.ts';

/** In display order. `daily` stands for every date. */
const BOARD_ORDER = ['ranked', 'daily', 'together', 'online', 'practice'];

function getBoardIndex({ board }: Score): number {
  return BOARD_ORDER.indexOf(isDailyBoard(board) ? 'daily' : board);
}

/**
 * Returns the non-empty top tens of `mode` and of the daily runs, one per board and rules version. Later rules and
 * later dates come first.
 */
export function listScoreTables(scores: Score[], mode: string): Score[][] {
  const relevantScores = scores.filter((score) => score.mode === mode || isDailyBoard(score.board));
  return [...Map.groupBy(relevantScores, (score) => `${score.rulesVersion} ${score.mode} ${score.board}`).values()]
    .map((tableScores) => getTopTenScores(tableScores, tableScores[0]))
    .filter((topTen) => topTen.length > 0)
    .sort(
      ([a], [b]) =>
        b.rulesVersion - a.rulesVersion || getBoardIndex(a) - getBoardIndex(b) || b.board.localeCompare(a.board),
    );
}
