import type { Emit } from '../../../../core/simulation/rules.ts';
import type { CraterEvent } from '../events.ts';
import { countMissionStars, ENEMY_TEAM, getMissionOutcome, isObjective, PLAYER_TEAM } from '../modes/missions/goals.ts';
import { advanceMission } from '../modes/missions/turn-events.ts';
import { endPuzzleAttempt } from '../modes/puzzles/attempts.ts';
import { NO_INDEX, type State, type Tank } from '../state.ts';
import { createFullAmmo } from '../tanks.ts';
import { FROST_DAMAGE_PER_CYCLE, TURN_CYCLES_BEFORE_FROST } from '../tuning.ts';
import { applyHealthDamage, resolveDestroyedTanks } from './damage.ts';
import { payRoundIncome } from './economy.ts';
import { selectAvailableWeapon } from './firing.ts';
import { beginTurn, enterCheckpointPhase, enterPhase } from './phases.ts';
import { getRoundWinningTeam } from './scoring.ts';
import { generateRound } from './spawning.ts';
import { hasFrost, isRoundDecided } from './teams.ts';
import { updateWindAndWalls } from './wind.ts';

// Transitions at the end of a turn, a turn cycle and a round.

/** Range mode generates new terrain after this many shots. */
const RANGE_SHOTS_PER_ROUND = 20;

export function endTurn(state: State, emit: Emit<CraterEvent>): void {
  const { tanks, turnOrder, config } = state;
  const shooter = tanks[state.activeTankIndex];
  // The first tracer of a turn does not end the turn.
  const hasExtraTurn = shooter.hasFiredTracer && shooter.isAlive && !shooter.isReady && config.turns === 'turns';
  for (const tank of tanks) {
    tank.isReady = false;
    tank.reloadTicks = 0;
    tank.hasFiredTracer &&= hasExtraTurn;
    selectAvailableWeapon(tank);
  }
  resolveDestroyedTanks(state, emit);
  if (config.mode === 'puzzles') {
    endPuzzleAttempt(state, emit);
    return;
  }
  const remainingTankIndices =
    config.turns === 'turns' ? turnOrder.slice(turnOrder.indexOf(state.activeTankIndex) + Number(!hasExtraTurn)) : [];
  const isTankAlive = (tankIndex: number): boolean => tanks[tankIndex].isAlive;
  if (!remainingTankIndices.some(isTankAlive) && !isRoundDecided(state)) endTurnCycle(state, emit);
  if (isRoundDecided(state) || (config.mode === 'range' && state.turnCycle > RANGE_SHOTS_PER_ROUND)) {
    endRound(state, emit);
    return;
  }
  state.activeTankIndex = [...remainingTankIndices, ...turnOrder].find(isTankAlive) ?? 0;
  if (!hasExtraTurn) updateWindAndWalls(state);
  beginTurn(state, emit);
}

function recordTankHistories({ tanks, config }: State): void {
  if (config.mode === 'range' || config.mode === 'missions') return;
  for (const tank of tanks) tank.history.push(config.goal === 'points' ? tank.damageDealt : tank.health);
}

export function endTurnCycle(state: State, emit: Emit<CraterEvent>): void {
  if (++state.turnCycle > TURN_CYCLES_BEFORE_FROST && hasFrost(state)) applyFrostDamage(state, emit);
  if (state.config.mode === 'missions') advanceMission(state, emit);
  if (!isRoundDecided(state)) recordTankHistories(state);
}

/**
 * A sole leader, by health and then by damage dealt, keeps at least 1 health, so that its lead cannot become a draw.
 */
function applyFrostDamage(state: State, emit: Emit<CraterEvent>): void {
  const compareByHealth = (firstTank: Tank, secondTank: Tank): number =>
    secondTank.health - firstTank.health || secondTank.damageDealt - firstTank.damageDealt;
  const [leadingTank, runnerUpTank] = state.tanks.toSorted(compareByHealth);
  const frostDamage = (state.turnCycle - TURN_CYCLES_BEFORE_FROST) * FROST_DAMAGE_PER_CYCLE;
  const protectedTank = compareByHealth(leadingTank, runnerUpTank) < 0 ? leadingTank : undefined;
  emit({ kind: 'frostApplied' });
  for (const [tankIndex, tank] of state.tanks.entries()) {
    applyHealthDamage(
      state,
      tankIndex,
      tank === protectedTank ? Math.min(frostDamage, tank.health - 1) : frostDamage,
      NO_INDEX,
      emit,
    );
  }
  resolveDestroyedTanks(state, emit);
}

export function endRound(state: State, emit: Emit<CraterEvent>): void {
  recordTankHistories(state);
  if (state.config.mode === 'missions') {
    const isWon = getMissionOutcome(state) === 'won';
    state.winningTeam = isWon ? PLAYER_TEAM : ENEMY_TEAM;
    if (isWon) state.tanks[0].winCount += countMissionStars(state);
    // Enables the kill cam only if `isWon` and the mission's goal is to destroy a unit.
    state.isLastDeathByAttack &&= isWon && state.tanks.some((tank) => isObjective(state, tank));
  } else {
    state.winningTeam = getRoundWinningTeam(state);
    for (const tank of state.tanks) tank.winCount += Number(tank.team === state.winningTeam);
  }
  if (state.config.mode === 'war') payRoundIncome(state);
  enterPhase(state, 'ending');
  emit({ kind: 'roundEnded' });
}

/** Leaves the `ending` phase for the shop, the next round or the end of the match. */
export function advanceAfterRound(state: State, emit: Emit<CraterEvent>): void {
  const { mode, rounds } = state.config;
  const isLevelFailed = (mode === 'puzzles' || mode === 'missions') && state.winningTeam !== state.tanks[0].team;
  if (state.round >= rounds || isLevelFailed) enterPhase(state, 'over');
  else if (mode === 'war') {
    for (const tank of state.tanks) tank.isReady = false;
    enterCheckpointPhase(state, 'shop');
  } else beginRound(state, emit);
}

export function beginRound(state: State, emit: Emit<CraterEvent>): void {
  // With starting cash, the shop precedes round 1, so the round number must not advance.
  const isFirstRound = state.phase === 'shop' && state.tanks[0].history.length === 1;
  if (!isFirstRound) state.round++;
  if (state.config.mode === 'range') state.tanks[0].ammo = createFullAmmo();
  generateRound(state);
  if (!isFirstRound && state.config.mode === 'war') recordTankHistories(state);
  emit({ kind: 'roundStarted' });
  if (state.config.mode === 'missions') enterCheckpointPhase(state, 'briefing');
  else beginTurn(state, emit);
}
