import './leaderboards.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ValidationError } from '../../core/errors.ts';
import { addDays, DAYS_PER_WEEK } from '../../net/leaderboard/eligibility.ts';
import {
  type GameLeaderboards,
  type Leaderboard,
  type LeaderboardEntry,
  PERIODS,
} from '../../net/leaderboard/schemas.ts';
import { DEFAULT_PLAYER_NAME } from '../../net/player-name.ts';
import { Button } from '../components/button.tsx';
import { formatNumber, formatScore } from '../components/format-score.ts';
import { OptionPicker } from '../components/option-picker.tsx';
import { Tabs } from '../components/tabs.tsx';
import type { Session } from '../session/session.ts';
import { getTodayUtc } from '../storage/daily-board.ts';
import type { StoredReplay } from '../storage/replay-library.ts';
import { settings } from '../storage/settings.ts';
import { fetchEntry, fetchReplay } from './fetch-entry.ts';
import { copyEntryLink, PERIOD_LABELS } from './format.ts';
import {
  getDisplayedMode,
  getLeaderboardPath,
  getQuerySignal,
  isRankedMode,
  type LeaderboardQuery,
  useApiData,
} from './leaderboard-query.ts';
import { LeaderboardTable } from './leaderboard-table.tsx';
import { submissionStatuses } from './outbox.ts';
import { getSubmissionCandidate, isSubmissionAccepted, SubmitScoreButton } from './submit-score-button.tsx';

const ROWS_PER_PAGE = 10;

/** Sessions whose `watch` parameter was handled, so that a closed replay is not reopened. */
const sessionsWithOpenedLink = new WeakSet<Session>();

/** The server's leaderboards for the selected mode. */
export function LeaderboardPage({
  session,
  onPlayReplay,
}: {
  session: Session;
  onPlayReplay(replay: Promise<StoredReplay>): void;
}): VNode {
  const { metadata, leaderboardEntryId: linkedEntryId } = session.route;
  const { rules } = session.game;
  const querySignal = getQuerySignal(session);
  const query = querySignal.value;
  const updateQuery = (changes: Partial<LeaderboardQuery>): void => {
    querySignal.value = { ...querySignal.peek(), cursors: [], ...changes };
  };
  const [retryCount, setRetryCount] = useState(0);
  const acceptedCount = Object.values(submissionStatuses.value).filter(({ kind }) => kind === 'accepted').length;
  const {
    data: leaderboard,
    errorMessage,
    isLoading,
  } = useApiData<Leaderboard>(getLeaderboardPath(session, query), retryCount + acceptedCount);
  const versions = useApiData<GameLeaderboards>(`boards/${metadata.id}`, retryCount).data?.versions ?? [];

  const selectLeaderboard = (leaderboardEntry: LeaderboardEntry): LeaderboardEntry => {
    if (leaderboardEntry.game !== metadata.id) throw new ValidationError('This link is for another game.');
    updateQuery({
      period: leaderboardEntry.day ? 'day' : 'all',
      date: leaderboardEntry.day,
      assisted: leaderboardEntry.assisted,
      version: leaderboardEntry.rulesVersion,
    });
    return leaderboardEntry;
  };
  const watchEntry = (pendingEntry: Promise<LeaderboardEntry>): void =>
    onPlayReplay(pendingEntry.then((fetchedEntry) => fetchReplay(session, fetchedEntry)));
  useEffect(() => {
    if (linkedEntryId && !sessionsWithOpenedLink.has(session))
      watchEntry(fetchEntry(linkedEntryId).then(selectLeaderboard));
    sessionsWithOpenedLink.add(session);
  }, [session]);

  const modeId = getDisplayedMode(session, query);
  const title = `World board${rules.modes.length > 1 ? `: ${rules.modes.find(({ id }) => id === modeId)?.name}` : ''}`;
  // The last run can also be submitted here, after the player has left the game-over screen.
  const [unsubmittedCandidate] = useState(() => {
    const candidate = getSubmissionCandidate(session);
    return candidate?.ticket && !isSubmissionAccepted(candidate.ticket) && candidate;
  });
  const periods = PERIODS.filter((period) => period === 'day' || isRankedMode(session, query.mode));
  const firstRowIndex = query.cursors.length * ROWS_PER_PAGE;
  return (
    <>
      <h3>{title}</h3>
      <Tabs
        label="Period"
        tabs={periods.map((id) => ({ id, name: PERIOD_LABELS[id] }))}
        selectedId={query.period}
        onSelect={(period) => updateQuery({ period, date: null })}
      />
      {leaderboard?.date && (
        <DateStepper
          date={leaderboard.date}
          isWeekly={query.period === 'week'}
          onSelect={(date) => updateQuery({ date })}
        />
      )}
      {errorMessage && <p role="alert">{errorMessage}</p>}
      {errorMessage && <Button onPress={() => setRetryCount(retryCount + 1)}>Try again</Button>}
      {!leaderboard && !errorMessage && <p class="empty">Fetching the board…</p>}
      {leaderboard?.rows.length === 0 && <p class="empty">Nobody is on this board.</p>}
      {leaderboard && leaderboard.rows.length > 0 && (
        <LeaderboardTable
          leaderboard={leaderboard}
          isLoading={isLoading}
          title={title}
          metadata={metadata}
          modeId={modeId}
          onWatch={({ id }) => watchEntry(fetchEntry(id))}
          onShare={({ id }) => copyEntryLink(metadata.id, modeId, id)}
        />
      )}
      {leaderboard && (leaderboard.next || firstRowIndex > 0) && (
        <StepButtons
          previous={['Higher ranks', firstRowIndex > 0 && (() => updateQuery({ cursors: query.cursors.slice(0, -1) }))]}
          next={[
            'Lower ranks',
            leaderboard.next !== null &&
              (() => isLoading || updateQuery({ cursors: [...query.cursors, leaderboard.next as string] })),
          ]}
          text={`${formatNumber(firstRowIndex + 1)}–${formatNumber(firstRowIndex + leaderboard.rows.length)} of ${formatNumber(leaderboard.total)}`}
        />
      )}
      {leaderboard?.hiddenUntil && leaderboard.total > 0 && (
        <p class="secondary-text">{`Replays are hidden until ${new Date(leaderboard.hiddenUntil).toLocaleString(undefined, { weekday: 'long', hour: 'numeric', minute: '2-digit' })}, when this board closes.`}</p>
      )}
      <div class="option-pickers">
        <OptionPicker
          descriptor={ASSISTED_FILTER}
          selectedValue={query.assisted}
          onSelect={(value) => updateQuery({ assisted: Boolean(value) })}
        />
        {versions.length > 1 && (
          <OptionPicker
            descriptor={{
              option: 'version',
              label: 'Rules',
              values: versions.map((value) => ({
                value,
                label: value === rules.version ? 'Current' : `Version ${value}`,
              })),
            }}
            selectedValue={query.version}
            onSelect={(value) => updateQuery({ version: Number(value) })}
          />
        )}
      </div>
      {unsubmittedCandidate && (
        <SubmitScoreButton
          session={session}
          candidate={unsubmittedCandidate}
          label={`Post your ${formatScore(unsubmittedCandidate.score, metadata.id, unsubmittedCandidate.run.log.options.mode)} as ${settings.value.name.trim() || DEFAULT_PLAYER_NAME}`}
          getPlayerName={() => settings.value.name}
        />
      )}
    </>
  );
}

