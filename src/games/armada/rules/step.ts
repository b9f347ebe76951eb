import { filterInPlace } from '../../../core/math/arrays.ts';
import { createRandom } from '../../../core/math/random.ts';
import { isPresent, teleportBody } from './body.ts';
import { createCheckpoint } from './checkpoint.ts';
import { type EmitEvent, emitNotification } from './events.ts';
import { type Input, NO_TARGET } from './input.ts';
import { FLEET_MODELS } from './modes/fleet-models.ts';
import { resolveBombCollisions, updateBombSpeeds } from './modes/march/fleet.ts';
import { getCampaignLevel, getSectorIds, isSwarm, MODE_CONFIGS } from './modes/mode-config.ts';
import type { ArmadaOptions } from './options.ts';
import type { State } from './state.ts';
import { getChoiceKinds, startChoice, stepChoice } from './systems/choices.ts';
import { moveShots, resolveShipCollisions } from './systems/collisions.ts';
import { reviveShips } from './systems/damage.ts';
import { fireGun, updateGunTimers } from './systems/guns.ts';
import { isStormOver, moveHazards, spawnObstacles } from './systems/hazards.ts';
import { applyWaveClearModules, installStartingModules, stepModules } from './systems/modules.ts';
import { movePickups } from './systems/pickups.ts';
import { stepSaucer } from './systems/saucer.ts';
import { updateTimers } from './systems/scoring.ts';
import { stepSectorHazards } from './systems/sector-hazards.ts';
import { createInitialLoadout, createShip, moveShip } from './systems/ships.ts';
import { consumeSpecialAbility, stepSpecialAbility } from './systems/specials.ts';
import { awardWaveBonuses } from './systems/wave-bonuses.ts';

const ARRIVING_TICKS = 80;
const BOSS_ARRIVING_TICKS = 220;
export const BOSS_ROAR_TICKS = 140;
export const CLEARED_TICKS = 110;
const BOSS_CLEARED_TICKS = 270;
export const DYING_TICKS = 130;
export const VICTORY_TICKS = 420;
/** An elite sector uses the difficulty of the wave this many levels ahead. */
const ELITE_LEVEL_OFFSET = 6;

type WaveState = Pick<
  State,
  | 'shots'
  | 'squads'
  | 'aliens'
  | 'hazards'
  | 'bonusGroups'
  | 'saucer'
  | 'march'
  | 'stepCount'
  | 'stepTicks'
  | 'fleetTicks'
  | 'waveKillCount'
  | 'spawnedObstacleCount'
>;

export function createState(options: ArmadaOptions, seed: number): State {
  const { mode, level, players, branch, checkpoint } = options;
  const { fleet, getWave, getDifficulty } = MODE_CONFIGS[mode];
  const sectorIds = getSectorIds({ mode, level });
  const sectorId = sectorIds[fleet === 'swarm' ? branch % sectorIds.length : 0];
  const state: State = {
    mode,
    seed,
    random: createRandom(seed, checkpoint?.level),
    level: checkpoint?.level ?? level,
    wave: getWave(1, sectorId, seed),
    difficulty: getDifficulty(1),
    phase: 'arriving',
    phaseTicks: 0,
    nextId: 0,
    ships: Array.from({ length: players }, (_, seatIndex) => {
      const shipTypeId = fleet === 'swarm' ? options[seatIndex ? 'secondShip' : 'ship'] : 'lancer';
      return createShip(
        checkpoint?.ships[seatIndex] ?? createInitialLoadout(mode, level, shipTypeId),
        shipTypeId,
        mode,
        seatIndex,
        players,
      );
    }),
    pickups: [],
    fever: { stage: 'off', remainingTicks: 0, killCount: 0 },
    sector: { id: sectorId, score: 0, missileCount: 0, isElite: false, ...checkpoint?.sector },
    choice: null,
    pendingChoiceKinds: [],
    ...createWaveState(),
    initialAlienCount: 0,
    damageCountAtWaveStart: 0,
    lastDamageCause: null,
    statistics: {
      shotCount: 0,
      hitCount: 0,
      killCount: 0,
      saucerKillCount: 0,
      damageCount: 0,
      ...checkpoint?.statistics,
    },
    checkpoint: checkpoint ?? null,
  };
  if (!checkpoint && isSwarm(state)) installStartingModules(state);
  startWave(state);
  return state;
}

/** Returns the initial values of the `State` fields that each wave resets. */
function createWaveState(): WaveState {
  return {
    shots: [],
    squads: [],
    aliens: [],
    hazards: [],
    bonusGroups: [],
    saucer: null,
    march: null,
    stepCount: 0,
    stepTicks: 0,
    fleetTicks: 0,
    waveKillCount: 0,
    spawnedObstacleCount: 0,
  };
}

function startWave(state: State): void {
  const { fleet, getWave, getDifficulty } = MODE_CONFIGS[state.mode];
  Object.assign(state, createWaveState());
  const sectorIds = getSectorIds(state);
  if (!sectorIds.includes(state.sector.id)) state.sector.id = sectorIds[0];
  state.wave = getWave(state.level, state.sector.id, state.seed);
  state.difficulty = getDifficulty(getCampaignLevel(state) + (state.sector.isElite ? ELITE_LEVEL_OFFSET : 0));
  state.damageCountAtWaveStart = state.statistics.damageCount;
  for (const ship of state.ships) ship.volleyCount = 0;
  FLEET_MODELS[fleet].spawnWave(state);
  state.initialAlienCount = state.aliens.length;
}

