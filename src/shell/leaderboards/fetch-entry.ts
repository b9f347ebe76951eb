import { REPLAY_SCHEMA } from '../../core/replay/replay.ts';
import { parseWithSchema } from '../../core/validation.ts';
import { fetchJson, fetchText } from '../../net/leaderboard/api-client.ts';
import type { LeaderboardEntry } from '../../net/leaderboard/schemas.ts';
import { formatScore } from '../components/format-score.ts';
import { showToast } from '../components/toast.tsx';
import type { Session } from '../session/session.ts';
import type { StoredReplay } from '../storage/replay-library.ts';

export function fetchEntry(id: string): Promise<LeaderboardEntry> {
  // A pasted link may end with punctuation.
  return fetchJson(`scores/${encodeURIComponent(id.replace(/\W+$/, ''))}`);
}

/** Fetches the replay of `entry`, and the archived build if `entry.rulesVersion` is not the current version. */
export async function fetchReplay({ game }: Session, entry: LeaderboardEntry): Promise<StoredReplay> {
  const replay = parseWithSchema('The replay is damaged', REPLAY_SCHEMA, await fetchJson(`scores/${entry.id}/replay`));
  const buildHtml = entry.rulesVersion === game.rules.version ? undefined : await fetchText(`builds/${entry.build}`);
  // Bidi isolates stop a right-to-left name from reordering the score.
  showToast(`\u2068${entry.name}\u2069 scored ${formatScore(entry.score, entry.game, entry.mode)}.`);
  return { replay, page: buildHtml };
}
