import { filterInPlace } from '../../../core/math/arrays.ts';
import { createRandom, shuffleInPlace } from '../../../core/math/random.ts';
import type { Emit } from '../../../core/simulation/rules.ts';
import { createCheckpoint } from './checkpoint.ts';
import type { CoinEvent } from './events.ts';
import { moveAndWrapBody, toTicks } from './field.ts';
import type { Input } from './input.ts';
import { applyShopChoice, openShop } from './modes/career/shop.ts';
import { MODE_CONFIGS, type ModeId } from './modes/config.ts';
import { createSpellingState, handleSpellingLetter, stepSpelling } from './modes/spelling/spelling.ts';
import { createSprintState, fillSprintQueue, handleSprintLetter, stepSprint } from './modes/sprint/sprint.ts';
import {
  applyPilotInput,
  getPilotSeat,
  getThrowerSeat,
  POINTS_PER_REMAINING_SHIP,
  ROUND_TICKS,
} from './modes/versus/match.ts';
import { handleWordLetter, stepWordRail } from './modes/words/word-rail.ts';
import type { CoinOptions } from './options.ts';
import { stepPilotAi } from './pilot/pilot-ai.ts';
import type { State, TypingState } from './state.ts';
import { resolveCollisions } from './systems/collisions.ts';
import { createCustomer, stepTantrum, WINNING_SPARE_SHIPS } from './systems/customer.ts';
import { stepRail } from './systems/rail.ts';
import { moveRocks } from './systems/rocks.ts';
import { awardExtraShips, awardSurvivalPoints, getFareCents } from './systems/scoring.ts';
import { createShip, stepShip } from './systems/ship.ts';
import { fillRail, spawnAttractRocks, stepRailSpawner } from './systems/spawning.ts';
import { handleThrowLetter } from './systems/throwing.ts';
import { stepUfos } from './systems/ufo.ts';
import { createTypingState } from './typing/typing-state.ts';

const INTRO_TICKS = toTicks(6);
export const ENDING_TICKS = toTicks(2.5);
const SHOT_LIFETIME_TICKS = toTicks(1);
/** Minimum delay between the shop closing and the next customer. */
const POST_PURCHASE_TICKS = toTicks(1.5);
/** Ticks of the `intermission` phase after which `input.skip` admits the next customer. */
const MIN_INTERMISSION_TICKS = toTicks(1.5);
const MAX_HIGH_SCORE_COUNT = 10;
export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

export function createState(options: CoinOptions, seed: number): State {
  const { level, checkpoint, flights } = options;
  const mode = options.mode as ModeId;
  const random = createRandom(seed);
  const startLevel = checkpoint?.level ?? level;
  const typing = mode === 'words' || MODE_CONFIGS[mode].isTest ? createTypingState(options) : null;
  // `spelling` is created before any other use of `random`, so that the word order depends on `seed` alone.
  const spelling = typing && mode === 'spelling' ? createSpellingState(random, typing, options) : null;
  const state: State = {
    mode,
    random,
    tick: 0,
    phase: checkpoint || mode === 'sprint' ? 'playing' : 'intro',
    phaseTicks: 0,
    level: startLevel,
    customer: createCustomer(random, mode, startLevel),
    ship: createShip(),
    rocks: [],
    shots: [],
    ufos: [],
    railRocks: [],
    failedRocks: [],
    letterQueue: shuffleInPlace(random, [...ALPHABET]),
    railOffsetPx: 0,
    spawnCooldownTicks: 0,
    ufoCooldownTicks: 0,
    combo: checkpoint?.combo ?? 0,
    statistics: checkpoint
      ? { ...checkpoint.statistics }
      : {
          cents: 0,
          throwCount: 0,
          wreckCount: 0,
          ufoCount: 0,
          bestCustomerScore: 0,
          tipCents: 0,
          playedTicks: 0,
          earningTicks: 0,
        },
    goldStreak: 0,
    idleTicks: 0,
    lastFareTick: 0,
    hasHalfComboUfo: false,
    highScores: [],
    upgrades: [...(checkpoint?.upgrades ?? [])],
    spentCents: 0,
    shopOffer: [],
    typing,
    sprint: mode === 'sprint' ? createSprintState(options, seed) : null,
    spelling,
    versus: mode === 'versus' ? { roundCount: 2 * flights, seatScores: [...(checkpoint?.seatScores ?? [0, 0])] } : null,
    checkpoint: checkpoint ?? null,
  };
  if (state.phase === 'intro') spawnAttractRocks(state);
  if (typing && state.sprint) {
    fillSprintQueue(typing, state.sprint);
    // A timed test is not resumable, so the only checkpoint is the initial state.
    state.checkpoint = createCheckpoint(state);
  }
  return state;
}

