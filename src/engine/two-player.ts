import type { OptionDescriptor } from './game-definition.ts';
import type { Prompt } from './view-context.ts';

// Shared definitions for local two-player modes.

export const PLAYER_COUNT_OPTION: OptionDescriptor = {
  option: 'players',
  label: 'Players',
  values: [1, 2].map((value) => ({ value, label: String(value) })),
};

export const TWO_PLAYER_HINT: Prompt = {
  keyboard: 'Player 1 has A, D and Space. Player 2 has ← → and Enter',
  pad: 'A pad each: the stick moves, {fire} fires',
};
