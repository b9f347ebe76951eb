import { TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import type { Run } from '../../core/simulation/run.ts';
import { generateSeed } from '../../engine/demo.ts';
import { saveRunReplay } from '../replays/recording.ts';
import { addTotals } from '../storage/game-storage.ts';
import { type Score, saveScore } from '../storage/scores.ts';
import { settings } from '../storage/settings.ts';
import type { RunPersistence, Session } from './session.ts';

/** Stores the score, totals and replay of a player's run, and deletes its saved game. */
export function saveRunResult({ game }: Session, run: Run, { board, autosave }: RunPersistence): Score {
  const { log } = run;
  const { score, level } = run.rules.getStatus(run.state);
  const { totals, scoreTicks } = game.getSummary(run.state);
  const scoreEntry: Score = {
    // Not the id of the saved game, which can be finished twice: in two tabs, or on two devices.
    id: `${Date.now().toString(36)}-${generateSeed().toString(36)}`,
    board,
    name: settings.value.name,
    score,
    ...(scoreTicks !== undefined && { scoreTicks }),
    level,
    mode: log.options.mode,
    rulesVersion: log.rulesVersion,
    assisted: log.speedPercent < 100,
    at: Date.now(),
    standing: 'unsettled',
  };
  // Writes of one task share a transaction, so the saved game is deleted only if the score is stored.
  void saveScore(log.game, scoreEntry);
  autosave?.finishSave();
  void addTotals(log.game, {
    Games: 1,
    'Minutes played': log.ticks / TICKS_PER_SECOND / 60,
    ...totals,
  });
  void saveRunReplay(run, scoreEntry.id, board);
  return scoreEntry;
}

/** Removes the last run's score from the tables, the personal bests, the replay list and the title screen. */
export function discardLastScore(session: Session): void {
  const { lastScore, endedRun } = session;
  if (!lastScore || !endedRun) return;
  void saveScore(endedRun.log.game, { ...lastScore, standing: 'cancelled' });
  session.lastScore = session.endedRun = null;
}
