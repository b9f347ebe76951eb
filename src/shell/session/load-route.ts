import { parseReplay, REPLAY_BLOCK_ID } from '../../core/replay/replay.ts';
import { resolveOptions } from '../../core/simulation/options.ts';
import type { Options } from '../../core/simulation/rules.ts';
import { prepareSound } from '../../engine/audio/mixer.ts';
import type { GameDefinition } from '../../engine/game-definition.ts';
import { loadRulesForOptions, loadViewModules } from '../../engine/load-assets.ts';
import { loadRenderer } from '../../engine/render/load-renderer.ts';
import { loadGame, loadGameEntry } from '../../games/load-game.ts';
import { HAS_BACKEND } from '../../net/has-backend.ts';
import { prefetchTickets } from '../leaderboards/ticket-cache.ts';
import { type GameRoute, isPracticeRoute } from '../router.ts';
import { decodeOptions } from '../sharing/options-codec.ts';
import { getLastMode } from '../storage/last-mode.ts';
import type { LoadedRoute } from './session.ts';

/** Synthesises one sound per task, which keeps the title screen responsive, and then prefetches the run's code. */
async function prepareFirstRun(game: GameDefinition, options: Options): Promise<void> {
  for (const sound of Object.values(game.sounds)) await prepareSound(sound);
  await loadRulesForOptions(game, options);
  await loadViewModules(game, game.rules.createState(options, 0));
}

/** Loads the game and renderer of `route`. Rejects with a `ValidationError` if the options of `route` are invalid. */
export async function loadRoute(route: GameRoute): Promise<LoadedRoute> {
  const { metadata, mode, level, encodedOptions } = route;
  // Not awaited. The response is far smaller than the game's code, and nearly always arrives first.
  if (HAS_BACKEND) void prefetchTickets(metadata.id);
  const replayBlock = document.getElementById(REPLAY_BLOCK_ID);
  // A link that configures a run must resolve to the same options for every player, so the last mode is ignored.
  const shouldUseLastMode = !isPracticeRoute(route) && route.botSkill === undefined && route.roomCode === undefined;
  const isTitleOnly = shouldUseLastMode && !replayBlock && route.leaderboardEntryId === undefined;
  const [game, createRenderer] = await Promise.all([
    (isTitleOnly ? loadGameEntry : loadGame)(metadata.id),
    loadRenderer(route.rendererKind),
  ]);
  const options = resolveOptions(game.rules, {
    ...(shouldUseLastMode && { mode: game.rules.modes.find(({ id }) => id === getLastMode(metadata.id))?.id }),
    ...(encodedOptions !== undefined && (await decodeOptions(encodedOptions))),
    ...(mode !== undefined && { mode }),
    ...(level !== undefined && { level }),
  });
  const embeddedReplay = replayBlock && parseReplay(replayBlock.textContent);
  // Starting the run requests the same modules again, and reports a failure.
  prepareFirstRun(game, options).catch(() => {});
  return { route, game, options, createRenderer, embeddedReplay };
}
