// Fetches tickets and plays ranked runs as a client would, for tests and benchmarks.
import { createReplay, type Replay } from '../../src/core/replay/replay.ts';
import { type Skill, TICKS_PER_SECOND } from '../../src/core/simulation/rules.ts';
import { createBotSource, createRun, stepRunUntil } from '../../src/core/simulation/run.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import type { RankedTicket } from '../../src/net/leaderboard/schemas.ts';

export async function fetchTickets(url: string, gameId: string): Promise<RankedTicket[]> {
  const response = await fetch(`${url}api/tickets/${gameId}`, { method: 'POST' });
  if (!response.ok)
    throw new Error(`The ticket request failed with status ${response.status}: ${await response.text()}`);
  return response.json();
}

/** Plays a bot's run with the ticket's options and seed for `durationSeconds`, then until the score is positive. */
export async function playRankedRun(
  gameId: string,
  { options, seed }: RankedTicket,
  durationSeconds: number,
  skill: Skill = 'expert',
): Promise<Replay> {
  const run = createRun(gameId, await loadRules(gameId), options, seed);
  const botSource = createBotSource(run, skill);
  stepRunUntil(run, durationSeconds * TICKS_PER_SECOND, botSource);
  for (let previousTicks = -1; run.rules.getStatus(run.state).score <= 0 && run.log.ticks > previousTicks;) {
    previousTicks = run.log.ticks;
    stepRunUntil(run, previousTicks + TICKS_PER_SECOND, botSource);
  }
  return createReplay(run);
}
