import type { Point } from '../../../core/math/geometry.ts';
import type { Random } from '../../../core/math/random.ts';
import type { CustomerTypeId } from './customer-types.ts';
import type { UpgradeId } from './modes/career/upgrades.ts';
import type { ModeId } from './modes/config.ts';

// The origin is the center of the field. Lengths are in px, speeds in px/s, and angles in radians, clockwise.

export interface Body extends Point {
  vx: number;
  vy: number;
}

export interface Rock extends Body {
  size: number;
  /** Seed for the outline and spin rate, which only the view uses. */
  visualSeed: number;
  /** Absorbs one shot without splitting. */
  hasArmor?: boolean;
  /** Bounces once off an edge of the field. */
  canBounce?: boolean;
  /** Splits into three near the ship. */
  isCluster?: boolean;
  /** Ignored by the pilot AI. */
  isHidden?: boolean;
  power?: RockPower;
}

export type RockPower = 'fire' | 'ice';

/** A rock on the rail around the field that has not been thrown yet. */
export interface RailRock extends Point {
  /** The letter or word that throws the rock. The view translates clicks, taps and gamepad buttons into `label`. */
  label: string;
  size: number;
  visualSeed: number;
  /** Distance along the rail, clockwise from its top left corner. */
  railPx: number;
  force: number;
  /** Amplitude of the aim's oscillation around the direction to the ship, in radians. */
  swing: number;
  phase: number;
  phasePerSecond: number;
  /** Fraction of the swing amplitude at which the red zone starts, or null if the throw cannot fail. */
  redZoneStart: number | null;
  spawnTick: number;
}

/** A rock that was thrown in the red zone, which moves away from the ship and has no collisions. */
export interface FailedRock extends Rock {
  remainingTicks: number;
}

export interface Shot extends Body {
  owner: 'ship' | 'ufo';
  ageTicks: number;
}

export interface Ufo extends Body {
  model: 'plain' | 'large' | 'small';
  reloadTicks: number;
}

/** Written by the pilot AI, or in `versus` copied from the pilot's input. */
export interface ShipControls {
  turn: number;
  thrust: number;
  fire: boolean;
  /** Requests a hyperspace jump. */
  jump: boolean;
}

export interface Ship extends Body {
  heading: number;
  controls: ShipControls;
  reloadTicks: number;
  jumpCooldownTicks: number;
  shieldTicks: number;
  ageTicks: number;
  /** Ticks until the ship respawns or the customer leaves; 0 while the ship is intact. */
  wreckTicks: number;
}

export interface PilotAttributes {
  /** Probability per tick of reacting to a target or a threat. */
  skill: number;
  turnPerSecond: number;
  thrustPxPerSecondSq: number;
  shotIntervalTicks: number;
}

export interface Customer {
  /** Seed for the customer's appearance and the marquee's taunts. */
  visualSeed: number;
  typeId: CustomerTypeId;
  attributes: PilotAttributes;
  score: number;
  /** Number of spare ships, excluding the active one. */
  spareShipCount: number;
  earnedShipCount: number;
  lostShipCount: number;
  thrownRockCount: number;
  redThrowCount: number;
  /** Number of rocks whose threat score exceeds `MIN_THREAT_SCORE`. */
  threatCount: number;
  /** Unit vector of the last evasive maneuver, or zero if there is nothing to evade. */
  escapeDirection: Point;
  rage: number;
  /** Ticks since the tantrum started; 0 if there is none. */
  tantrumTicks: number;
}

export interface Statistics {
  cents: number;
  throwCount: number;
  wreckCount: number;
  ufoCount: number;
  bestCustomerScore: number;
  /** The part of `cents` that was earned as tips. */
  tipCents: number;
  /** Ticks in the `playing` phase. */
  playedTicks: number;
  /** Ticks from the first fare to the latest. Null if the run resumed from a checkpoint without `earningTicks`. */
  earningTicks: number | null;
}

export interface Checkpoint {
  level: number;
  combo: number;
  statistics: Statistics;
  upgrades: UpgradeId[];
  /** Each seat's total score, in `versus` only. */
  seatScores?: number[];
  /** The remaining words and the answers so far, in `spelling` only. */
  queuedWords?: string[];
  wordResults?: WordResult[];
}

