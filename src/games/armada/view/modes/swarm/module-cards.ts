import type { ModuleId } from '../../../rules/module-types.ts';
import { createPolygon, createRadialCopies } from '../../draw/background/scenery.ts';
import { AMBER, ICE_BLUE, SHIP_GREEN } from '../../palette.ts';

interface ModuleCard {
  name: string;
  description: string;
  color: number;
  /** Polylines, as x, y pairs within -10 to 10. */
  iconStrokes: number[][];
  /** Ids of the modules that have a synergy with this module, in either direction. */
  synergyIds: ModuleId[];
}

const WEAPON_COLOR = AMBER;
const DEFENSE_COLOR = ICE_BLUE;
const UTILITY_COLOR = SHIP_GREEN;

const createShipIcon = (x: number, y: number, size: number): number[] => [
  x,
  y - size,
  x + 0.8 * size,
  y + size,
  x,
  y + size / 2,
  x - 0.8 * size,
  y + size,
  x,
  y - size,
];
const createChevronStroke = (y: number): number[] => [-7, y + 5, 0, y, 7, y + 5];
const CHAIN_LINK_STROKES = [createPolygon(8, 5.5, 3.5, -4, 3), createPolygon(8, 5.5, 3.5, 4, 3)];

// biome-ignore format: one module per line
export const MODULE_CARDS: Record<ModuleId, ModuleCard> = {
  overclock: { name: 'Overclock', description: 'Fire 16% faster.', color: WEAPON_COLOR, synergyIds: ['wingman', 'arc'], iconStrokes: [-9, -3, 3].map(createChevronStroke) },
  wingman: { name: 'Wingman', description: 'A drone flies beside you and fires when you do.', color: WEAPON_COLOR, synergyIds: ['seeker'], iconStrokes: [createShipIcon(3, -1, 7), createShipIcon(-7, 5, 3.5), [-7, -2, -7, -8]] },
  seeker: { name: 'Seeker', description: 'Your shots curve toward aliens.', color: WEAPON_COLOR, synergyIds: ['flankers', 'shrapnel'], iconStrokes: [[-8, 10, -8, 2, -5, -3, 1, -5], createPolygon(10, 4, 4, 5, -5), createPolygon(4, 1, 1, 5, -5)] },
  flankers: { name: 'Flankers', description: 'Side shots that bounce off the walls.', color: WEAPON_COLOR, synergyIds: ['drill'], iconStrokes: [[-2, 9, -10, -1, -4, -9], [2, 9, 10, -1, 4, -9], [0, 6, 0, -4]] },
  drill: { name: 'Drill', description: 'Shots pass through one more alien that they kill.', color: WEAPON_COLOR, synergyIds: ['glassCannon'], iconStrokes: [[0, 10, 0, -10, -3, -6, 0, -10, 3, -6], [-8, 4, -3, 4], [3, 4, 8, 4], [-8, -1, -3, -1], [3, -1, 8, -1]] },
  shrapnel: { name: 'Shrapnel', description: 'Kills burst into shots, which can kill in turn.', color: WEAPON_COLOR, synergyIds: ['drill', 'flak'], iconStrokes: createRadialCopies([3, 0, 7, -1.5, 10, 0, 7, 1.5, 3, 0], 6) },
  arc: { name: 'Arc', description: 'Each hit jumps to one more alien, and strips armour.', color: WEAPON_COLOR, synergyIds: ['flankers'], iconStrokes: [[3, -10, -6, 2, -1, 2, -3, 10, 6, -2, 1, -2, 3, -10]] },
  capacitor: { name: 'Capacitor', description: 'Charges a wide, heavy, piercing volley. Faster if you pause.', color: WEAPON_COLOR, synergyIds: ['arc', 'tandem'], iconStrokes: [[-10, 0, -3, 0], [-3, -8, -3, 8], [3, -8, 3, 8], [3, 0, 10, 0]] },
  furnace: { name: 'Furnace', description: 'Up to 35% more damage as your gun heats.', color: WEAPON_COLOR, synergyIds: ['siege'], iconStrokes: [[0, 10, -6, 7, -7, 1, -3, -4, -2, 0, 1, -10, 7, 1, 6, 7, 0, 10, -2, 6, 0, 3, 2, 6, 0, 10]] },
  siege: { name: 'Siege', description: 'Fire 50% faster while you hold still.', color: WEAPON_COLOR, synergyIds: ['orbiter', 'pointDefense'], iconStrokes: [[-2, 2, -2, -10, 2, -10, 2, 2], [-10, 9, -6, 2, 6, 2, 10, 9], [-4, 9, 0, 2, 4, 9]] },
  slipstream: { name: 'Slipstream', description: 'On the move, deal 60% more damage and fire a shot ahead.', color: WEAPON_COLOR, synergyIds: ['seeker'], iconStrokes: [createShipIcon(4, 0, 7), [-10, -4, -2, -4], [-10, 1, -4, 1], [-10, 6, -5, 6]] },
  interceptor: { name: 'Interceptor', description: 'More damage and points against aliens out of formation.', color: WEAPON_COLOR, synergyIds: ['bounty'], iconStrokes: [createPolygon(12, 7), ...createRadialCopies([4, 0, 10, 0], 4)] },
  glassCannon: { name: 'Glass cannon', description: '70% more damage, but you hold two fewer lives.', color: WEAPON_COLOR, synergyIds: ['deflector'], iconStrokes: [[0, -10, 8, -2, 0, 10, -8, -2, 0, -10, 2, -3, -2, 1, 0, 10]] },
  chainReactor: { name: 'Reactor', description: '5% more damage for each step of your chain.', color: WEAPON_COLOR, synergyIds: ['chainKeeper'], iconStrokes: [...CHAIN_LINK_STROKES, [-4, -5, 0, -9, 4, -5]] },
  deflector: { name: 'Deflector', description: 'Absorbs a hit. Recharges after each giant.', color: DEFENSE_COLOR, synergyIds: ['retaliation'], iconStrokes: [[0, -9, 8, -7, 7, 3, 0, 10, -7, 3, -8, -7, 0, -9]] },
  orbiter: { name: 'Orbiter', description: 'A satellite circles you and destroys bombs.', color: DEFENSE_COLOR, synergyIds: ['repulsor'], iconStrokes: [createShipIcon(0, 0, 4), createPolygon(16, 9), createPolygon(6, 2.5, 2.5, 6.4, -6.4)] },
  pointDefense: { name: 'Point defence', description: 'Destroys a bomb, rock or diver about to hit you, every 20 s.', color: DEFENSE_COLOR, synergyIds: [], iconStrokes: [createShipIcon(-4, 5, 4), [-3, -1, 3, -5], [3, -9, 9, -3], [9, -9, 3, -3]] },
  flak: { name: 'Flak', description: 'Each kill turns the bombs around it into food.', color: DEFENSE_COLOR, synergyIds: ['arsenal', 'magnet'], iconStrokes: createRadialCopies([4, -2, 10, 0, 4, 2], 7) },
  vent: { name: 'Vent', description: 'Every 3 seconds of fire, a blast hits nearby bombs and aliens.', color: DEFENSE_COLOR, synergyIds: ['siege'], iconStrokes: [-6, 0, 6].map((x) => [x, 9, x + 2, 4, x - 2, -3, x, -9]) },
  nanites: { name: 'Nanites', description: 'Regain a life after three battles without a hit.', color: DEFENSE_COLOR, synergyIds: ['deflector'], iconStrokes: createRadialCopies([3, -3, 9, -3, 9, 3, 3, 3], 4) },
  retaliation: { name: 'Retaliation', description: 'A hit sets off a free special and spares your gun.', color: DEFENSE_COLOR, synergyIds: ['tandem'], iconStrokes: [[-6, -9, -6, 4, -3, 8, 3, 8, 6, 4, 6, -9, 2, -4, 6, -9, 10, -4]] },
  repulsor: { name: 'Repulsor', description: 'Every 3 seconds, a dome throws nearby bombs back as shots.', color: DEFENSE_COLOR, synergyIds: ['seeker'], iconStrokes: [createShipIcon(0, 5, 4), [-2, -10, -3, -3, -9, 4], [2, -10, 3, -3, 9, 4]] },
  magnet: { name: 'Magnet', description: 'Food, powers and upgrades fly to you from anywhere.', color: UTILITY_COLOR, synergyIds: ['arsenal', 'prism'], iconStrokes: [[-8, -9, -8, 4, -4, 9, 4, 9, 8, 4, 8, -9, 3, -9, 3, 3, -3, 3, -3, -9, -8, -9], [-8, -5, -3, -5], [3, -5, 8, -5]] },
  graze: { name: 'Graze', description: 'Near misses give food and points, and hold your chain.', color: UTILITY_COLOR, synergyIds: ['arsenal'], iconStrokes: [createShipIcon(-3, 2, 6), [6, -10, 6, 4, 8, 7, 6, 10, 4, 7, 6, 4]] },
  arsenal: { name: 'Arsenal', description: 'Gain a special now, and earn more from each food.', color: UTILITY_COLOR, synergyIds: ['battery'], iconStrokes: [-5, 5].map((x) => [x, -10, x + 2, -5, x + 2, 5, x + 4, 9, x - 4, 9, x - 2, 5, x - 2, -5, x, -10]) },
  chainKeeper: { name: 'Keeper', description: 'Chains last twice as long, and each wave starts at ×2.', color: UTILITY_COLOR, synergyIds: ['bounty'], iconStrokes: [...CHAIN_LINK_STROKES, [-8, -6, 8, -6]] },
  prism: { name: 'Prism', description: 'Three of a colour drop a power, instead of four.', color: UTILITY_COLOR, synergyIds: ['battery'], iconStrokes: [[0, -8, 8, 7, -8, 7, 0, -8], [-10, 0, -4, 0], [10, -5, 4, -1, 10, -1]] },
  battery: { name: 'Battery', description: 'Powers, fever and timed specials last 60% longer.', color: UTILITY_COLOR, synergyIds: [], iconStrokes: [[-5, -7, 5, -7, 5, 10, -5, 10, -5, -7], [-2, -10, 2, -10], [-2, 6, 2, 6], [-2, 2, 2, 2], [-2, -2, 2, -2]] },
  bounty: { name: 'Bounty', description: 'Kills score 20% more. Bombs fall 6% faster.', color: UTILITY_COLOR, synergyIds: ['repulsor'], iconStrokes: createRadialCopies([-2.4, -3.3, 0, -10, 2.4, -3.3], 5) },
  tandem: { name: 'Tandem', description: 'A double ship now, and again after each giant.', color: UTILITY_COLOR, synergyIds: ['deflector'], iconStrokes: [createShipIcon(-5, 0, 6), createShipIcon(5, 0, 6)] },
};

export function hasSynergy(firstId: ModuleId, secondId: ModuleId): boolean {
  return MODULE_CARDS[firstId].synergyIds.includes(secondId) || MODULE_CARDS[secondId].synergyIds.includes(firstId);
}
