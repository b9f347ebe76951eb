import type { Help } from '../../../engine/game-definition.ts';
import { loadModule } from '../../../engine/load-module.ts';
import type { Prompt } from '../../../engine/view-context.ts';
import type { ArmadaOptions } from '../rules/options.ts';
import type { ShipTypeId } from '../rules/ship-types.ts';
import { SHIP_TEXTS } from './ship-texts.ts';

export const HINTS = {
  move: {
    keyboard: '{left} {right} to move, {fire} to fire',
    mouse: 'Move the mouse, click to fire',
    touch: 'Slide a thumb, or use the buttons',
    pad: 'The stick moves, {fire} fires',
  },
  moveSwarm: {
    keyboard: '{left} {right} to move, {fire} to fire',
    mouse: 'Move the mouse, hold the button to fire',
    touch: 'Slide a thumb to move and fire',
    pad: 'The stick moves, {fire} fires',
  },
  colorSets: 'Four of one colour in a row drop a power',
  fever: 'Shoot the flashing saucer',
  rocks: 'Rocks break. Satellites do not',
  revive: 'Stay by the wreck to revive your partner',
  saucer: 'The saucer is worth up to 500',
  obstacle: 'Dodge rocks and satellites',
} satisfies Record<string, Prompt>;

export function getSpecialHint(shipTypeId: ShipTypeId): Prompt {
  const { specialText } = SHIP_TEXTS[shipTypeId];
  return {
    keyboard: `{missile}: ${specialText}`,
    mouse: `Right-click: ${specialText}`,
    touch: `Tap Special: ${specialText}`,
  };
}

function loadHelpEntries(): Promise<typeof import('./ui/help-entries.ts')> {
  return loadModule(() => import('./ui/help-entries.ts'));
}

const CLASSIC_HELP: Help = {
  goal: 'Shoot the whole fleet before it lands. Your ship takes five hits.',
  controls: [
    {
      keyboard: 'Tap {left} {right} for one step, hold to glide.',
      mouse: 'The ship follows the mouse.',
      touch: 'Hold {left} {right}, or slide a thumb anywhere.',
    },
    {
      keyboard: 'Tap or hold {fire} to fire.',
      mouse: 'Click or hold to fire.',
      touch: 'Hold Fire. A sliding thumb fires too.',
    },
  ],
  entries: [],
  loadEntries: async () => (await loadHelpEntries()).CLASSIC_HELP_ENTRIES,
  tips: [
    'One shot flies at a time, so a miss is slow.',
    'Clear the outer columns to delay the drop.',
    'An alien glows just before it bombs.',
  ],
  credit: 'Inspired by Space Invaders (Tomohiro Nishikado, Taito, 1978) and Siddant’s browser tribute to it.',
};

const MARCH_HELP: Help = {
  ...CLASSIC_HELP,
  goal: 'Shoot all 55 before they land. You have three lives, and one more at 1,500.',
  controls: [
    {
      keyboard: '{left} {right} to move.',
      mouse: 'The ship follows the mouse.',
      touch: 'Hold {left} {right}, or slide a thumb anywhere.',
    },
    CLASSIC_HELP.controls[1],
  ],
  entries: [],
  loadEntries: async () => (await loadHelpEntries()).MARCH_HELP_ENTRIES,
  tips: ['Each kill speeds up the fleet.', CLASSIC_HELP.tips[1], 'Cut a slit in a shield and fire through it.'],
};

const SWARM_HELP: Help = {
  goal: 'Clear each wave, and beat the giant that ends every tenth.',
  controls: [
    {
      keyboard: '{left} {right} to move.',
      mouse: 'The ship follows the mouse.',
      touch: 'Slide a thumb anywhere to move.',
      pad: 'The stick or d-pad moves.',
    },
    {
      keyboard: 'Hold {fire} to fire.',
      mouse: 'Hold the button to fire.',
      touch: 'It fires while your thumb is down.',
    },
    {
      keyboard: '{missile} uses your ship’s special.',
      mouse: 'Right-click for your ship’s special.',
      touch: 'Tap Special for your ship’s special.',
    },
  ],
  entries: [],
  loadEntries: async () => (await loadHelpEntries()).SWARM_HELP_ENTRIES,
  tips: [
    'Four of one colour in a row drop a power.',
    'Aliens pay double in flight.',
    'Sets of two colours call the fever saucer.',
    'Challenge stages and giants each give a module.',
    'Break a giant’s parts to drop its shield.',
    'A quick clear earns a time bonus.',
  ],
  credit:
    'Inspired by Space Invaders and Space Invaders Extreme (Taito), Galaga (Namco) and Chicken Invaders (InterAction studios).',
};

const BOSS_RUSH_HELP: Help = {
  ...SWARM_HELP,
  goal: 'Beat all nine giants. Only your time and the hits that you take score.',
  tips: [
    'Break a giant’s parts to drop its shield.',
    'A second costs 600 points, and each of the first three hits 10,000.',
    'Each giant gives a module and a life.',
  ],
};

export function getHelp({ mode, players }: ArmadaOptions): Help {
  const help = { classic: CLASSIC_HELP, march: MARCH_HELP, bosses: BOSS_RUSH_HELP }[mode] ?? SWARM_HELP;
  return players > 1 ? { ...help, tips: [`${HINTS.revive}.`, ...help.tips] } : help;
}
