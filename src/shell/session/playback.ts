// Runs without player input: replays and bot runs.
import { createRunFromLog, type Replay } from '../../core/replay/replay.ts';
import type { Skill } from '../../core/simulation/rules.ts';
import { createBotSource, createLogSource, createRun, type Run, stepRunUntil } from '../../core/simulation/run.ts';
import { generateSeed } from '../../engine/demo.ts';
import { loadViewModules } from '../../engine/load-assets.ts';
import { beginRun } from './lifecycle.ts';
import type { Session } from './session.ts';
import { setPlayAgain, showStartError } from './start-run.ts';

/** `replay` must have been recorded under the current rules version. */
export function playReplay(session: Session, replay: Replay, fromTick = 0): void {
  const run = createRunFromLog(session.game.rules, replay.log);
  stepRunUntil(run, Math.min(fromTick, replay.log.ticks), createLogSource(run, replay.log));
  playReplayFromRun(session, replay, run);
}

export function playReplayFromRun(session: Session, replay: Replay, run: Run): void {
  session.replay.value = replay;
  beginRun(session, run, null, { source: createLogSource(run, replay.log), lastTick: replay.log.ticks });
}

/** Starts the embedded replay, or the bot run that the route requests, if there is one. */
export function autostartFromRoute(session: Session): void {
  const { roomCode, botSkill, tick } = session.route;
  if (session.embeddedReplay) playReplay(session, session.embeddedReplay, tick);
  else if (botSkill && roomCode === undefined) startBotRun(session, botSkill).catch(showStartError);
}

async function startBotRun(session: Session, skill: Skill): Promise<void> {
  const { game, route } = session;
  const run = createRun(route.metadata.id, game.rules, session.selectedOptions.value, route.seed ?? generateSeed());
  const source = createBotSource(run, skill);
  stepRunUntil(run, route.tick, source);
  await loadViewModules(game, run.state);
  setPlayAgain(session, () => startBotRun(session, skill));
  beginRun(session, run, null, { source });
}
