import type { VNode } from 'preact';
import type { GameMetadata } from '../../games/registry.ts';
import type { Leaderboard, LeaderboardRow } from '../../net/leaderboard/schemas.ts';
import { formatNumber, formatScore } from '../components/format-score.ts';
import { Icon } from '../components/icon.tsx';

interface LeaderboardTableProps {
  leaderboard: Leaderboard;
  /** A request is in progress, so `leaderboard` is the previous response. */
  isLoading: boolean;
  title: string;
  metadata: GameMetadata;
  modeId: string;
  onWatch(row: LeaderboardRow): void;
  onShare(row: LeaderboardRow): void;
}

export function LeaderboardTable({
  leaderboard,
  isLoading,
  title,
  metadata,
  modeId,
  onWatch,
  onShare,
}: LeaderboardTableProps): VNode {
  const { rows, you: ownRow } = leaderboard;
  const renderRow = (row: LeaderboardRow): VNode => {
    const scoreText = formatScore(row.score, metadata.id, modeId);
    const description = `${row.name}’s ${scoreText}`;
    return (
      <tr key={row.id} aria-current={row.id === ownRow?.id}>
        <td>{formatNumber(row.rank)}</td>
        <td>
          <bdi>{row.name}</bdi>
          {row.id === ownRow?.id && <small> you</small>}
        </td>
        <td>{row.level}</td>
        <td>{scoreText}</td>
        <td>
          <button
            type="button"
            class="icon-button"
            title="Watch"
            aria-label={`Watch ${description}`}
            disabled={leaderboard.hiddenUntil !== null}
            onClick={() => onWatch(row)}
          >
            <Icon name="play" />
          </button>
          <button
            type="button"
            class="icon-button"
            title="Copy the link"
            aria-label={`Copy the link to ${description}`}
            onClick={() => onShare(row)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M9 15l6-6M11 7l3-3h4l2 2v4l-3 3M13 17l-3 3H6l-2-2v-4l3-3" />
            </svg>
          </button>
        </td>
      </tr>
    );
  };
  return (
    <table class="scores" aria-label={title} aria-busy={isLoading}>
      <thead>
        <tr>
          <th>Rank</th>
          <th>Name</th>
          <th>{metadata.levelName}</th>
          <th>Score</th>
          <th>Replay</th>
        </tr>
      </thead>
      <tbody>{rows.map(renderRow)}</tbody>
      {ownRow && !rows.some(({ id }) => id === ownRow.id) && <tfoot>{renderRow(ownRow)}</tfoot>}
    </table>
  );
}
