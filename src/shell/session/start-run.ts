// Starts a player's run, with the selected options or as the daily run.
import { createRunFromLog } from '../../core/replay/replay.ts';
import { resolveOptions } from '../../core/simulation/options.ts';
import type { Options } from '../../core/simulation/rules.ts';
import { createLogSource, createRun } from '../../core/simulation/run.ts';
import { generateSeed } from '../../engine/demo.ts';
import type { RunnerOptions } from '../../engine/game-runner.ts';
import { loadAllRules, loadRulesForOptions, loadViewModules } from '../../engine/load-assets.ts';
import { HAS_BACKEND } from '../../net/has-backend.ts';
import { getDailyMode, getDailySeed } from '../../net/leaderboard/daily.ts';
import { showErrorToast, showToast } from '../components/toast.tsx';
import { findDailySeed, reserveSeed } from '../leaderboards/ticket-cache.ts';
import { loadBestDailyReplay } from '../replays/recording.ts';
import { isPracticeRoute } from '../router.ts';
import { getTodayUtc } from '../storage/daily-board.ts';
import { setLastMode } from '../storage/last-mode.ts';
import { createAutosave } from './autosave.ts';
import { beginRun, showTitle } from './lifecycle.ts';
import type { Session } from './session.ts';

/** Sets `optionName` in `session.selectedOptions`. Changing `mode` resets the other options, which are per mode. */
export function changeOption(session: Session, optionName: string, value: unknown): void {
  const options = session.selectedOptions.value;
  const baseOptions = optionName === 'mode' && value !== options.mode ? {} : options;
  session.selectedOptions.value = resolveOptions(session.game.rules, { ...baseOptions, [optionName]: value });
  if (optionName === 'mode') setLastMode(session.route.metadata.id, session.selectedOptions.value.mode);
}

export function mergeSelectedOptions({ game, selectedOptions }: Session, changes: Partial<Options>): void {
  selectedOptions.value = resolveOptions(game.rules, { ...selectedOptions.value, ...changes });
}

/** True if a link configures the run, or if the run plays a creation. */
export function isSelectedRunPractice({ route, game, selectedOptions, storage }: Session): boolean {
  return (
    isPracticeRoute(route) ||
    !!game.isPracticeRun?.(selectedOptions.value, storage) ||
    !!game.creationKinds?.some((kind) => kind.getSharedCreation(selectedOptions.value))
  );
}

export function startSelectedRun(session: Session): void {
  startRunWithOptions(session, session.selectedOptions.value, !isSelectedRunPractice(session)).catch(showStartError);
}

/** Rejects with a `ValidationError` if the game rejects `inputOptions`. Never waits for a leaderboard ticket. */
export async function startRunWithOptions(session: Session, inputOptions: object, isRanked: boolean): Promise<void> {
  const { game, route, storage } = session;
  let options = resolveOptions(game.rules, { ...inputOptions });
  if (game.prepareOptions) options = await game.prepareOptions(options, storage);
  await loadRulesForOptions(game, options);
  const routeSeed = isRanked ? undefined : route.seed;
  const ticketSeed = HAS_BACKEND && isRanked ? reserveSeed(session, options, false) : undefined;
  const run = createRun(route.metadata.id, game.rules, options, routeSeed ?? ticketSeed ?? generateSeed());
  await loadViewModules(game, run.state);
  const boardId = !isRanked ? 'practice' : run.inputs.length > 1 ? 'together' : 'ranked';
  if (isRanked) setLastMode(route.metadata.id, options.mode);
  setPlayAgain(session, () =>
    startRunWithOptions(session, { ...inputOptions, ...game.getRestartOptions?.(run.state) }, isRanked),
  );
  beginRun(session, run, { board: boardId, autosave: createAutosave(run, boardId) });
}

/** True if no ticket has supplied the server's daily seed. A run on another seed is not comparable. */
export function isDailyRunPractice({ route }: Session): boolean {
  return HAS_BACKEND && findDailySeed(route.metadata.id) === undefined;
}

/** Starts today's run, with the player's best replay of the day as the ghost. */
export async function startDailyRun(session: Session): Promise<void> {
  const { game, route } = session;
  await loadAllRules(game);
  const todayDate = getTodayUtc();
  const boardId = isDailyRunPractice(session) ? 'practice' : todayDate;
  // Every player gets the same options, so `prepareOptions` is not called.
  const options = resolveOptions(game.rules, { mode: getDailyMode(game.rules).id });
  const ticketSeed = HAS_BACKEND
    ? (reserveSeed(session, options, true) ?? findDailySeed(route.metadata.id))
    : undefined;
  const run = createRun(
    route.metadata.id,
    game.rules,
    options,
    ticketSeed ?? getDailySeed(route.metadata.id, todayDate),
  );
  const [ghost] = await Promise.all([loadGhost(session, boardId, run.log.seed), loadViewModules(game, run.state)]);
  if (boardId === 'practice') showToast('Today’s run has not arrived from the server, so this is practice.');
  setPlayAgain(session, () => startDailyRun(session));
  beginRun(session, run, { board: boardId, autosave: createAutosave(run, boardId) }, { ghost });
}

/** Returns the player's best run of the daily `boardId` at tick 0, if that run has `seed` and the current rules. */
export async function loadGhost(
  { game, route }: Session,
  boardId: string,
  seed: number,
): Promise<RunnerOptions['ghost']> {
  const log = (await loadBestDailyReplay(route.metadata.id, boardId).catch(() => undefined))?.log;
  if (log?.rulesVersion !== game.rules.version || log.seed !== seed) return undefined;
  const run = createRunFromLog(game.rules, log);
  return { run, source: createLogSource(run, log) };
}

/** Makes Play again and Restart call `startRun`. The previous run has ended by then, so a failure shows the title. */
export function setPlayAgain(session: Session, startRun: () => Promise<void>): void {
  session.playAgain = () =>
    startRun().catch((error) => {
      showStartError(error);
      showTitle(session);
    });
}

export function showStartError(error: unknown): void {
  showErrorToast(error, 'The game did not start.');
}
