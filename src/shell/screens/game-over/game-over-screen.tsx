import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { createReplay } from '../../../core/replay/replay.ts';
import type { Run } from '../../../core/simulation/run.ts';
import { activeDevice } from '../../../engine/input/button-state.ts';
import { HAS_BACKEND } from '../../../net/has-backend.ts';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { formatScore } from '../../components/format-score.ts';
import { NameField } from '../../components/name-field.tsx';
import { showToast } from '../../components/toast.tsx';
import {
  discardSubmissionCandidate,
  getSubmissionCandidate,
  SubmitScoreButton,
} from '../../leaderboards/submit-score-button.tsx';
import { useBackHandler } from '../../navigation/use-back-handler.ts';
import { useEscapeKey } from '../../navigation/use-escape-key.ts';
import { showTitle } from '../../session/lifecycle.ts';
import { playReplay } from '../../session/playback.ts';
import { discardLastScore } from '../../session/run-result.ts';
import type { Session } from '../../session/session.ts';
import { showStartError, startRunWithOptions } from '../../session/start-run.ts';
import { copyToClipboard } from '../../sharing/clipboard.ts';
import { createGameLink } from '../../sharing/links.ts';
import { getTodayUtc, isDailyBoard } from '../../storage/daily-board.ts';
import { getRank, type Score, saveScore } from '../../storage/scores.ts';
import { updateSettings } from '../../storage/settings.ts';
import { QuickHelp } from '../help/quick-help.tsx';
import { DetailTable, RunSummary, useInputGuard } from './run-summary.tsx';

function describeRank({ board, assisted: isAssisted }: Score, rank: number): string {
  if (board === 'practice') return 'A practice run.';
  const rankText = rank === 1 ? 'Your best' : `Number ${rank}`;
  const periodText = board === getTodayUtc() ? 'today' : isDailyBoard(board) ? `on ${board}` : 'so far';
  return `${rankText} ${periodText}${isAssisted ? ', assisted' : ''}.`;
}

