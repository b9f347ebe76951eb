import { createRun, stepRunUntil } from '../../core/simulation/run.ts';
import { hashState } from '../../core/simulation/state-hash.ts';
import type { Summary } from '../../engine/game-definition.ts';
import type { ClientMatch } from '../../net/room/client.ts';
import { IDLE_INPUT } from '../../net/room/input-spans.ts';
import type { MatchView } from '../../net/room/protocol.ts';
import { saveRunReplay } from '../replays/recording.ts';
import { getScores, type Score, saveScore } from '../storage/scores.ts';

const SCORE_TABLE_ID = 'online';

function formatMatchName(players: MatchView['players'], seatResults: Summary['seatResults']): string {
  const winningSeats = seatResults?.winningSeats ?? [];
  const [winnerNames, otherNames] = [true, false].map((isWinner) =>
    players
      .filter((_, seat) => winningSeats.includes(seat) === isWinner)
      .map(({ name }) => name)
      .join(' & '),
  );
  return winnerNames && otherNames ? `${winnerNames} beat ${otherNames}` : winnerNames || otherNames;
}

/** Stores this seat's score under all players' names, and the replay if `inputHistory` contains every tick. */
export function saveMatchResult(
  { id, seat: localSeat, peer: { run, inputHistory } }: ClientMatch,
  { options, players }: MatchView,
  seatResults: Summary['seatResults'],
): void {
  const { game: gameId, rulesVersion, seed, ticks: tickCount } = run.log;
  // Rejoining a finished match shows the result again, but the score must be stored only once.
  if (getScores(gameId).some((storedScore) => storedScore.id === id)) return;
  const { score: sharedScore, level } = run.rules.getStatus(run.state);
  const score = seatResults?.scores[localSeat] ?? sharedScore;
  const name = formatMatchName(players, seatResults);
  const scoreEntry: Score = {
    id,
    name,
    score,
    level,
    mode: options.mode,
    board: SCORE_TABLE_ID,
    rulesVersion,
    assisted: false,
    at: Date.now(),
    standing: 'submitted',
  };
  void saveScore(gameId, scoreEntry);

  if (inputHistory.slice(0, tickCount).filter(Boolean).length < tickCount) return;
  const replayRun = createRun(gameId, run.rules, options, seed);
  stepRunUntil(replayRun, tickCount, (_, seat) => inputHistory[replayRun.log.ticks][seat] ?? IDLE_INPUT);
  // The history is wrong if the server reverted to a snapshot while this client was disconnected.
  if (hashState(replayRun.state) === hashState(run.state)) void saveRunReplay(replayRun, id, SCORE_TABLE_ID);
}
