// A submission is stored before sending, and deleted after the server's acceptance or rejection.
import { signal } from '@preact/signals';
import { createStore, del, set, values } from 'idb-keyval';
import * as v from 'valibot';
import { ApiError, postJson } from '../../net/leaderboard/api-client.ts';
import { type LeaderboardEntry, SCORE_SUBMISSION_SCHEMA, type ScoreSubmission } from '../../net/leaderboard/schemas.ts';
import { formatScore } from '../components/format-score.ts';
import { showToast } from '../components/toast.tsx';
import { BASE_PATH, deviceKey, ensureDeviceKey } from '../storage/device-key.ts';
import { showStorageWarning } from '../storage/document.ts';
import { formatRanks } from './format.ts';

const INITIAL_RETRY_DELAY_MS = 3000;
const MAX_RETRY_DELAY_MS = 300_000;

export type SubmissionStatus =
  { kind: 'sending' } | { kind: 'queued' | 'rejected'; reason: string } | { kind: 'accepted'; entry: LeaderboardEntry };

/** Status of each submission since the page loaded, keyed by ticket. */
export const submissionStatuses = signal<Record<string, SubmissionStatus>>({});
/** Tickets of the submissions whose status is on screen. The result of any other is shown as a toast. */
export const visibleSubmissions = new Set<string>();

const store = createStore(`phosphor-outbox ${BASE_PATH}`, 'posts');
const scheduledRetries = new Map<string, { timer: ReturnType<typeof setTimeout>; submission: ScoreSubmission }>();

addEventListener('online', flushOutbox);

function setSubmissionStatus({ ticket }: ScoreSubmission, status: SubmissionStatus): void {
  submissionStatuses.value = { ...submissionStatuses.peek(), [ticket]: status };
}

async function sendSubmission(submission: ScoreSubmission, retryDelayMs = INITIAL_RETRY_DELAY_MS): Promise<void> {
  clearTimeout(scheduledRetries.get(submission.ticket)?.timer);
  scheduledRetries.delete(submission.ticket);
  const { log, result } = submission.replay;
  const scoreText = formatScore(result.score, log.game, log.options.mode);
  let message: string;
  try {
    if (!navigator.onLine) throw new ApiError('You are offline.', false);
    const entry = await postJson<LeaderboardEntry>('scores', submission);
    message = `Your ${scoreText} is on the world board. ${formatRanks(entry)}`;
    setSubmissionStatus(submission, { kind: 'accepted', entry });
  } catch (error) {
    const apiError = error instanceof ApiError ? error : new ApiError('The server could not be reached.', false);
    setSubmissionStatus(submission, { kind: apiError.isPermanent ? 'rejected' : 'queued', reason: apiError.message });
    if (!apiError.isPermanent) {
      const retrySubmission = (): Promise<void> =>
        sendSubmission(submission, Math.min(2 * retryDelayMs, MAX_RETRY_DELAY_MS));
      scheduledRetries.set(submission.ticket, {
        submission,
        timer: setTimeout(retrySubmission, Math.max(apiError.retrySeconds * 1000, retryDelayMs)),
      });
      return;
    }
    message = `Your ${scoreText} was not posted. ${apiError.message}`;
  }
  if (!visibleSubmissions.has(submission.ticket)) showToast(message);
  // If the deletion fails, the submission is resent later. The API is idempotent.
  await del(submission.ticket, store).catch(() => {});
}

export async function queueSubmission(submissionFields: Omit<ScoreSubmission, 'device'>): Promise<void> {
  const submission = { ...submissionFields, device: ensureDeviceKey() };
  setSubmissionStatus(submission, { kind: 'sending' });
  await set(submission.ticket, submission, store).catch(showStorageWarning);
  await sendSubmission(submission);
}

/** Sends the submissions that are scheduled for a retry, and those stored by earlier page loads. */
export async function flushOutbox(): Promise<void> {
  // A browser without a device key has never queued a submission.
  if (!deviceKey.value) return;
  for (const { submission } of [...scheduledRetries.values()]) void sendSubmission(submission);
  for (const submission of await values(store).catch(() => [])) {
    if (!v.is(SCORE_SUBMISSION_SCHEMA, submission) || submission.ticket in submissionStatuses.peek()) continue;
    setSubmissionStatus(submission, { kind: 'sending' });
    await sendSubmission(submission);
  }
}