export function GameOverScreen({ session }: { session: Session }): VNode {
  const { game, lastScore } = session;
  const { metadata } = session.route;
  const run = session.endedRun as Run;
  const { score, level } = game.rules.getStatus(run.state);
  const summary = game.getSummary(run.state);
  const { nextRun, tables = [] } = summary;
  const { levelName = metadata.levelName, isUnranked } =
    game.rules.modes.find(({ id }) => id === run.log.options.mode) ?? {};
  const statistics = summary.standings ? summary.statistics : [...new Map([[levelName, level], ...summary.statistics])];
  const [rank] = useState(() => (lastScore ? getRank(metadata.id, lastScore) : 0));
  const submissionCandidate = HAS_BACKEND && lastScore ? getSubmissionCandidate(session) : undefined;
  /** Posting a score to the leaderboard also confirms the score locally. */
  const [isPosted, setIsPosted] = useState(false);
  const isNameFieldVisible = !isPosted && (rank > 0 || submissionCandidate?.ticket);
  const isUnconfirmed = !isPosted && rank > 0;
  const isInputGuarded = useInputGuard();
  const formRef = useRef<HTMLFormElement>(null);
  const findNameField = (): HTMLInputElement | null | undefined => formRef.current?.querySelector('input');

  useLayoutEffect(() => {
    if (isInputGuarded) return;
    // On touch devices the on-screen keyboard would cover the score.
    const nameField = activeDevice.peek() === 'touch' ? null : findNameField();
    (nameField ?? formRef.current?.querySelector<HTMLElement>('.primary'))?.focus({ preventScroll: !nameField });
    nameField?.select();
  }, [isInputGuarded]);

  const submitName = (): string => {
    const name = findNameField()?.value;
    if (name === undefined) return '';
    updateSettings({ name });
    if (lastScore && rank)
      void saveScore(metadata.id, { ...lastScore, name, standing: 'submitted' }).then(
        (isCommitted) => isCommitted || showToast('The score was not stored. To keep it, export it in Settings.'),
      );
    return name;
  };
  const submitNameAndCall = (onSubmitted: (session: Session) => void): void => {
    submitName();
    onSubmitted(session);
  };
  const submitNameForPost = (): string => {
    setIsPosted(true);
    return submitName();
  };
  const playAgain = (): void => submitNameAndCall(session.playAgain);
  // Space restarts until the player edits the name field; no name starts with a space.
  const restartOnSpace = (event: KeyboardEvent): void => {
    const nameField = findNameField();
    const isUnedited =
      event.target === nameField &&
      nameField?.selectionStart === 0 &&
      nameField.selectionEnd === nameField.value.length;
    if (event.key !== ' ' || event.repeat || event.isComposing || !isUnedited) return;
    event.preventDefault();
    playAgain();
  };
  // Escape and Back submit the score. Only Cancel discards the score.
  useEscapeKey(() => submitNameAndCall(showTitle), !isInputGuarded);
  useBackHandler(() => submitNameAndCall(showTitle));
  const discardScore = (): void => {
    if (isUnconfirmed) {
      discardLastScore(session);
      discardSubmissionCandidate(session);
    }
    showTitle(session);
  };

  return (
    <Dialog title={summary.headline}>
      <RunSummary score={score > 0 || !isUnranked ? score : undefined} summary={{ ...summary, statistics }}>
        <form
          ref={formRef}
          onKeyDown={restartOnSpace}
          onSubmit={(event) => {
            event.preventDefault();
            if (isUnconfirmed) submitNameAndCall(showTitle);
            else playAgain();
          }}
        >
          <fieldset disabled={isInputGuarded}>
            {lastScore && isNameFieldVisible && (
              <NameField label={rank ? `${describeRank(lastScore, rank)} Your name` : 'Your name'} />
            )}
            {HAS_BACKEND && submissionCandidate && (
              <SubmitScoreButton
                session={session}
                candidate={submissionCandidate}
                label="Post to the world board"
                getPlayerName={submitNameForPost}
              />
            )}
            <div class="row primary-actions">
              <button type="submit" class="primary">
                {isUnconfirmed ? 'Submit' : 'Play again'}
                {isUnconfirmed && submissionCandidate?.ticket && <small>on this device</small>}
              </button>
              {isUnconfirmed && <Button onPress={playAgain}>Play again</Button>}
              {nextRun && (
                <Button
                  onPress={() =>
                    submitNameAndCall(() => startRunWithOptions(session, nextRun.options, false).catch(showStartError))
                  }
                >
                  {nextRun.label}
                </Button>
              )}
            </div>
            <div class="row secondary-actions">
              <Button onPress={() => submitNameAndCall(() => playReplay(session, createReplay(run)))}>Watch</Button>
              {lastScore && score > 0 && <Button onPress={() => shareScore(metadata.name, run, score)}>Share</Button>}
              <Button onPress={discardScore}>
                {isUnconfirmed ? (
                  <>
                    Cancel <small>drops the score</small>
                  </>
                ) : (
                  'Menu'
                )}
              </Button>
            </div>
          </fieldset>
        </form>
      </RunSummary>
      {tables.length > 0 && (
        <div class="detail-tables">
          {tables.map((table) => (
            <DetailTable key={table.caption} {...table} />
          ))}
        </div>
      )}
      {!summary.chart && tables.length === 0 && <QuickHelp session={session} />}
    </Dialog>
  );
}

/** Copies the score and a link with the same seed to the clipboard. */
async function shareScore(gameName: string, { log }: Run, score: number): Promise<void> {
  const link = createGameLink(log.game, `mode=${log.options.mode}&level=${log.options.level}&seed=${log.seed}`);
  await copyToClipboard(
    `I scored ${formatScore(score, log.game, log.options.mode)} in ${gameName}.${link ? ` Beat it: ${link}` : ''}`,
  );
}
