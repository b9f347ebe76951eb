import { createRandom, generateGaussian, type Random } from '../../../core/math/random.ts';
import { cos } from '../../../core/math/trigonometry.ts';
import { createObservationDelay, REACTION_TICKS } from '../../../core/simulation/observation-delay.ts';
import { type InputSource, type Skill, TICK_SECONDS } from '../../../core/simulation/rules.ts';
import { toTicks } from './field.ts';
import type { Input } from './input.ts';
import { canAfford, SKIP_PURCHASE } from './modes/career/shop.ts';
import { MAX_UPGRADES } from './modes/career/upgrades.ts';
import { getPilotSeat } from './modes/versus/match.ts';
import { stepPilotAi } from './pilot/pilot-ai.ts';
import type { Body, PilotObservation, RailRock, ShipControls, State } from './state.ts';
import { isRailOpen, MAX_FORCE, predictForce } from './systems/rail.ts';
import { createTypingPolicy, type TypistProfile } from './typing/typing-bot.ts';

interface SkillProfile extends Omit<TypistProfile, 'reactionTicks'> {
  /** Standard deviation of the throw timing. */
  timingErrorSeconds: number;
  /** The bot throws at `minForce` or more, with the aim within `maxAimOffset` (a fraction of the safe swing). */
  minForce: number;
  maxAimOffset: number;
  /** Probability per tick of reacting to a target or a threat while flying in `versus`. */
  pilotSkill: number;
}

const SKILL_PROFILES: Record<Skill, SkillProfile> = {
  novice: {
    keySearchTicks: toTicks(1.2),
    timingErrorSeconds: 0.2,
    minForce: 20,
    maxAimOffset: 0.6,
    wpm: 25,
    typoProbability: 0.08,
    pilotSkill: 0.25,
  },
  regular: {
    keySearchTicks: toTicks(0.6),
    timingErrorSeconds: 0.1,
    minForce: 32,
    maxAimOffset: 0.4,
    wpm: 55,
    typoProbability: 0.04,
    pilotSkill: 0.55,
  },
  expert: {
    keySearchTicks: toTicks(0.25),
    timingErrorSeconds: 0.04,
    minForce: 40,
    maxAimOffset: 0.2,
    wpm: 100,
    typoProbability: 0.015,
    pilotSkill: 0.9,
  },
};
/** The required force falls linearly by `MAX_FORCE` over this many ticks, after half as many without a throw. */
const THROW_TIMEOUT_TICKS = toTicks(5);
const PURCHASE_DELAY_TICKS = toTicks(3);
const BOT_RANDOM_STREAM = 1;
const NEUTRAL_CONTROLS: ShipControls = { turn: 0, thrust: 0, fire: false, jump: false };

export function createBot(skill: Skill, seed: number): InputSource<State, Input> {
  const random = createRandom(seed, BOT_RANDOM_STREAM);
  const [getThrowText, getWordText, getShipControls] = [
    createThrowPolicy(skill, random),
    createTypingPolicy({ ...SKILL_PROFILES[skill], reactionTicks: REACTION_TICKS[skill] }, random),
    createPilotPolicy(skill, random),
  ];
  return (state, seat) => {
    const isPilot = state.versus && seat === getPilotSeat(state);
    const shouldPurchase = state.shopOffer.length > 0 && state.phaseTicks > PURCHASE_DELAY_TICKS;
    return {
      ...(isPilot ? getShipControls(state) : NEUTRAL_CONTROLS),
      typed: isPilot ? '' : state.typing ? getWordText(state) : getThrowText(state),
      skip: state.phase === 'intro' && state.tick > SKILL_PROFILES[skill].keySearchTicks,
      buy: shouldPurchase ? choosePurchase(state) : 0,
    };
  };
}

/** Buys the first offered upgrade, if affordable, until `state.upgrades` has `MAX_UPGRADES` entries. */
function choosePurchase(state: State): number {
  return state.upgrades.length < MAX_UPGRADES && canAfford(state, state.shopOffer[0]) ? 1 : SKIP_PURCHASE;
}

/** Runs the pilot AI on the current ship and on delayed, linearly extrapolated positions of all other bodies. */
function createPilotPolicy(skill: Skill, random: Random): (state: State) => ShipControls {
  const delayObservation = createObservationDelay<Pick<PilotObservation, 'rocks' | 'shots' | 'ufos'>>(skill);
  const delaySeconds = REACTION_TICKS[skill] * TICK_SECONDS;
  const extrapolateBodies = <ObservedBody extends Body>(bodies: ObservedBody[]): ObservedBody[] =>
    bodies.map((body) => ({ ...body, x: body.x + body.vx * delaySeconds, y: body.y + body.vy * delaySeconds }));
  const controls = { ...NEUTRAL_CONTROLS };
  return ({ mode, level, phaseTicks, ship, customer, rocks, shots, ufos }) => {
    const observation = delayObservation({
      rocks: extrapolateBodies(rocks),
      shots: extrapolateBodies(shots),
      ufos: extrapolateBodies(ufos),
    });
    const botCustomer = {
      ...customer,
      escapeDirection: { x: 0, y: 0 },
      attributes: { ...customer.attributes, skill: SKILL_PROFILES[skill].pilotSkill },
    };
    stepPilotAi({
      ...observation,
      mode,
      level,
      phaseTicks,
      random,
      customer: botCustomer,
      ship: { ...ship, controls },
    });
    return controls;
  };
}

/** Observes the rail with a delay, and extrapolates each rock's force and aim with a random timing error. */
function createThrowPolicy(skill: Skill, random: Random): (state: State) => string {
  const profile = SKILL_PROFILES[skill];
  const delayObservation = createObservationDelay<RailRock[]>(skill);
  let idleTicks = 0;
  let predictionSeconds = 0;

  const isReadyToThrow = (rock: RailRock): boolean => {
    const force = predictForce(rock.force, predictionSeconds);
    const minForce =
      profile.minForce - (MAX_FORCE * Math.max(0, idleTicks - THROW_TIMEOUT_TICKS / 2)) / THROW_TIMEOUT_TICKS;
    const aimOffset = Math.abs(cos(rock.phase + rock.phasePerSecond * predictionSeconds));
    return force >= minForce && (rock.swing === 0 || aimOffset < profile.maxAimOffset * (rock.redZoneStart ?? 1));
  };

  return (state) => {
    const observation = delayObservation(isRailOpen(state) ? state.railRocks.map((rock) => ({ ...rock })) : []);
    if (idleTicks === 0)
      predictionSeconds = REACTION_TICKS[skill] * TICK_SECONDS + generateGaussian(random) * profile.timingErrorSeconds;
    idleTicks++;
    const latestReadableTick = state.tick - REACTION_TICKS[skill] - profile.keySearchTicks;
    const rock =
      idleTicks > profile.keySearchTicks &&
      observation.find((candidate) => candidate.spawnTick <= latestReadableTick && isReadyToThrow(candidate));
    if (rock || observation.length === 0) idleTicks = 0;
    return rock ? rock.label : '';
  };
}
