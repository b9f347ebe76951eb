// The illustrated entries of the help screen.

import type { HelpEntry } from '../../../../engine/game-definition.ts';
import { ALIEN_TYPES, type AlienTypeId, type BossPartTypeId } from '../../rules/alien-types.ts';
import { SHIP_TYPE_IDS, type ShipTypeId } from '../../rules/ship-types.ts';
import type { Item } from '../../rules/state.ts';
import { drawAlienTrait } from '../draw/alien-overlays.ts';
import { createAlienPose, drawAlienSprite } from '../draw/alien-sprite.ts';
import { drawDestructiblePart } from '../draw/bosses/destructible-parts.ts';
import { DREADNOUGHT } from '../draw/bosses/dreadnought.ts';
import { createRig, drawBossRig } from '../draw/bosses/index.ts';
import { drawBomb, drawRock } from '../draw/hazards.ts';
import { drawSaucerSprite } from '../draw/saucer.ts';
import { drawIcicle, drawLightningBolt, drawSpore, drawVortex } from '../draw/sector-hazards.ts';
import { drawShipSprite } from '../draw/ship-sprite.ts';
import { drawPickup } from '../modes/swarm/pickups.ts';
import { SHIP_TEXTS } from '../ship-texts.ts';
import { getAlienColor, getAlienSprite } from '../sprites/alien-appearance.ts';
import { FLIER_SPRITES } from '../worlds/deep/fliers.ts';
import { KRAKEN } from '../worlds/deep/kraken.ts';

const ICON_SCALE = 1.2;
const BOSS_ICON_LAYOUT = { stretchX: 1, stretchY: 1, spriteScaleX: 0.11, spriteScaleY: 0.19 };
const PART_ICON_LAYOUT = { stretchX: 1, stretchY: 1, spriteScaleX: 0.55, spriteScaleY: 0.64 };

function describeAlien(type: AlienTypeId, detailText: string): string {
  return `${ALIEN_TYPES[type].points.toLocaleString('en')} points. ${detailText}`;
}

function createAlienEntry(name: string, type: AlienTypeId, detailText: string): HelpEntry {
  return {
    name,
    description: describeAlien(type, detailText),
    drawIcon(drawList) {
      const { armorHitCount = 0 } = ALIEN_TYPES[type];
      drawAlienSprite(
        drawList,
        getAlienSprite(type, 1, FLIER_SPRITES),
        getAlienColor(type),
        createAlienPose(ICON_SCALE),
      );
      drawAlienTrait(drawList, { type, armorHitCount }, createAlienPose(ICON_SCALE), { seconds: 0 });
    },
  };
}

const createPickupEntry = (name: string, item: Item, description: string): HelpEntry => ({
  name,
  description,
  drawIcon: (drawList) => drawPickup(drawList, item, { x: 0, y: 0 }, item === 'food' ? 2 : 1, 0.2),
});

const createShipEntry = (type: ShipTypeId): HelpEntry => ({
  name: SHIP_TEXTS[type].name,
  description: `${SHIP_TEXTS[type].description} Special: ${SHIP_TEXTS[type].specialText}.`,
  drawIcon: (drawList) =>
    drawShipSprite(drawList, { type, x: 0, y: 0, scale: 1, rollFraction: 0, flameLength: 8, canFire: true }),
});

const createPartEntry = (name: string, type: BossPartTypeId, detailText: string): HelpEntry => ({
  name,
  description: `A giant’s part. ${detailText}`,
  drawIcon: (drawList) =>
    drawDestructiblePart(
      createRig(drawList, { bossId: 'kraken', sprite: KRAKEN }, createAlienPose(), PART_ICON_LAYOUT),
      type,
    ),
});

