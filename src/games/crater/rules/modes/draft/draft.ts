import { shuffleInPlace } from '../../../../../core/math/random.ts';
import type { Emit } from '../../../../../core/simulation/rules.ts';
import { chooseDraftPick, DAMAGING_SLOTS } from '../../ai/characters.ts';
import type { CraterEvent } from '../../events.ts';
import { type Input, UNCHANGED } from '../../input.ts';
import { ITEMS, SLOT_INDICES } from '../../items/catalog.ts';
import { DRAFT_PICK_COUNT } from '../../match-config.ts';
import type { State } from '../../state.ts';
import { selectAvailableWeapon } from '../../systems/firing.ts';
import { beginTurn, enterCheckpointPhase } from '../../systems/phases.ts';
import { getSeatIndex } from '../../systems/teams.ts';

const DRAFTABLE_SLOT_INDICES = [
  ...DAMAGING_SLOTS,
  SLOT_INDICES.mineshaft,
  SLOT_INDICES.landfill,
  SLOT_INDICES.mountain,
];

const COMPUTER_DRAFT_TICK = 24;

export function beginDraft(state: State): void {
  state.phase = 'draft';
  state.draftPool = shuffleInPlace(state.random, [...DRAFTABLE_SLOT_INDICES]).slice(0, 2 * DRAFT_PICK_COUNT);
}

export function stepDraft(state: State, inputs: readonly Input[], emit: Emit<CraterEvent>): void {
  const { draftPool, activeTankIndex, tanks } = state;
  const input = inputs[getSeatIndex(state, activeTankIndex)];
  const isDue = input ? input.trade > 0 : state.phaseTicks >= COMPUTER_DRAFT_TICK;
  const slotIndex = isDue ? (input?.weapon ?? chooseDraftPick(state, state.random)) : UNCHANGED;
  if (!draftPool.includes(slotIndex)) return;
  draftPool.splice(draftPool.indexOf(slotIndex), 1);
  tanks[activeTankIndex].ammo[slotIndex]++;
  emit({ kind: 'traded', tankIndex: activeTankIndex, itemId: ITEMS[slotIndex].id });
  if (draftPool.length > 0) {
    state.activeTankIndex = 1 - activeTankIndex;
    enterCheckpointPhase(state, 'draft');
    return;
  }
  // The tank that picked last fires first.
  state.turnOrder = [activeTankIndex, 1 - activeTankIndex];
  tanks.forEach(selectAvailableWeapon);
  beginTurn(state, emit);
}