const ASSISTED_FILTER = {
  option: 'assisted',
  label: 'Runs',
  values: [
    { value: false, label: 'Full speed' },
    { value: true, label: 'Assisted' },
  ],
};

type StepAction = [label: string, onPress: false | (() => void)];

/** A disabled arrow stays focusable, so that keyboard and gamepad focus is not lost. */
function StepButtons({ previous, next, text }: { previous: StepAction; next: StepAction; text: string }): VNode {
  const renderArrow = ([label, onPress]: StepAction, symbol: string): VNode => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={!onPress}
      onClick={onPress || undefined}
    >
      {symbol}
    </button>
  );
  return (
    <div class="stepper">
      {renderArrow(previous, '←')}
      <p aria-live="polite">{text}</p>
      {renderArrow(next, '→')}
    </div>
  );
}

function DateStepper({
  date,
  isWeekly,
  onSelect,
}: {
  date: string;
  isWeekly: boolean;
  onSelect(date: string): void;
}): VNode {
  const stepDays = isWeekly ? DAYS_PER_WEEK : 1;
  const nextDate = addDays(date, stepDays);
  const isPast = nextDate <= getTodayUtc();
  const formattedDate = new Date(date).toLocaleDateString('en', { dateStyle: 'medium', timeZone: 'UTC' });
  return (
    <StepButtons
      previous={[isWeekly ? 'Earlier week' : 'Earlier day', () => onSelect(addDays(date, -stepDays))]}
      next={[isWeekly ? 'Later week' : 'Later day', isPast && (() => onSelect(nextDate))]}
      text={isWeekly ? (isPast ? `Week of ${formattedDate}` : 'This week') : isPast ? formattedDate : 'Today'}
    />
  );
}
