import type { Emit } from '../../../../core/simulation/rules.ts';
import { getComputerInput } from '../ai/computer-input.ts';
import { saveCheckpoint } from '../checkpoint.ts';
import type { CraterEvent } from '../events.ts';
import { type Input, UNCHANGED } from '../input.ts';
import { ITEMS, isPassive, isWeapon } from '../items/catalog.ts';
import { PAYLOADS } from '../items/payloads.ts';
import type { State } from '../state.ts';
import { FIRE_LOCKOUT_TICKS, REAL_TIME_CYCLE_TICKS, REAL_TIME_RELOAD_TICKS } from '../tuning.ts';
import { activateAccessory, fireWeapon, selectAvailableWeapon } from './firing.ts';
import { enterPhase } from './phases.ts';
import { stepPhysics } from './physics.ts';
import { hasActiveShell } from './shells.ts';
import { advanceActiveTank, canAim, getSeatIndex, isHuman, isRoundDecided } from './teams.ts';
import { endTurnCycle } from './turns.ts';
import { updateWindAndWalls } from './wind.ts';

export function stepAim(state: State, inputs: readonly Input[], emit: Emit<CraterEvent>): void {
  const { tanks, config } = state;
  const isRealTime = config.turns === 'live';
  const isPhysicsActive =
    (isRealTime ||
      tanks.some((tank) => tank.remainingDrivePx !== 0 || tank.fallDistancePx > 0) ||
      state.lastBlastOwnerIndex >= 0) &&
    stepPhysics(state, emit);
  for (let tankIndex = 0; tankIndex < tanks.length; tankIndex++) {
    if (!canAim(state, tankIndex)) continue;
    const tank = tanks[tankIndex];
    if (tank.reloadTicks > 0) tank.reloadTicks--;
    applyAimInput(
      state,
      tankIndex,
      isHuman(tank) ? inputs[getSeatIndex(state, tankIndex)] : getComputerInput(state, tankIndex, emit),
      emit,
    );
  }
  if (isRealTime) {
    const isCycleOver = state.phaseTicks % REAL_TIME_CYCLE_TICKS === 0;
    if (isCycleOver) {
      endTurnCycle(state, emit);
      updateWindAndWalls(state);
    }
    if (!tanks[state.activeTankIndex].isAlive) advanceActiveTank(state, state.activeTankIndex);
    if (isRoundDecided(state)) enterPhase(state, 'shot');
    else if (isCycleOver) saveCheckpoint(state, 'aim');
  } else if (config.turns === 'volley' && !isPhysicsActive && tanks.every((tank) => tank.isReady || !tank.isAlive)) {
    for (const tankIndex of state.turnOrder) if (tanks[tankIndex].isAlive) fireWeapon(state, tankIndex, emit);
    enterPhase(state, 'shot');
  } else if (state.phase === 'aim' && config.turns === 'turns' && !tanks[state.activeTankIndex].isAlive) {
    // The active tank was destroyed while driving.
    enterPhase(state, 'shot');
  } else if (state.phase === 'aim' && config.mode === 'missions' && isPhysicsActive && isRoundDecided(state)) {
    // The truck arrived or was destroyed while driving.
    enterPhase(state, 'shot');
  }
}

/** Whether fire input would be accepted on this tick. */
export function canFire(state: State, tankIndex: number): boolean {
  const { reloadTicks, remainingDrivePx, fallDistancePx } = state.tanks[tankIndex];
  return (
    canAim(state, tankIndex) &&
    reloadTicks + fallDistancePx === 0 &&
    remainingDrivePx === 0 &&
    !hasActiveShell(state, tankIndex)
  );
}

function applyAimInput(state: State, tankIndex: number, input: Input, emit: Emit<CraterEvent>): void {
  const tank = state.tanks[tankIndex];
  const angle = input.angle === UNCHANGED ? tank.angle : input.angle;
  const power = input.power === UNCHANGED ? tank.power : input.power;
  if (angle !== tank.angle || power !== tank.power) {
    tank.angle = angle;
    tank.power = power;
    emit({ kind: 'aimChanged', tankIndex });
  }
  if (input.weapon !== tank.weapon && tank.ammo[input.weapon] && !isPassive(ITEMS[input.weapon].id)) {
    tank.weapon = input.weapon;
    if (isWeapon(ITEMS[tank.weapon].id)) tank.lastWeapon = tank.weapon;
    emit({ kind: 'weaponSelected', tankIndex });
  }
  if (input.fire && state.phaseTicks >= FIRE_LOCKOUT_TICKS && canFire(state, tankIndex))
    applyFireInput(state, tankIndex, emit);
}

function applyFireInput(state: State, tankIndex: number, emit: Emit<CraterEvent>): void {
  const tank = state.tanks[tankIndex];
  const { id } = ITEMS[tank.weapon];
  const { turns } = state.config;
  if (!tank.ammo[tank.weapon]) selectAvailableWeapon(tank);
  else if (!isWeapon(id)) activateAccessory(state, tankIndex, tank.weapon, emit);
  else if (turns === 'turns') {
    tank.isReady = tank.hasFiredTracer;
    tank.hasFiredTracer = Boolean(PAYLOADS[id].tracer);
    fireWeapon(state, tankIndex, emit);
    enterPhase(state, 'shot');
  } else {
    if (turns === 'volley') tank.isReady = true;
    else {
      fireWeapon(state, tankIndex, emit);
      selectAvailableWeapon(tank);
      tank.reloadTicks = REAL_TIME_RELOAD_TICKS;
    }
    if (tankIndex === state.activeTankIndex) advanceActiveTank(state, tankIndex);
  }
}
