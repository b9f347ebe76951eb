import type { HelpEntry } from '../../../../../engine/game-definition.ts';
import { WHITE } from '../../../../../engine/graphics/color.ts';
import { drawGeometry } from '../../../../../engine/graphics/geometry.ts';
import { setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { OverdriveEnemyKind } from '../../../rules/enemy-kinds.ts';
import { OVERDRIVE_ENEMY_KINDS, OVERDRIVE_FIRST_LEVELS } from '../../../rules/modes/overdrive/difficulty.ts';
import { BULWARK_HIT_POINTS } from '../../../rules/modes/overdrive/enemies.ts';
import { ENEMY_TYPES } from '../../../rules/systems/enemy-types.ts';
import { CLAW_YELLOW } from '../../palette.ts';
import { drawBossBody } from './boss.ts';
import { ENEMY_SPRITES } from './enemy-sprites.ts';
import { drawDroid, drawPickup } from './power-ups.ts';
import { THEMES } from './themes/index.ts';

export const OVERDRIVE_ENEMY_HINTS: Record<OverdriveEnemyKind, string> = {
  bulwark: `Bulwark: it takes ${BULWARK_HIT_POINTS} hits, so stay on it`,
  skitter: 'Skitter: fire to make it dash, then shoot where its arrow points',
  lancer: 'Lancer: step aside from its flare, then return and shoot',
  nova: 'Nova: shoot it and hold still. It bursts into the lanes beside it',
  gemini: 'Gemini: shoot one head, then the other before the first revives',
  spore: 'Spore: shots pass through it. Catch it at the rim',
  shade: 'Shade: hold your fire until it turns solid',
  warden: 'Warden: it shields all the others, so shoot it first',
};

const ENEMY_DESCRIPTIONS: Record<OverdriveEnemyKind, string> = {
  bulwark: `Takes ${BULWARK_HIT_POINTS} hits. At the rim it sets three lanes on fire.`,
  skitter: 'Dashes from your shot to the lane at its arrow, and then rests.',
  lancer: 'Follows you and ignites its lane. It drops its barrier afterwards.',
  nova: 'Bursts into bullets in the two lanes on each side. Its own lane is safe.',
  gemini: 'Hit both heads in quick succession. At the rim it sets five lanes on fire.',
  spore: 'Cannot be shot. Catch it at the rim, or it hatches two flippers.',
  shade: 'Shots pass through it until it nears the rim.',
  warden: 'Stays deep, and shields every enemy that is far from the rim.',
};

export const HELP_ENTRIES: HelpEntry[] = [
  ...OVERDRIVE_ENEMY_KINDS.map(
    (kind): HelpEntry => ({
      name: kind[0].toUpperCase() + kind.slice(1),
      description: `${ENEMY_TYPES[kind].points} points, from level ${OVERDRIVE_FIRST_LEVELS[kind]}. ${ENEMY_DESCRIPTIONS[kind]}`,
      drawIcon(drawList) {
        setStyle(drawList, WHITE);
        drawGeometry(drawList, ENEMY_SPRITES[kind], 0, 0, 0, 15);
      },
    }),
  ),
  {
    name: 'Boss',
    description: 'Closes each world. Shoot its eyes from the lanes marked green, and keep out of the flares.',
    drawIcon(drawList) {
      setStyle(drawList, WHITE);
      drawBossBody(drawList, THEMES[0].boss, { x: 0, y: 0 }, 16, 0);
    },
  },
  {
    name: 'Pickup',
    description:
      'Meet it at the rim. In turn: laser, freeze, jump, spread shot, droid, warp token, and a shield or points.',
    drawIcon: (drawList) => drawPickup(drawList, 0, 0, 15, 0.3),
  },
  {
    name: 'Droid',
    description: 'Hunts the nearest enemy for you.',
    drawIcon: (drawList) => drawDroid(drawList, 0, 0, 12, 0.4, CLAW_YELLOW),
  },
];

export const BOSS_HINT = 'Shoot its eyes from the green lanes, and keep out of the arrows';
