import type { Signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import type { Replay } from '../../core/replay/replay.ts';
import type { Options } from '../../core/simulation/rules.ts';
import type { Run } from '../../core/simulation/run.ts';
import type { GameDefinition } from '../../engine/game-definition.ts';
import type { GameStorage } from '../../engine/game-extensions.ts';
import type { GameLoop } from '../../engine/game-loop.ts';
import type { GameRunner } from '../../engine/game-runner.ts';
import type { RendererFactory } from '../../engine/render/load-renderer.ts';
import type { GameRoute } from '../router.ts';
import type { Score } from '../storage/scores.ts';
import type { Autosave } from './autosave.ts';
import type { HintQueue } from './hint-queue.ts';

export type Phase = 'title' | 'playing' | 'paused' | 'over';

/** A route with its game and renderer loaded and its options validated. */
export interface LoadedRoute {
  route: GameRoute;
  game: GameDefinition;
  options: Options;
  createRenderer: RendererFactory;
  /** Set if the page is an exported replay file. */
  embeddedReplay: Replay | null;
}

/** How a player's run is stored. */
export interface RunPersistence {
  /** The `Score.board` of its score. */
  board: string;
  /** Absent in an online match, which the server stores. */
  autosave?: Autosave;
}

/** The state of one game's screen, across any number of runs. lifecycle.ts has its transitions. */
export interface Session extends LoadedRoute {
  loop: GameLoop;
  storage: GameStorage;
  phase: Signal<Phase>;
  /** The options selected on the title screen. */
  selectedOptions: Signal<Options>;
  hints: HintQueue;
  /** The text of the screen reader's live region. */
  announcement: Signal<string>;
  /** A menu that the view shows over the running game. */
  panel: Signal<ComponentChild>;
  /** The replay that is being played back. */
  replay: Signal<Replay | null>;
  /** Runs the demo while `phase` is `title`. */
  runner: GameRunner;
  /** Null during a bot run or a replay. */
  persistence: RunPersistence | null;
  /** Starts a new run of the same type as the last one. */
  playAgain(): void;
  /** The most recently ended run. */
  endedRun: Run | null;
  /** The score of `endedRun`, unless that run was a bot run or a replay. */
  lastScore: Score | null;
  /**
   * The saved game that is being opened, and the completed fraction. Setting `loadingSave` to null cancels the load.
   */
  loadingSave: Signal<{ branchId: string; fraction: number } | null>;
  /** True after the screen has unmounted, which can happen while a run is still being prepared. */
  isClosed: boolean;
}
