// Classic's fleet: squads that move one cell at a fixed interval.

import { moveToward } from '../../../../../core/math/geometry.ts';
import { generateBoolean, pickItem } from '../../../../../core/math/random.ts';
import { getStepIntervalTicks } from '../../difficulty.ts';
import type { EmitEvent } from '../../events.ts';
import { getCellCenter } from '../../field.ts';
import type { State } from '../../state.ts';
import { BOMB_WINDUP_TICKS, startFlight, stepAliens } from '../../systems/alien-movement.ts';
import { pickTargetShip } from '../../systems/hazards.ts';
import { spawnSaucer } from '../../systems/saucer.ts';
import { isActive } from '../../systems/spawning.ts';

const BOMB_PROBABILITY = 0.8;
const SAUCER_PROBABILITY = 0.03;
/** Fraction of the distance to its target cell that a squad covers per tick. */
const EASING_FRACTION = 0.22;
const MIN_EASING_SPEED = 0.8;

export function stepClassicFleet(state: State, emit: EmitEvent): void {
  if (++state.stepTicks >= getStepIntervalTicks(state.level)) advanceSquads(state, emit);
  const { diveIntervalTicks } = state.wave;
  if (diveIntervalTicks && state.phaseTicks % diveIntervalTicks === 0) startDive(state, emit);
  for (const squad of state.squads) {
    squad.x = easeCoordinate(squad.x, getCellCenter(squad.columnIndex));
    squad.y = easeCoordinate(squad.y, getCellCenter(squad.rowIndex));
  }
  stepAliens(state, emit);
}

function easeCoordinate(coordinate: number, target: number): number {
  return moveToward(coordinate, target, Math.max(MIN_EASING_SPEED, Math.abs(target - coordinate) * EASING_FRACTION));
}

function advanceSquads(state: State, emit: EmitEvent): void {
  const { random } = state;
  state.stepTicks = 0;
  state.stepCount++;
  for (const [squadIndex, squad] of state.squads.entries()) {
    const boundaryColumnIndex = squad.columnBounds[squad.directionSign > 0 ? 1 : 0];
    const squadAliens = state.aliens.filter(({ slot }) => slot?.squadIndex === squadIndex);
    if (squadAliens.some(({ slot }) => slot && squad.columnIndex + slot.columnIndex === boundaryColumnIndex)) {
      squad.rowIndex++;
      squad.directionSign = -squad.directionSign;
    } else if (squadAliens.length > 0) squad.columnIndex += squad.directionSign;
  }
  if (state.squads.length > 0) emit({ kind: 'fleetStepped' });

  const bombers = state.aliens.filter((alien) => isActive(alien) && alien.motion.kind !== 'boss');
  if (bombers.length > 0 && generateBoolean(random, BOMB_PROBABILITY))
    pickItem(random, bombers).windupTicks = BOMB_WINDUP_TICKS;

  if (!state.saucer && generateBoolean(random, SAUCER_PROBABILITY)) spawnSaucer(state, undefined, emit);
}

function startDive(state: State, emit: EmitEvent): void {
  const formationAliens = state.aliens.filter(({ motion }) => motion.kind === 'formation');
  if (formationAliens.length === 0) return;
  const alien = pickItem(state.random, formationAliens);
  startFlight(alien, 'dive', pickTargetShip(state).x, alien.x);
  emit({ kind: 'diveStarted', x: alien.x, y: alien.y });
}