/** One attempt at a word. */
export interface WordResult {
  word: string;
  /** The submitted text. In `words`, where a typo is not appended to the text, every pressed key. */
  typedText: string;
  isCorrect: boolean;
  /** Wrong keys, including corrected ones. */
  typoCount: number;
  /** Active ticks since the previous word was finished. */
  durationTicks: number;
}

export interface TypingSample {
  pressCount: number;
  letterCount: number;
}

export interface SprintState {
  /** Separate from `State.random`, so that every run with the same seed gets the same words. */
  random: Random;
  durationTicks: number;
  hasSentences: boolean;
  isDrill: boolean;
  /** The current word at index 0, followed by the upcoming words. */
  queuedWords: string[];
  hasStarted: boolean;
  /** Whether the last key finished a word correctly, so that a space counts as a correct letter. */
  isSpaceExpected: boolean;
}

export interface SpellingState {
  isSpoken: boolean;
  /** The number of distinct words in the run. */
  wordCount: number;
  /** The current word, then the upcoming words. A submitted word is dequeued, and requeued if the answer was wrong. */
  queuedWords: string[];
  /** `confirmation` and `correction` show the last result. `next` lasts one tick. */
  wordPhase: 'next' | 'prompt' | 'answer' | 'confirmation' | 'correction';
  wordPhaseTicks: number;
}

export interface TypingState {
  words: string[];
  /** A BCP 47 tag, which only the view uses. */
  language: string;
  /** `powerWords`, `recentWords`, `power` and `pressedKeys` are used in `words` only. */
  powerWords: string[];
  recentWords: string[];
  power: RockPower | null;
  /** `typedText` with the wrong keys included. */
  pressedKeys: string;
  /** The text typed for the current word. */
  typedText: string;
  wordTypoCount: number;
  /** The value of `activeTicks` when the previous word was finished. */
  wordStartTick: number;
  /** Every attempt, in order. */
  results: WordResult[];
  /** Ticks during which a word was available for typing. */
  activeTicks: number;
  /** The value of `activeTicks` at the last correct key press. */
  lastKeyTick: number;
  pressCount: number;
  typoCount: number;
  /** Total length of the completed words. */
  letterCount: number;
  /** One sample per `SAMPLE_TICKS`. The last sample is incomplete. */
  samples: TypingSample[];
  /** Exponential moving average of the typing speed. */
  averageWpm: number;
  keyTimings: Record<string, { pressCount: number; totalTicks: number }>;
  slowKeys: string;
}

export interface VersusState {
  roundCount: number;
  /** Each seat's total score over the completed rounds. */
  seatScores: number[];
}

export interface State {
  mode: ModeId;
  random: Random;
  tick: number;
  /** `intermission` is the interval between customers; `ending` is the delay between the end of play and `over`. */
  phase: 'intro' | 'playing' | 'intermission' | 'ending' | 'over';
  phaseTicks: number;
  /** One-based number of the current customer, or in `intermission` of the previous one. */
  level: number;
  customer: Customer;
  ship: Ship;
  rocks: Rock[];
  shots: Shot[];
  ufos: Ufo[];
  railRocks: RailRock[];
  failedRocks: FailedRock[];
  /** Queue of letters that no rock on the rail uses. */
  letterQueue: string[];
  /** Distance that the rail has moved, modulo `RAIL_LENGTH_PX`. */
  railOffsetPx: number;
  spawnCooldownTicks: number;
  ufoCooldownTicks: number;
  combo: number;
  /** Whether the current combo has already spawned its half-combo UFO. */
  hasHalfComboUfo: boolean;
  /** The number of consecutive gold throws. */
  goldStreak: number;
  /** Ticks with an open rail since the last throw or correct letter. */
  idleTicks: number;
  /** The value of `tick` when the last fare was paid, or 0 in a run that was resumed since. */
  lastFareTick: number;
  statistics: Statistics;
  /** The ten highest customer scores, in descending order. */
  highScores: { visualSeed: number; score: number }[];
  upgrades: UpgradeId[];
  spentCents: number;
  /** Upgrades for sale. The next customer is not admitted until `shopOffer` is empty. */
  shopOffer: UpgradeId[];
  typing: TypingState | null;
  sprint: SprintState | null;
  spelling: SpellingState | null;
  versus: VersusState | null;
  checkpoint: Checkpoint | null;
}

/** The part of the state that the pilot AI uses. */
export type PilotObservation = Pick<
  State,
  'mode' | 'level' | 'random' | 'phaseTicks' | 'customer' | 'ship' | 'rocks' | 'shots' | 'ufos'
>;
