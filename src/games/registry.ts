import { getById } from '../core/validation.ts';

/** The data that is available before a game's code loads. The code is in the directory named `id`. */
export interface GameMetadata {
  id: string;
  name: string;
  tagline: string;
  /** The CSS colour of the game's marquee and menus. */
  accent: string;
  /** This game's term for a level. */
  levelName: string;
  /** By mode id, for modes whose integer score is a measurement: 6120 with 2 decimals is shown as 61.20. */
  scoreUnits?: Record<string, { name: string; decimalCount: number }>;
}

export const GAME_REGISTRY: readonly GameMetadata[] = [
  { id: 'rim', name: 'Rim', tagline: 'Hold the edge of the well.', accent: '#ffe14a', levelName: 'Level' },
  {
    id: 'coin',
    name: 'Coin Eater',
    tagline: 'Be the cabinet. Take their money.',
    accent: '#8fd8ff',
    levelName: 'Customer',
    scoreUnits: { sprint: { name: 'wpm', decimalCount: 2 } },
  },
  { id: 'armada', name: 'Armada', tagline: 'Break the fleet. Fell its giants.', accent: '#5dff8f', levelName: 'Wave' },
  { id: 'crater', name: 'Crater', tagline: 'Read the wind. Move the hills.', accent: '#ff9d54', levelName: 'Round' },
  { id: 'hush', name: 'Hush', tagline: 'Only sound is light.', accent: '#f2f4ff', levelName: 'Level' },
];

export function getGameMetadata(gameId: string): GameMetadata {
  return getById('game', gameId, GAME_REGISTRY, (metadata) => metadata.id);
}
