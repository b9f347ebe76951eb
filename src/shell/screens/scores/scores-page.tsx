import './scores-page.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { HAS_BACKEND } from '../../../net/has-backend.ts';
import { formatScore } from '../../components/format-score.ts';
import { Icon } from '../../components/icon.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { LeaderboardPage } from '../../leaderboards/leaderboard-page.tsx';
import { ReplayList, useReplayOpener } from '../../replays/replay-list.tsx';
import type { Session } from '../../session/session.ts';
import { changeOption } from '../../session/start-run.ts';
import { isDailyBoard } from '../../storage/daily-board.ts';
import {
  libraryRevision,
  listReplayMetadata,
  loadStoredReplay,
  type ReplayMetadata,
} from '../../storage/replay-library.ts';
import { getScores, type Score } from '../../storage/scores.ts';
import { listScoreTables } from './list-score-tables.ts';
import { PersonalRecords } from './personal-records.tsx';
import { ScoreTable } from './score-table.tsx';

/** The tables of earlier days are shown on request. */
const MAX_COLLAPSED_DAILY_TABLE_COUNT = 2;

/** One game's score tables, personal bests, achievements and stored replays. */
export function ScoresPage({ session }: { session: Session }): VNode {
  const { metadata } = session.route;
  const { mode } = session.selectedOptions.value;
  const [replays, setReplays] = useState<ReplayMetadata[]>([]);
  const [areAllDaysVisible, setAreAllDaysVisible] = useState(false);
  const { openReplay, storedBuildFrame } = useReplayOpener(session);
  const openStoredReplay = (replay: ReplayMetadata): void => openReplay(loadStoredReplay(replay));
  useEffect(() => {
    // If IndexedDB is unavailable, the list stays empty.
    listReplayMetadata().then(
      (allReplays) => setReplays(allReplays.filter(({ game: gameId }) => gameId === metadata.id)),
      () => {},
    );
  }, [metadata, libraryRevision.value]);
  if (storedBuildFrame) return storedBuildFrame;

  const { modes } = session.game.rules;
  const { name, isUnranked } = modes.find(({ id }) => id === mode) ?? {};
  const modeName = modes.length > 1 ? name : '';
  const allScores = getScores(metadata.id);
  const cancelledIds = new Set(allScores.filter(({ standing }) => standing === 'cancelled').map(({ id }) => id));
  const tables = listScoreTables(allScores, mode);
  const earlierDailyTables = tables.filter(([{ board }]) => isDailyBoard(board)).slice(MAX_COLLAPSED_DAILY_TABLE_COUNT);
  const renderWatchButton = ({ id, name, score }: Score): VNode | null => {
    const replay = replays.find((candidate) => candidate.id === id);
    if (!replay) return null;
    return (
      <button
        type="button"
        class="icon-button"
        aria-label={`Watch ${name}’s ${formatScore(score, metadata.id, mode)}`}
        onClick={() => openStoredReplay(replay)}
      >
        <Icon name="play" />
      </button>
    );
  };

  return (
    <div class="scores-page">
      {modes.length > 1 && (
        <Tabs
          label="Mode"
          tabs={modes.map(({ id, name }) => ({ id, name }))}
          selectedId={mode}
          onSelect={(id) => changeOption(session, 'mode', id)}
        />
      )}
      {HAS_BACKEND && (
        <section class="leaderboard">
          <LeaderboardPage key={mode} session={session} onPlayReplay={openReplay} />
        </section>
      )}
      <section>
        {!HAS_BACKEND && session.route.leaderboardEntryId && (
          <p role="alert">This link is to a world board, and this host has none.</p>
        )}
        {HAS_BACKEND && <h3>{`On this device${modeName && `: ${modeName}`}`}</h3>}
        {tables.length === 0 && (
          <p>
            {isUnranked
              ? 'No scores yet. This mode has no world board.'
              : 'No scores yet. The first place is yours to take.'}
          </p>
        )}
        {tables
          .filter((scores) => areAllDaysVisible || !earlierDailyTables.includes(scores))
          .map((scores) => (
            <ScoreTable key={scores[0].id} session={session} scores={scores} renderReplayCell={renderWatchButton} />
          ))}
        {earlierDailyTables.length > 0 && (
          <button
            type="button"
            aria-expanded={areAllDaysVisible}
            onClick={() => setAreAllDaysVisible(!areAllDaysVisible)}
          >
            Earlier daily runs
          </button>
        )}
        <ReplayList replays={replays.filter(({ id }) => !cancelledIds.has(id))} onOpen={openStoredReplay} />
      </section>
      <PersonalRecords session={session} />
    </div>
  );
}
