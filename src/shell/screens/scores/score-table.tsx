import './score-table.css';
import type { VNode } from 'preact';
import { formatTicks } from '../../../core/simulation/format-ticks.ts';
import { formatScore } from '../../components/format-score.ts';
import type { Session } from '../../session/session.ts';
import { isDailyBoard } from '../../storage/daily-board.ts';
import { getScores, getTopTenScores, type Score } from '../../storage/scores.ts';

const BOARD_NAMES: Record<string, string> = {
  ranked: 'Top ten',
  practice: 'Practice',
  together: 'Played together',
  online: 'Played online',
  imported: 'Imported',
};

export function getBoardName(board: string): string {
  return isDailyBoard(board) ? `Daily ${board}` : (BOARD_NAMES[board] ?? board);
}

/** The top ten of the board that the last run was played for, shown on the title screen. */
export function LastRunScoreTable({ session }: { session: Session }): VNode | null {
  const { route, lastScore } = session;
  const scores = lastScore ? getTopTenScores(getScores(route.metadata.id), lastScore) : [];
  if (scores.length === 0) return null;
  return (
    <div class="last-run-scores">
      <ScoreTable session={session} scores={scores} highlightedId={lastScore?.id} />
    </div>
  );
}

interface ScoreTableProps {
  session: Session;
  /** At least one score, all from the same board and rules version. */
  scores: Score[];
  highlightedId?: string;
  /** If set, the table has a Replay column. */
  renderReplayCell?(score: Score): VNode | null;
}

export function ScoreTable({ session, scores, highlightedId, renderReplayCell }: ScoreTableProps): VNode {
  const [{ board, rulesVersion }] = scores;
  const hasTimes = scores.some(({ scoreTicks }) => scoreTicks !== undefined);
  return (
    <table class="scores">
      <caption>
        {getBoardName(board)}
        {rulesVersion !== session.game.rules.version && `, rules version ${rulesVersion}`}
      </caption>
      <thead>
        <tr>
          <th>Rank</th>
          <th>Name</th>
          <th>{session.route.metadata.levelName}</th>
          <th>Score</th>
          {hasTimes && <th>Time</th>}
          {renderReplayCell && <th>Replay</th>}
        </tr>
      </thead>
      <tbody>
        {scores.map((score, index) => (
          <tr key={score.id} aria-current={score.id === highlightedId}>
            <td>{index + 1}</td>
            <td>
              <bdi>{score.name}</bdi>
              {score.assisted && <small> assisted</small>}
            </td>
            <td>{score.level}</td>
            <td>{formatScore(score.score, session.route.metadata.id, score.mode)}</td>
            {hasTimes && <td>{score.scoreTicks === undefined ? '-' : formatTicks(score.scoreTicks)}</td>}
            {renderReplayCell && <td>{renderReplayCell(score)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