function hasSwarmBoss(state: State): boolean {
  return state.wave.boss !== undefined && isSwarm(state);
}

/** Returns the duration of the `arriving` phase, which includes a boss's entrance. */
export function getArrivingTicks(state: State): number {
  return hasSwarmBoss(state) ? BOSS_ARRIVING_TICKS : ARRIVING_TICKS;
}

/** Returns the minimum duration of the `cleared` phase, which includes a boss's death. */
export function getClearedTicks(state: State): number {
  return hasSwarmBoss(state) ? BOSS_CLEARED_TICKS : CLEARED_TICKS;
}

export function stepState(state: State, inputs: readonly Input[], emit: EmitEvent): void {
  const { march } = state;
  const isFighting = state.phase === 'fighting' && state.ships.some(isPresent);
  state.phaseTicks++;
  for (let seatIndex = 0; seatIndex < state.ships.length; seatIndex++)
    applyInput(state, seatIndex, inputs[seatIndex], isFighting, emit);
  if (isFighting) {
    FLEET_MODELS[MODE_CONFIGS[state.mode].fleet].stepFleet(state, emit);
    spawnObstacles(state, emit);
    updateTimers(state);
    if (isSwarm(state)) stepSwarmSystems(state, emit);
  }
  stepSaucer(state, emit);
  if (march) updateBombSpeeds(state);
  moveHazards(state);
  if (march) resolveBombCollisions(state, march, emit);
  if (state.ships.some(isPresent)) moveShots(state, emit);
  movePickups(state, emit);
  if (isFighting) resolveShipCollisions(state, emit);
  reviveShips(state, emit);
  deleteRemovedBodies(state);
  if (!state.choice) updatePhase(state, emit);
  else if (stepChoice(state, state.choice, inputs, emit)) startNextChoiceOrWave(state, emit);
}

function applyInput(state: State, seatIndex: number, input: Input, isFighting: boolean, emit: EmitEvent): void {
  const ship = state.ships[seatIndex];
  if (ship.isRemoved) return;
  // In the `choosing` phase, the movement controls move the cursor instead.
  moveShip(state, ship, state.choice ? { move: 0, target: NO_TARGET } : input);
  updateGunTimers(ship);
  const isFireAllowed = isSwarm(state) ? isFighting || state.saucer !== null : state.phase !== 'arriving';
  if (input.fire && isFireAllowed) fireGun(state, seatIndex, emit);
  if (input.missile && !ship.isMissileHeld && ship.missileCount > 0 && isFighting)
    consumeSpecialAbility(state, ship, emit);
  ship.isMissileHeld = input.missile;
}

function stepSwarmSystems(state: State, emit: EmitEvent): void {
  stepSectorHazards(state, emit);
  for (const ship of state.ships) {
    if (ship.isRemoved) continue;
    stepSpecialAbility(state, ship, emit);
    stepModules(state, ship, emit);
  }
}

function deleteRemovedBodies({ shots, aliens, hazards, pickups }: State): void {
  // One predicate per array keeps each property access monomorphic.
  if (shots.some((shot) => shot.isRemoved)) filterInPlace(shots, isPresent);
  if (aliens.some((alien) => alien.isRemoved)) filterInPlace(aliens, isPresent);
  if (hazards.some((hazard) => hazard.isRemoved)) filterInPlace(hazards, isPresent);
  if (pickups.some((pickup) => pickup.isRemoved)) filterInPlace(pickups, isPresent);
}

function setPhase(state: State, phase: State['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function startNextChoiceOrWave(state: State, emit: EmitEvent): void {
  if (startChoice(state, emit)) {
    setPhase(state, 'choosing');
    return;
  }
  state.level++;
  startWave(state);
  setPhase(state, 'arriving');
  state.checkpoint = createCheckpoint(state);
}

function updatePhase(state: State, emit: EmitEvent): void {
  const { phase, phaseTicks } = state;
  if (phase === 'arriving') {
    if (phaseTicks === 1) emit({ kind: 'waveStarted' });
    if (phaseTicks === BOSS_ROAR_TICKS) emitNotification(emit, 'bossRoared', state.aliens[0]);
    if (phaseTicks >= getArrivingTicks(state)) setPhase(state, 'fighting');
  } else if (phase === 'fighting' && !state.ships.some(isPresent)) {
    setPhase(state, 'dying');
    state.shots.length = 0;
    // The aliens stop here, so their previous positions must not be interpolated.
    for (const alien of state.aliens) teleportBody(alien, alien.x, alien.y);
  } else if (phase === 'fighting' && state.aliens.length === 0 && isStormOver(state)) {
    setPhase(state, 'cleared');
    for (const { x, y } of state.hazards) emit({ kind: 'hazardDestroyed', x, y });
    state.hazards.length = 0;
    emit({ kind: 'waveCleared' });
    if (!isSwarm(state)) return;
    awardWaveBonuses(state, emit);
    applyWaveClearModules(state, emit);
  } else if (phase === 'cleared' && state.level === MODE_CONFIGS[state.mode].finalLevel) {
    if (phaseTicks >= VICTORY_TICKS) setPhase(state, 'won');
  } else if (phase === 'cleared' && phaseTicks >= getClearedTicks(state) && !state.saucer) {
    state.pendingChoiceKinds = getChoiceKinds(state);
    startNextChoiceOrWave(state, emit);
  } else if (phase === 'dying' && phaseTicks >= DYING_TICKS) setPhase(state, 'over');
}