function enterPhase(state: State, phase: State['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function endPlayingPhase(state: State): void {
  enterPhase(state, 'ending');
  state.shots = [];
  state.checkpoint = null;
}

function admitCustomer(state: State, level: number, emit: Emit<CoinEvent>): void {
  const { statistics } = state;
  if (state.phase !== 'intro' && statistics.earningTicks !== null)
    statistics.earningTicks += state.tick - state.lastFareTick;
  state.lastFareTick = state.tick;
  enterPhase(state, 'playing');
  if (level !== state.level) state.customer = createCustomer(state.random, state.mode, level);
  state.level = level;
  state.ship = createShip();
  state.rocks = [];
  state.idleTicks = 0;
  statistics.cents += getFareCents(state);
  if (!state.sprint) state.checkpoint = createCheckpoint(state);
  emit({ kind: 'customerEntered' });
  if (!state.typing) fillRail(state, emit);
}

function respawnShipOrDismissCustomer(state: State, emit: Emit<CoinEvent>): void {
  if (state.customer.spareShipCount > 0) {
    state.customer.spareShipCount--;
    state.ship = createShip();
    emit({ kind: 'shipRespawned', x: 0, y: 0 });
  } else if (MODE_CONFIGS[state.mode].isTest) admitCustomer(state, state.level + 1, emit);
  else dismissCustomer(state, emit);
}

function dismissCustomer(state: State, emit: Emit<CoinEvent>): void {
  const { versus, customer } = state;
  const { visualSeed, score } = customer;
  enterPhase(state, 'intermission');
  state.shots = [];
  state.ufos = [];
  state.highScores = [...state.highScores, { visualSeed, score }]
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_HIGH_SCORE_COUNT);
  if (state.mode === 'career') openShop(state);
  if (versus) {
    versus.seatScores[getPilotSeat(state)] += score;
    // The next thrower starts with an empty rail and no combo.
    state.letterQueue.push(...state.railRocks.splice(0).map(({ label }) => label));
    state.combo = 0;
    if (state.level >= versus.roundCount) endPlayingPhase(state);
  }
  spawnAttractRocks(state);
  emit({ kind: 'customerLeft' });
}

function stepPlayingPhase(state: State, inputs: readonly Input[], emit: Emit<CoinEvent>): void {
  const { ship, customer } = state;
  state.statistics.playedTicks++;
  const wasWrecked = ship.wreckTicks > 0;
  if (!wasWrecked) {
    if (state.versus) applyPilotInput(ship, inputs[getPilotSeat(state)]);
    else stepPilotAi(state);
    ship.ageTicks++;
    stepShip(state, emit);
    awardSurvivalPoints(state);
  }
  stepUfos(state, emit);
  state.shots.forEach(moveAndWrapBody);
  filterInPlace(state.shots, (shot) => ++shot.ageTicks < SHOT_LIFETIME_TICKS);
  resolveCollisions(state, emit);
  if (!state.versus && !MODE_CONFIGS[state.mode].isTest) awardExtraShips(customer, emit);
  stepTantrum(state, emit);
  state.statistics.bestCustomerScore = Math.max(state.statistics.bestCustomerScore, customer.score);

  if (wasWrecked && --ship.wreckTicks === 0) respawnShipOrDismissCustomer(state, emit);
  // A wrecked ship consumes a spare ship on respawn, so the win condition applies only while `wreckTicks` is 0.
  if (state.ship.wreckTicks === 0 && customer.spareShipCount >= WINNING_SPARE_SHIPS) {
    endPlayingPhase(state);
    emit({ kind: 'customerWon' });
  }
  if (state.versus && state.phaseTicks >= ROUND_TICKS) {
    customer.score += POINTS_PER_REMAINING_SHIP * (customer.spareShipCount + Number(state.ship.wreckTicks === 0));
    dismissCustomer(state, emit);
  }
}

function handleLetter(state: State, letter: string, emit: Emit<CoinEvent>): void {
  const { typing, sprint, spelling } = state;
  if (!typing) handleThrowLetter(state, letter, emit);
  else if (sprint) handleSprintLetter(state, typing, sprint, letter, emit);
  else if (spelling) handleSpellingLetter(state, typing, spelling, letter, emit);
  else handleWordLetter(state, typing, letter, emit);
}

function stepTypingMode(state: State, typing: TypingState, emit: Emit<CoinEvent>): void {
  const { sprint, spelling } = state;
  if (state.mode === 'words') stepWordRail(state, typing, emit);
  if (state.phase !== 'playing') return;
  const isTestFinished = sprint
    ? stepSprint(state, typing, sprint, emit)
    : spelling && stepSpelling(state, typing, spelling, emit);
  if (!isTestFinished) return;
  endPlayingPhase(state);
  state.railRocks = [];
  emit({ kind: 'testFinished' });
}

export function stepState(state: State, inputs: readonly Input[], emit: Emit<CoinEvent>): void {
  const input = inputs[getThrowerSeat(state)];
  // Input is applied before movement, so that a throw uses the position and aim that were on screen.
  for (const letter of input.typed) handleLetter(state, letter, emit);
  state.tick++;
  state.phaseTicks++;
  stepRail(state);
  stepRailSpawner(state, emit);
  if (state.typing) stepTypingMode(state, state.typing, emit);
  moveRocks(state, emit);

  const { phase, phaseTicks, level } = state;
  const intermissionTicks = toTicks(MODE_CONFIGS[state.mode].intermissionSeconds);
  if (phase === 'playing') stepPlayingPhase(state, inputs, emit);
  else if (state.shopOffer.length > 0) {
    state.phaseTicks = Math.min(phaseTicks, intermissionTicks - POST_PURCHASE_TICKS);
    applyShopChoice(state, input.buy, emit);
  } else if (phase === 'intro' && (inputs.some(({ skip }) => skip) || phaseTicks >= INTRO_TICKS))
    admitCustomer(state, level, emit);
  else if (
    phase === 'intermission' &&
    phaseTicks >= (input.skip && state.mode === 'classic' ? MIN_INTERMISSION_TICKS : intermissionTicks)
  )
    admitCustomer(state, level + 1, emit);
  else if (phase === 'ending' && phaseTicks >= ENDING_TICKS) enterPhase(state, 'over');
}
