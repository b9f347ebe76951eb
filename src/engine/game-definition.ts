import type { Rect } from '../core/math/geometry.ts';
import type { Options, Rules } from '../core/simulation/rules.ts';
import type { Soundtrack } from './audio/music/song.ts';
import type { Sound } from './audio/sound.ts';
import type { CreationKind } from './editor/creation-kind.ts';
import type { Achievement, Chart, GamePage, GameStorage, SetupPage } from './game-extensions.ts';
import type { DrawList } from './graphics/draw-list.ts';
import type { PostProcessSettings } from './graphics/post-process.ts';
import type { Action, Controls, TouchLayout } from './input/controls.ts';
import type { MultiplayerInfo, OptionValue, Prompt, ViewContext } from './view-context.ts';
import type { ViewModule } from './view-module.ts';

/** The contract between a game and the shell. `view/index.ts` exports one as `game`. */
export interface GameDefinition<
  State = unknown,
  Input = unknown,
  Event = unknown,
  ActionName extends string = string,
  GameOptions extends Options = Options,
> {
  rules: Rules<State, Input, Event, GameOptions>;
  actions: Record<ActionName, Action>;
  /**
   * Returns the indicators of the replay viewer by label: whether each is active, or its value as text. Defaults to the
   * actions that have an input field of the same name.
   */
  describeInput?(input: Input, options: GameOptions): InputIndicators;
  /** Character keys are game input, delivered in `Controls.typedText`. */
  capturesTyping?: boolean;
  /** Whether typing goes through a hidden text input, which supports dead keys and on-screen keyboards. */
  usesTextInput?(options: GameOptions): boolean;
  /** Players alternate turns, so every device controls every seat. */
  isHotSeat?: boolean;
  touchLayout: TouchLayout<ActionName> | ((options: GameOptions) => TouchLayout<ActionName>);
  /**
   * `'corner'` puts hints at the bottom left of a wide window. A number centres them, raised by that many CSS pixels.
   */
  hintPosition?: 'corner' | number;
  /** Overrides of `DEFAULT_POST_PROCESS`. */
  postProcess: Partial<PostProcessSettings>;
  /** Every sound effect. They are synthesised while the title screen is open. */
  sounds: Record<string, Sound>;
  music: Soundtrack<State>;
  getHelp(options: GameOptions): Help;
  /**
   * Returns the options shown on the title screen besides the mode; called again after each change. The `players`
   * option also increases when another gamepad joins. Changing `level` keeps the run ranked.
   */
  getOptionDescriptors?(options: GameOptions, storage: GameStorage): OptionDescriptor[];
  /** View-only settings, read with `ViewContext.getSetting`. The first value of each is its default. */
  settings?: OptionDescriptor[];
  setupPage?: SetupPage<GameOptions>;
  pages?: GamePage<GameOptions>[];
  /** What players can make in this game. No two kinds' schemas may accept the same content. */
  // biome-ignore lint/suspicious/noExplicitAny: each kind has its own content type
  creationKinds?: CreationKind<any, GameOptions>[];
  achievements?: Achievement[];
  /** Called before a player's run, to add stored data, such as a word list, to `options`. */
  prepareOptions?(options: GameOptions, storage: GameStorage): Promise<GameOptions>;
  /** Returns the options that Restart and Play again change, such as the level that a campaign has reached. */
  getRestartOptions?(state: State): Partial<GameOptions>;
  /** Returns whether the `options` that are selected on the title screen make a run practice. */
  isPracticeRun?(options: GameOptions, storage: GameStorage): boolean;
  /** Options and start tick of the demo on the home and title screens. */
  demo: { options: Partial<GameOptions>; fromTick: number };
  /** Returns the content of the game-over screen. Also called for a run that the player quit. */
  getSummary(state: State, multiplayer?: MultiplayerInfo): Summary;
  /** Returns the modules that the view needs for `state`. A run waits while one of them loads. Called on every tick. */
  getViewModules?(state: State): readonly ViewModule[];
  /** Creates the view for one run. A view can be created at any tick, so must not depend on earlier events. */
  createView(context: ViewContext, state: State): View<State, Input, Event, ActionName>;
}

export type InputIndicators = Record<string, boolean | string>;

/** Maps controls to inputs, state to draw commands and events to effects. A view never mutates the state. */
export interface View<State = unknown, Input = unknown, Event = unknown, ActionName extends string = string> {
  /** Called once per tick for each locally controlled seat. May return the same object on every call. */
  readInput(controls: Controls<ActionName>, state: State, seatIndex: number): Input;
  /**
   * Returns how many ticks to simulate in the time of one, to shorten a wait in a player's run. It is called again after
   * each extra tick. Extra ticks get idle input, and do not advance `FrameTiming`.
   */
  getTicksPerStep?(state: State): number;
  /** Called after the tick that emitted the event. */
  handleEvent(event: Event, state: State): void;
  /**
   * Returns the world rectangle that must be visible. The camera fits and centres it in `drawList.safeArea`. Called on
   * every frame.
   */
  getCameraBounds(state: State, drawList: DrawList, frame: FrameTiming): Rect;
  /**
   * Called with the scene layer and the camera transform active. Particles are appended to the scene layer afterwards.
   */
  drawFrame(drawList: DrawList, state: State, frame: FrameTiming): void;
  /** Returns 0..1, which selects the music's layers and sections. A negative value mutes the music. */
  getMusicIntensity(state: State): number;
}

export interface FrameTiming {
  /** Position between the previous tick (0) and the current tick (1): `lerp(previous, current, interpolationAlpha)`. */
  interpolationAlpha: number;
  /** Interpolated game time, for animation. */
  seconds: number;
  /** Game time since the last frame. */
  elapsedSeconds: number;
}

export interface HelpEntry {
  name: string;
  description: string;
  /** Draws within 20 units of the origin. */
  drawIcon(drawList: DrawList): void;
}

export interface Help {
  goal: string;
  /** One line per control. `{name}` is replaced by the binding of that action. */
  controls: Prompt[];
  /** The game's enemies, pickups and other objects. */
  entries: HelpEntry[];
  /** Further entries, from view modules. Only the help page calls this. */
  loadEntries?(): Promise<HelpEntry[]>;
  tips: string[];
  /** The works that inspired the game. */
  credit: string;
}

export interface OptionDescriptor {
  /** The key in the game's options or settings. */
  option: string;
  label: string;
  values: { value: OptionValue; label: string }[];
}

export interface SummaryTable {
  caption: string;
  columns: string[];
  rows: string[][];
}

export interface Summary {
  headline: string;
  /** Displayed instead of the formatted score, such as "61.20" for a score in hundredths. */
  scoreText?: string;
  /**
   * Ticks elapsed to reach the score. Local score tables display it, and sort equal scores by it in ascending order.
   */
  scoreTicks?: number;
  statistics: [label: string, value: string | number][];
  /** Multiplayer results, best first. A row's first cell is a name. A team's row precedes those of its members. */
  standings?: { columns: string[]; rows: { color: number; cells: (string | number)[]; isTeamMember?: boolean }[] };
  /** For a mode in which seats compete. `scores` is indexed by seat, and `winningSeats` is empty after a draw. */
  seatResults?: { scores: number[]; winningSeats: number[] };
  chart?: Chart;
  /** Detailed results, such as one row per word. Cells are shown as text, in the system font. */
  tables?: SummaryTable[];
  /** A button that starts a practice run with `options`. */
  nextRun?: { label: string; options: object };
  /** Increments for the player's lifetime statistics, keyed by label. */
  totals?: Record<string, number>;
}