export const CLASSIC_HELP_ENTRIES: HelpEntry[] = [
  {
    name: 'Ship',
    description: 'You. The canopy is lit while the gun is loaded.',
    drawIcon: createShipEntry('lancer').drawIcon,
  },
  createAlienEntry('Scout', 'scout', 'Keeps to the back.'),
  createAlienEntry('Soldier', 'soldier', 'Fills the middle ranks.'),
  createAlienEntry('Brute', 'brute', 'Leads the way down.'),
  {
    name: 'Dreadnought',
    description: describeAlien('dreadnought', 'Its mouth glows before each volley.'),
    drawIcon: (drawList) =>
      drawBossRig(
        createRig(drawList, { bossId: 'dreadnought', sprite: DREADNOUGHT }, createAlienPose(), BOSS_ICON_LAYOUT),
      ),
  },
  {
    name: 'Saucer',
    description: '50, 100, 300 or 500 points.',
    drawIcon: (drawList) => drawSaucerSprite(drawList, 0, 2, 0.85, 0.1),
  },
  {
    name: 'Bomb',
    description: 'Dodge it, or shoot it down.',
    drawIcon: (drawList) => drawBomb(drawList, { x: 0, y: 7, angle: 0, scale: 0.7, seconds: 0.06 }),
  },
  {
    name: 'Rock',
    description: 'Rocks and satellites stop your shots.',
    drawIcon: (drawList) => drawRock(drawList, 0, 0, 0, 0, 13),
  },
];

const [SAUCER_ENTRY, BOMB_ENTRY, ROCK_ENTRY] = CLASSIC_HELP_ENTRIES.slice(-3);

export const MARCH_HELP_ENTRIES: HelpEntry[] = [
  ...CLASSIC_HELP_ENTRIES.slice(0, 4),
  { ...SAUCER_ENTRY, description: '50 to 300 points, by your count of shots.' },
  BOMB_ENTRY,
];

export const SWARM_HELP_ENTRIES: HelpEntry[] = [
  ...SHIP_TYPE_IDS.map(createShipEntry),
  createAlienEntry('Red', 'red', 'Four in a row drop a blast gun.'),
  createAlienEntry('Green', 'green', 'Four drop a wide shot.'),
  createAlienEntry('Blue', 'blue', 'Four drop a piercing laser.'),
  createAlienEntry('Violet', 'violet', 'Four drop a shield.'),
  createAlienEntry('Captor', 'captor', 'Takes two hits. Its beam steals a ship.'),
  createAlienEntry('Shielded', 'shielded', 'Its shield stops three hits.'),
  createAlienEntry('Mirror', 'mirror', 'Sends your first shot back.'),
  createAlienEntry('Splitter', 'splitter', 'Bursts into three.'),
  createAlienEntry('Spitter', 'spitter', 'Fires three ways as it dies.'),
  createPickupEntry('Upgrade', 'upgrade', 'Raises your gun, up to a limit that grows every five waves.'),
  createPickupEntry('Gun', 'laser', 'Ion spreads, neutron hits hard, laser is instant.'),
  createPickupEntry('Food', 'food', 'Fifty earn a special.'),
  { ...BOMB_ENTRY, description: 'Dodge it. It cannot be shot.' },
  { ...ROCK_ENTRY, description: '50 points. A large one breaks in two.' },
  { ...SAUCER_ENTRY, description: '1,000 points and an upgrade. A flashing one leads to fever.' },
  createPartEntry('Turret', 'turret', 'Fires aimed bombs.'),
  createPartEntry('Emitter', 'emitter', 'Fires a ray straight down.'),
  createPartEntry('Pod', 'pod', 'Releases small aliens.'),
  createPartEntry('Plate', 'plate', 'Blocks your shots.'),
  {
    name: 'Icicle',
    description: 'Hangs for a second, then drops fast.',
    drawIcon: (drawList) => drawIcicle(drawList, 0, 0, 0.7),
  },
  {
    name: 'Lightning',
    description: 'Sweeps across the band that it marks.',
    drawIcon: (drawList) => drawLightningBolt(drawList, 0, -19, 38, 3, 0),
  },
  {
    name: 'Spore',
    description: 'Bursts into four bombs unless shot.',
    drawIcon: (drawList) => drawSpore(drawList, 0, 0, 0, 0.85),
  },
  {
    name: 'Vortex',
    description: 'Bends shots and bombs. It cannot be shot.',
    drawIcon: (drawList) => drawVortex(drawList, 0, 0, 0, 0.45),
  },
];
