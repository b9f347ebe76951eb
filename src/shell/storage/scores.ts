import { DEFAULT_PLAYER_NAME, MAX_NAME_LENGTH } from '../../net/player-name.ts';
import type { Score } from './game-data.ts';
import { getGameData, requestPersistentStorage, writeChange } from './store.ts';

export type { Score };

const MAX_TABLE_ROW_COUNT = 10;
const BEST_RECORD_PATTERN = /^#best (\S+) (\d+) (score|level)$/;

/** Without `rulesVersion`, a table has the scores of all rules versions. */
type ScoreTableKey = Pick<Score, 'mode' | 'board'> & { rulesVersion?: number };

export type PersonalBest = Pick<Score, 'rulesVersion' | 'score' | 'level'>;

export function getScores(gameId: string): Score[] {
  return getGameData(gameId).scores;
}

function filterTable(scores: Score[], { mode, board, rulesVersion }: ScoreTableKey): Score[] {
  return scores.filter(
    (score) =>
      score.mode === mode &&
      score.board === board &&
      score.standing !== 'cancelled' &&
      score.rulesVersion === (rulesVersion ?? score.rulesVersion),
  );
}

function getScoreTicks({ scoreTicks = Number.MAX_SAFE_INTEGER }: Score): number {
  return scoreTicks;
}

/** Sorted by score, then by `scoreTicks`, then by date. An online match is included even with a score of 0. */
export function getTopTenScores(scores: Score[], tableKey: ScoreTableKey): Score[] {
  return filterTable(scores, tableKey)
    .filter(({ score, board }) => score > 0 || board === 'online')
    .sort((a, b) => b.score - a.score || getScoreTicks(a) - getScoreTicks(b) || a.at - b.at)
    .slice(0, MAX_TABLE_ROW_COUNT);
}

/** Returns the 1-based rank of `score`, or 0 if `score` is outside the top ten or has no points. */
export function getRank(gameId: string, score: Score): number {
  return getTopTenScores([...getScores(gameId).filter(({ id }) => id !== score.id), score], score).indexOf(score) + 1;
}

/** Returns the name of the record that stores a personal best for which there may be no stored score. */
export function getBestRecordName(mode: string, rulesVersion: number, field: 'score' | 'level'): string {
  return `#best ${mode} ${rulesVersion} ${field}`;
}

/** Returns the best score and level of the ranked runs of `mode` per rules version, latest version first. */
export function getPersonalBests(gameId: string, mode: string): PersonalBest[] {
  const results: PersonalBest[] = filterTable(getScores(gameId), { mode, board: 'ranked' });
  for (const [name, value] of Object.entries(getGameData(gameId).records)) {
    const [, recordMode, rulesVersion, field] = BEST_RECORD_PATTERN.exec(name) ?? [];
    if (recordMode === mode) results.push({ rulesVersion: Number(rulesVersion), score: 0, level: 0, [field]: value });
  }
  return [...Map.groupBy(results, ({ rulesVersion }) => rulesVersion)]
    .map(([rulesVersion, group]) => ({
      rulesVersion,
      score: group.reduce((bestScore, { score }) => Math.max(bestScore, score), 0),
      level: group.reduce((bestLevel, { level }) => Math.max(bestLevel, level), 0),
    }))
    .sort((a, b) => b.rulesVersion - a.rulesVersion);
}

function isBestLevel(gameId: string, { mode, board, rulesVersion, level }: Score): boolean {
  const personalBest = getPersonalBests(gameId, mode).find((candidate) => candidate.rulesVersion === rulesVersion);
  return board === 'ranked' && level > (personalBest?.level ?? 0);
}

/**
 * Stores `score` if it enters its top ten, sets a best level, or changes the standing of a stored score. Resolves to
 * false if the write failed.
 */
export function saveScore(gameId: string, score: Score): Promise<boolean> {
  const isStored = getScores(gameId).some(({ id }) => id === score.id);
  if (!isStored && !getRank(gameId, score) && !isBestLevel(gameId, score)) return Promise.resolve(true);
  requestPersistentStorage();
  // An online match is listed under the names of all of its players.
  const maxLength = score.board === 'online' ? Infinity : MAX_NAME_LENGTH;
  const name = [...score.name.trim()].slice(0, maxLength).join('') || DEFAULT_PLAYER_NAME;
  return writeChange(gameId, { scores: [{ ...score, name }] });
}
