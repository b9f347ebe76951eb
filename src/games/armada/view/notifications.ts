import type { Sound } from '../../../engine/audio/sound.ts';
import type { Prompt } from '../../../engine/view-context.ts';
import type { Notification } from '../rules/events.ts';
import { VENT_RADIUS } from '../rules/systems/modules.ts';
import { FEVER_TASK_KILL_COUNT } from '../rules/systems/scoring.ts';
import { AMBER, DAMAGE_RED, ICE_BLUE, SHIP_GREEN, STONE_GRAY } from './palette.ts';
import { SOUNDS } from './sounds.ts';

interface NotificationStyle {
  /** Floating text at the event's position, followed by `event.points` if nonzero. */
  message?: string;
  color?: number;
  sound?: Sound;
  explosionScale?: number;
  /** Radius of an expanding ring. */
  ringRadius?: number;
  hint?: Prompt;
}

const createRewardStyle = (message: string, sound: Sound = SOUNDS.bonus): NotificationStyle => ({
  message,
  color: SHIP_GREEN,
  sound,
});
const createLossStyle = (message: string): NotificationStyle => ({
  message,
  color: DAMAGE_RED,
  sound: SOUNDS.shipDamage,
  explosionScale: 1.6,
});

export const NOTIFICATION_STYLES: Record<Notification, NotificationStyle> = {
  beamStarted: { sound: SOUNDS.tractorBeam, hint: 'The beam takes a life, but you can win it back' },
  shipCaptured: { ...createLossStyle('Captured'), hint: 'Shoot the captor as it dives for a double ship' },
  twinDocked: createRewardStyle('Double ship', SOUNDS.fanfare),
  captiveLost: createLossStyle('Captive lost'),
  twinLost: createLossStyle('Twin lost'),
  groupBonus: { message: '', color: AMBER, sound: SOUNDS.bonus },
  perfectBonus: createRewardStyle('Perfect', SOUNDS.fanfare),
  hitBonus: createRewardStyle('Bonus'),
  noMissileBonus: createRewardStyle('No specials'),
  extraLife: createRewardStyle('Extra life', SOUNDS.fanfare),
  feverTaskStarted: { message: `${FEVER_TASK_KILL_COUNT} kills to fever`, color: AMBER, sound: SOUNDS.wave },
  feverStarted: createRewardStyle('Fever', SOUNDS.fanfare),
  maxChainReached: createRewardStyle('Chain ×10'),
  gunOverheated: {
    message: 'Too hot',
    color: AMBER,
    sound: SOUNDS.overheat,
    hint: 'Let go now and then to cool the gun',
  },
  missileEarned: createRewardStyle('Special ready'),
  splashDamage: { color: DAMAGE_RED, sound: SOUNDS.alienDamage, explosionScale: 2.8 },
  rockDestroyed: { color: STONE_GRAY, sound: SOUNDS.alienDamage, explosionScale: 1.1 },
  raySpawned: { sound: SOUNDS.ray },
  icicleSpawned: { sound: SOUNDS.icicle, hint: 'Icicles drop down the dotted lines' },
  lightningSpawned: { sound: SOUNDS.lightning, hint: 'Lightning sweeps the marked band' },
  sporeSpawned: { sound: SOUNDS.spore, hint: 'Shoot a spore before it bursts' },
  sporeBurst: { color: AMBER, sound: SOUNDS.bomb, ringRadius: 50 },
  vortexSpawned: { sound: SOUNDS.vortex, hint: 'A vortex bends shots and bombs. Keep clear' },
  bossRoared: { color: AMBER, sound: SOUNDS.roar, explosionScale: 3, ringRadius: 520 },
  bossPartsSpawned: {
    color: ICE_BLUE,
    sound: SOUNDS.appear,
    ringRadius: 150,
    hint: 'Break its parts to drop the shield',
  },
  bossExposed: { message: 'Shield down', color: SHIP_GREEN, sound: SOUNDS.bonus, ringRadius: 220 },
  timeBonus: { message: 'Time', color: SHIP_GREEN },
  rushBonus: createRewardStyle('', SOUNDS.fanfare),
  overdriveStarted: { ...createRewardStyle('Overdrive', SOUNDS.special), ringRadius: 600 },
  reflectorRaised: createRewardStyle('Reflector', SOUNDS.special),
  deflectorSpent: { message: 'Deflected', color: ICE_BLUE, sound: SOUNDS.ricochet, ringRadius: 90 },
  heatVented: { color: AMBER, sound: SOUNDS.obstacle, ringRadius: VENT_RADIUS },
  bombGrazed: { color: SHIP_GREEN, sound: SOUNDS.foodPickup, ringRadius: 22 },
  chargedShotFired: { color: ICE_BLUE, sound: SOUNDS.impact, ringRadius: 44 },
  bossPhaseChanged: { color: AMBER, sound: SOUNDS.roar, explosionScale: 3.5, ringRadius: 420 },
  flawlessBossKill: { message: 'Untouched', color: ICE_BLUE },
  shipRevived: createRewardStyle('Revived', SOUNDS.fanfare),
};
