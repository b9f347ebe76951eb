import type { Help } from '../../../engine/game-definition.ts';
import { drawDot, drawLine, drawShape, setStyle } from '../../../engine/graphics/shapes.ts';
import type { Prompt } from '../../../engine/view-context.ts';
import type { ArcadeEnemyKind } from '../rules/enemy-kinds.ts';
import { getMode } from '../rules/modes/index.ts';
import type { RimOptions } from '../rules/options.ts';
import { TOKENS_PER_BONUS_ROUND } from '../rules/state.ts';
import { MAX_SHOT_COUNT } from '../rules/systems/claws.ts';
import { ENEMY_TYPES } from '../rules/systems/enemy-types.ts';
import {
  CLOSE_KILL_FACTOR,
  KILLS_PER_MULTIPLIER_STEP,
  MAX_MULTIPLIER,
  RIM_KILL_FACTOR,
} from '../rules/systems/scoring.ts';
import { drawFlipper, drawFuseball, drawPulsar, drawSpiker, drawTanker } from './draw/enemy-sprites.ts';
import { drawBullet, drawClaw, drawZapperIcon } from './draw/sprites.ts';
import { OVERDRIVE_MODULE } from './modules.ts';
import { CLAW_YELLOW, PALETTES, THREAT_RED } from './palette.ts';

export const HINTS = {
  move: {
    keyboard: '{clockwise} goes clockwise, {counter} the other way, {fire} fires',
    mouse: 'Point at a lane, click to fire',
    touch: 'Slide the dial to turn, and tap Fire',
    pad: 'Point the stick at a lane, {fire} to fire',
  },
  open: 'This well is open: you stop at its ends',
  dark: 'These wells are dark. A zap lights them up',
  crossed: 'This rim crosses itself: one loop runs the other way',
  zap: {
    keyboard: '{zap} zaps all in the well. It refills each level',
    mouse: 'Right-click to zap all in the well. It refills each level',
    touch: 'Zap kills all in the well. It refills each level',
  },
  spikes: 'Dive down a clear lane, or shoot its spike away',
  rim: 'Let go of fire to reload, then tap it as the flipper swings in',
  heat: 'Stay in one lane and it overheats. Move!',
  closeKills: 'Kills near the rim pay more',
  bullets: 'Shoot their bullets, or step aside',
} satisfies Record<string, Prompt>;

export const ARCADE_ENEMY_HINTS: Record<ArcadeEnemyKind, string> = {
  flipper: 'Flipper: shoot it before it reaches the rim',
  tanker: 'Tanker: it splits in two, so shoot it early',
  spiker: 'Spiker: it leaves a spike that can spear your dive',
  fuseball: 'Fuseball: shoot it only as it crosses a lane',
  pulsar: 'Pulsar: leave its lane when it swells',
};

const ICON_LEFT_POINT = { x: -19, y: 2 };
const ICON_RIGHT_POINT = { x: 19, y: 2 };

const CLASSIC_HELP: Help = {
  goal: 'Shoot every flipper that climbs the well before it catches you on the rim.',
  controls: [
    {
      keyboard: '{clockwise} clockwise, {counter} the other way. Tap for a lane, hold to sweep.',
      mouse: 'Point at a lane, or turn the wheel.',
      touch: 'Slide the dial, or drag round the rim.',
      pad: 'Point the stick at a lane, or tap {clockwise} and {counter}.',
    },
    {
      keyboard: '{fire} fires, best in bursts; {shoot} fires once.',
      mouse: 'Click or hold to fire.',
      touch: 'Tap or hold Fire.',
    },
  ],
  entries: [
    {
      name: 'Claw',
      description: 'You. The lit lane is your line of fire.',
      drawIcon: (drawList) => drawClaw(drawList, ICON_LEFT_POINT, ICON_RIGHT_POINT, 0.62, 0.8),
    },
    {
      name: 'Flipper',
      description: `${ENEMY_TYPES.flipper.points} points. Climbs, then hunts along the rim.`,
      drawIcon: (drawList) => drawFlipper(drawList, ICON_LEFT_POINT, ICON_RIGHT_POINT, 16, 1),
    },
    {
      name: 'Bullet',
      description: 'Deadly at the rim. It lights its lane first.',
      drawIcon: (drawList) => drawBullet(drawList, 0, 0, 4, 0.3),
    },
    {
      name: 'Queue',
      description: 'Each dot in the pit is an enemy still to come.',
      drawIcon(drawList) {
        setStyle(drawList, THREAT_RED);
        for (let i = 0; i < 7; i++) drawDot(drawList, 13 * Math.cos(i * 0.8), 13 * Math.sin(i * 0.8), 2.2);
      },
    },
  ],
  tips: [
    'A flipper is harmless in mid-flip. Shoot it as it swings into your lane.',
    'Bullets can be shot down, for no points.',
    `Only ${MAX_SHOT_COUNT} shots fly at once. Short bursts keep some in hand.`,
  ],
  credit: 'Inspired by Tempest (Dave Theurer, Atari, 1981) and Atari Tempest Lite.',
};

