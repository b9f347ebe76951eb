import type { Achievement } from '../../../engine/game-extensions.ts';
import type { ArmadaEvent, Notification } from '../rules/events.ts';
import { isBossRush } from '../rules/modes/mode-config.ts';
import type { State } from '../rules/state.ts';

export const ACHIEVEMENTS: Achievement[] = [
  { id: 'docked', name: 'Two abreast', description: 'Let a captor take your ship, then shoot it as it dives.' },
  { id: 'perfect', name: 'Clean sweep', description: 'Shoot all 40 in a challenge stage.' },
  { id: 'fever', name: 'Fever', description: 'Make sets of two colours, shoot the flashing saucer, and do its task.' },
  { id: 'topChain', name: 'Unbroken', description: 'Kill without a pause or a hit until the chain is ×10.' },
  { id: 'flawless', name: 'Untouched', description: 'Beat a giant without a hit. Its mouth glows before each attack.' },
  { id: 'thrift', name: 'Thrift', description: 'Finish a sector without using a special.' },
  { id: 'revived', name: 'Wingmate', description: 'With two players, stay by your partner’s wreck until it flies.' },
  {
    id: 'counted',
    name: 'Count your shots',
    description: 'In March, hit the saucer with shot 8, 23 or 38 of a wave for 300.',
  },
  { id: 'crowned', name: 'Regicide', description: 'Beat the Sovereign.' },
  { id: 'devoured', name: 'Last light', description: 'Take the route into the Abyss and beat the Devourer.' },
  { id: 'giantKiller', name: 'Giant killer', description: 'Beat the last giant in Giants.' },
];

const ACHIEVEMENT_IDS_BY_NOTIFICATION: Partial<Record<Notification, string>> = {
  twinDocked: 'docked',
  perfectBonus: 'perfect',
  feverStarted: 'fever',
  maxChainReached: 'topChain',
  flawlessBossKill: 'flawless',
  noMissileBonus: 'thrift',
  shipRevived: 'revived',
};

/** Returns the id of the achievement that `event` unlocks, if any. */
export function getEarnedAchievementId(event: ArmadaEvent, state: State): string | undefined {
  if (event.kind === 'notification') return ACHIEVEMENT_IDS_BY_NOTIFICATION[event.notification];
  if (event.kind === 'saucerDestroyed' && state.march && event.points === 300) return 'counted';
  if (event.kind === 'alienKilled' && event.type === 'sovereign') return 'crowned';
  if (event.kind === 'alienKilled' && event.type === 'devourer') return isBossRush(state) ? 'giantKiller' : 'devoured';
}
