import type { Achievement } from '../../../engine/game-extensions.ts';
import type { CoinEvent } from '../rules/events.ts';
import { toTicks } from '../rules/field.ts';
import type { State } from '../rules/state.ts';

const QUICK_DEFEAT_TICKS = toTicks(20);
const CROWD_ROCK_COUNT = 10;

export const ACHIEVEMENTS: Achievement[] = [
  { id: 'tantrum', name: 'Temper, temper', description: 'Wreck ships so close together that a customer stamps.' },
  { id: 'cousin', name: 'Family business', description: 'Fill the combo with clean throws, and call a saucer.' },
  { id: 'quick', name: 'Fast food', description: 'Take every ship of customer 5 or later within 20 seconds.' },
  { id: 'crowd', name: 'Rush hour', description: 'Wreck a ship with ten rocks on the field. Slow rocks stay longest.' },
  { id: 'champion', name: 'Giant killer', description: 'Send a champion home, in Words or Career.' },
  { id: 'typist', name: 'Clean copy', description: 'In Words, wreck a ship after 250 letters at 98% accuracy.' },
  { id: 'rigged', name: 'Thoroughly rigged', description: 'Fill all four upgrade slots in Career.' },
  { id: 'airborne', name: 'Still airborne', description: 'In Versus, fly the full 90 seconds with a ship to spare.' },
];

/** Returns the ids of the mode-independent achievements that an event earns. Mode views unlock the others. */
export function getEarnedAchievementIds({ kind }: CoinEvent, { customer, level, phaseTicks, rocks }: State): string[] {
  const isLastShipWrecked = kind === 'shipWrecked' && customer.spareShipCount === 0;
  return [
    kind === 'customerStomped' && 'tantrum',
    kind === 'ufoSpawned' && 'cousin',
    isLastShipWrecked && level >= 5 && phaseTicks <= QUICK_DEFEAT_TICKS && 'quick',
    kind === 'shipWrecked' && rocks.length >= CROWD_ROCK_COUNT && 'crowd',
    isLastShipWrecked && customer.typeId === 'champion' && 'champion',
  ].filter((id) => id !== false);
}
