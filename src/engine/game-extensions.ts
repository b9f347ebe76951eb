import type { ComponentType } from 'preact';
import type { Options } from '../core/simulation/rules.ts';
import type { StoredCreation } from './editor/creation-kind.ts';

// Optional parts of a game definition: storage, achievements, custom pages and charts.

/** Per-game storage, included in export, import and merge. */
export interface GameStorage {
  /** Returns a monotonically increasing number, such as the highest level reached. Defaults to 0. */
  getRecord(name: string): number;
  updateRecord(name: string, value: number): void;
  /** Returns named JSON values, such as the player's slowest keys. The caller must validate them against a schema. */
  getItems(): Readonly<Record<string, unknown>>;
  /** A `value` of `undefined` removes the item. */
  setItem(name: string, value: unknown): void;
  /** Returns the player's creations, newest first. The caller must validate their content. */
  getCreations(): readonly StoredCreation[];
}

/** Storage for demos and replays: reads return defaults and writes are discarded. */
export const NULL_STORAGE: GameStorage = {
  getRecord: () => 0,
  updateRecord() {},
  getItems: () => ({}),
  setItem() {},
  getCreations: () => [],
};

/** Unlocked through `ViewContext.unlockAchievement`. */
export interface Achievement {
  id: string;
  name: string;
  /** One line that states the unlock condition. */
  description: string;
}

/** A custom page opened from the title screen, such as a level map. */
export interface GamePage<GameOptions extends Options = Options> {
  label: string;
  /** Mode ids in which the page is offered. Defaults to all modes. */
  modes?: string[];
  /** Imports the component dynamically, which excludes its code and styles from the game's chunk. */
  loadComponent(): Promise<ComponentType<PageProps<GameOptions>>>;
}

/** Props of a custom page, which is mounted in a full-width dialog with a heading and a Back button. */
export interface PageProps<GameOptions extends Options = Options> {
  /** The options selected on the title screen. */
  options: GameOptions;
  storage: GameStorage;
  /**
   * Starts a run, as practice unless `isRanked`. The page is remounted afterwards.
   * Throws a `ValidationError` if the rules reject `options`.
   */
  startRun(options: Partial<GameOptions>, isRanked?: boolean): Promise<void>;
}

/** Replaces the option pickers of the title screen and of a room's lobby, for a game with many options. */
export interface SetupPage<GameOptions extends Options = Options> {
  /** Mode ids in which the page is offered. */
  modes: string[];
  /** Returns one line, such as "2 people, 2 easy bots, 3 rounds", which is shown under the page's button. */
  describeSetup(options: GameOptions): string;
  /** Imports the component dynamically, which excludes its code and styles from the game's chunk. */
  loadComponent(): Promise<ComponentType<SetupPageProps<GameOptions>>>;
}

export interface SetupPageProps<GameOptions extends Options = Options> {
  options: GameOptions;
  storage: GameStorage;
  /** In a room, the names by seat, with an empty string for a vacant seat. The room assigns these seats. */
  playerNames?: string[];
  /** True for a room's guest. */
  isReadOnly: boolean;
  /** Merges `changes` into the options. A value of `undefined` restores the default. */
  onChange(changes: Partial<GameOptions>): void;
}

/** A line chart for the game-over screen. All series share the x axis. */
export interface Chart {
  title: string;
  /** Label at the end of the x axis, such as "Turn 12" or "1:30". */
  endLabel: string;
  series: { name: string; color: number; values: number[] }[];
}