const [DEFAULT_PALETTE] = PALETTES;
const [CLAW_ENTRY, FLIPPER_ENTRY, ...OTHER_CLASSIC_ENTRIES] = CLASSIC_HELP.entries;

const ARCADE_HELP: Help = {
  goal: 'Shoot everything that climbs the well, then dive past the spikes to the next.',
  controls: [
    ...CLASSIC_HELP.controls,
    {
      keyboard: '{zap} zaps the whole well.',
      mouse: 'Right-click to zap the whole well.',
      touch: 'Zap kills all in the well.',
    },
  ],
  entries: [
    CLAW_ENTRY,
    FLIPPER_ENTRY,
    {
      name: 'Tanker',
      description: `${ENEMY_TYPES.tanker.points} points. Splits into two of what it carries.`,
      drawIcon: (drawList) =>
        drawTanker(
          drawList,
          ICON_LEFT_POINT,
          ICON_RIGHT_POINT,
          17,
          DEFAULT_PALETTE.tanker,
          'flipper',
          DEFAULT_PALETTE.flipper,
        ),
    },
    {
      name: 'Spiker',
      description: `${ENEMY_TYPES.spiker.points} points. Leaves a spike wherever it climbs.`,
      drawIcon: (drawList) => drawSpiker(drawList, 0, 0, 16, 0, DEFAULT_PALETTE.spiker),
    },
    {
      name: 'Spike',
      description: 'Soaks up shots as it shortens. Deadly in the dive.',
      drawIcon(drawList) {
        setStyle(drawList, DEFAULT_PALETTE.spiker);
        drawLine(drawList, 14, -16, -10, 12);
        drawDot(drawList, -10, 12, 2.5);
      },
    },
    {
      name: 'Fuseball',
      description: `${ENEMY_TYPES.fuseball.points} to ${3 * ENEMY_TYPES.fuseball.points} points. Safe from shots on an edge or the rim.`,
      drawIcon: (drawList) => drawFuseball(drawList, 0, 0, 17, 0, true),
    },
    {
      name: 'Pulsar',
      description: `${ENEMY_TYPES.pulsar.points} points. Swells, then makes its whole lane deadly.`,
      drawIcon: (drawList) => drawPulsar(drawList, ICON_LEFT_POINT, ICON_RIGHT_POINT, 13, 0.7, DEFAULT_PALETTE.pulsar),
    },
    {
      name: 'Flare',
      description: 'A lane heats up while you stay or fire in it. Leave before its arrows reach the rim.',
      drawIcon(drawList) {
        setStyle(drawList, DEFAULT_PALETTE.flare, 1, 2);
        for (const y of [-12, -1, 10]) drawShape(drawList, 'path', [-13, -4, 0, 5, 13, -4], 0, y);
      },
    },
    {
      name: 'Zapper',
      description: 'Kills all in the well, once a level. In Arcade a second use kills one more.',
      drawIcon(drawList) {
        setStyle(drawList, CLAW_YELLOW);
        drawZapperIcon(drawList, 'fill', 0, 0, 16);
      },
    },
    ...OTHER_CLASSIC_ENTRIES,
  ],
  tips: [
    ...CLASSIC_HELP.tips,
    'Keep one lane free of spikes for the dive.',
    'Each level has four goals, and is graded from D to S by how many you meet.',
    'Start on a later level, and clear it for a large bonus.',
  ],
  credit: 'Inspired by Tempest (Dave Theurer, Atari, 1981) and Tempest 2000 (Jeff Minter, 1994).',
};

const OVERDRIVE_HELP: Help = {
  ...ARCADE_HELP,
  goal: 'Chain your kills through seven worlds, and defeat the boss of each.',
  controls: [
    ...ARCADE_HELP.controls,
    { keyboard: '{jump} jumps, once you have caught it.', touch: 'Jump works once you have caught it.' },
  ],
  loadEntries: async () => (await OVERDRIVE_MODULE.load()).HELP_ENTRIES,
  tips: [
    `A kill in the top quarter of the well pays ×${CLOSE_KILL_FACTOR}, and one on the rim ×${RIM_KILL_FACTOR}.`,
    `Every ${KILLS_PER_MULTIPLIER_STEP} quick kills raise the multiplier, up to ×${MAX_MULTIPLIER}.`,
    `${TOKENS_PER_BONUS_ROUND} warp tokens open a bonus round. Finish it to skip up to five levels.`,
    'Catch a pickup in the dive, and the next level gives the droid first.',
    ...ARCADE_HELP.tips,
  ],
};

export function getHelp(options: RimOptions): Help {
  const { hasArcadeRules, hasOverdriveRules } = getMode(options);
  return hasOverdriveRules ? OVERDRIVE_HELP : hasArcadeRules ? ARCADE_HELP : CLASSIC_HELP;
}
