// The `choosing` phase: one of three modules, or one of two sectors.
import { clamp } from '../../../../core/math/geometry.ts';
import { createRandom, pickItem, shuffleInPlace } from '../../../../core/math/random.ts';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules.ts';
import type { EmitEvent } from '../events.ts';
import { FIELD_SIZE } from '../field.ts';
import { type Input, MAX_OPTION_COUNT, NO_CHOICE, NO_TARGET } from '../input.ts';
import { SECTORS, type SectorId } from '../levels/sectors.ts';
import { getSectorIds, isSwarm } from '../modes/mode-config.ts';
import type { Choice, ChoiceOffer, State } from '../state.ts';
import { getAvailableModuleIds, installModule } from './modules.ts';
import { MAX_MISSILE_COUNT } from './pickups.ts';
import { repairShip } from './ships.ts';

/** Confirmation is ignored for this many ticks, so that a `fire` press from the end of the wave confirms no option. */
export const CHOICE_LOCK_TICKS = 30;
/** With two players, the highlighted options are confirmed after this timeout, so that neither can block the other. */
export const CHOICE_TIMEOUT_TICKS = 30 * TICKS_PER_SECOND;
export const CHOICE_RESOLVED_TICKS = 36;
export const SECTOR_REPAIR_HEALTH = 2;
/** Offers use separate random streams, so that all runs of one seed have the same module order. */
const FIRST_RANDOM_STREAM_ID = 1_000_000;

/** Returns the choices that follow the current wave. */
export function getChoiceKinds(state: State): ChoiceOffer['kind'][] {
  if (!isSwarm(state)) return [];
  if (state.wave.boss) return ['module', 'sector'];
  return state.wave.isChallenge ? ['module'] : [];
}

function createOffer(state: State, kind: ChoiceOffer['kind']): ChoiceOffer {
  const { mode, level, seed, pendingChoiceKinds } = state;
  if (kind === 'sector') return { kind, optionIds: [...getSectorIds({ mode, level: level + 1 })] };
  const random = createRandom(seed, FIRST_RANDOM_STREAM_ID + 2 * level + pendingChoiceKinds.length);
  return { kind, optionIds: shuffleInPlace(random, getAvailableModuleIds(state)).slice(0, MAX_OPTION_COUNT) };
}

/** Sets `state.choice` to the next pending choice that has at least two options. Returns false if there is none. */
export function startChoice(state: State, emit: EmitEvent): boolean {
  state.choice = null;
  const kind = state.pendingChoiceKinds.shift();
  if (!kind) return false;
  const offer = createOffer(state, kind);
  if (offer.optionIds.length < 2) return startChoice(state, emit);
  const optionIndex = Math.floor((offer.optionIds.length - 1) / 2);
  const selections = state.ships.map(() => ({ optionIndex, isConfirmed: false, moveDirection: 0 }));
  state.choice = { offer, selections, resolvedTicks: 0 };
  emit({ kind: 'choiceStarted' });
  return true;
}

/** Returns the `Input.target` that highlights `optionIndex`. The options divide the field's width equally. */
export function getOptionTarget({ optionIds }: ChoiceOffer, optionIndex: number): number {
  return Math.round(((optionIndex + 0.5) * FIELD_SIZE) / optionIds.length);
}

/** Applies `inputs` to `choice`. Returns true when `choice` is complete and its result has been applied. */
export function stepChoice(state: State, choice: Choice, inputs: readonly Input[], emit: EmitEvent): boolean {
  if (choice.selections.some(({ isConfirmed }) => !isConfirmed)) {
    for (const seatIndex of choice.selections.keys())
      updateSelection(state, choice, seatIndex, inputs[seatIndex], emit);
    return false;
  }
  if (++choice.resolvedTicks < CHOICE_RESOLVED_TICKS) return false;
  const { offer, selections } = choice;
  if (offer.kind === 'module')
    for (const [seatIndex, ship] of state.ships.entries())
      installModule(ship, offer.optionIds[selections[seatIndex].optionIndex]);
  // If two players disagree, one of their two votes is selected at random.
  else enterSector(state, offer.optionIds[pickItem(state.random, selections).optionIndex], emit);
  return true;
}

function updateSelection(
  state: State,
  { offer, selections }: Choice,
  seatIndex: number,
  input: Input,
  emit: EmitEvent,
): void {
  const selection = selections[seatIndex];
  if (selection.isConfirmed) return;
  const optionCount = offer.optionIds.length;
  const isChosen = input.choice !== NO_CHOICE && input.choice <= optionCount && state.phaseTicks >= CHOICE_LOCK_TICKS;
  const previousIndex = selection.optionIndex;
  let optionIndex = previousIndex;
  if (isChosen) optionIndex = input.choice - 1;
  else if (input.move !== selection.moveDirection) optionIndex += input.move;
  else if (input.target !== NO_TARGET) optionIndex = Math.floor((input.target * optionCount) / FIELD_SIZE);
  selection.optionIndex = clamp(optionIndex, 0, optionCount - 1);
  selection.moveDirection = input.move;
  selection.isConfirmed = isChosen || (selections.length > 1 && state.phaseTicks >= CHOICE_TIMEOUT_TICKS);
  if (selection.isConfirmed) emit({ kind: 'optionChosen', seat: seatIndex });
  else if (selection.optionIndex !== previousIndex) emit({ kind: 'cursorMoved', seat: seatIndex });
}

function enterSector(state: State, sectorId: SectorId, emit: EmitEvent): void {
  const { reward } = SECTORS[sectorId];
  state.sector.id = sectorId;
  if (reward === 'module') state.pendingChoiceKinds.push('module');
  for (const ship of state.ships) {
    if (reward === 'repair') repairShip(ship, SECTOR_REPAIR_HEALTH, emit);
    if (reward === 'missiles') ship.missileCount = MAX_MISSILE_COUNT;
  }
}
