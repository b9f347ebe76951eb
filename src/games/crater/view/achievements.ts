import type { Achievement } from '../../../engine/game-extensions.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { CraterEvent } from '../rules/events.ts';
import { PAYLOADS } from '../rules/items/payloads.ts';
import { NO_INDEX, type State } from '../rules/state.ts';
import { getSeatIndex, isHuman } from '../rules/systems/teams.ts';

export const ACHIEVEMENTS: Achievement[] = [
  { id: 'bank', name: 'Bank shot', description: 'Hurt a foe with a shell that came off a wall.' },
  { id: 'pitfall', name: 'Pitfall', description: 'Drop a foe far enough to cost it 20 health.' },
  { id: 'sunk', name: 'Sunk', description: 'Drop a foe into the sea.' },
  { id: 'double', name: 'Two birds', description: 'Destroy two tanks with one shot. Wrecks explode.' },
  { id: 'scouted', name: 'Measure twice', description: 'Fire a tracer, then hit in the same turn.' },
  { id: 'shielded', name: 'Not a scratch', description: 'Have a shield take 30 damage at once.' },
  { id: 'sweep', name: 'Clean sweep', description: 'Win all of a war of three rounds or more.' },
  { id: 'stars', name: 'Trick shooter', description: 'Earn three stars on ten puzzles.' },
  { id: 'campaign', name: 'No hard feelings', description: 'Win the last mission.' },
];

/** A threshold, because almost any hit causes a small fall. */
const PITFALL_DAMAGE = 20;
const SHIELDED_DAMAGE = 30;
const MIN_SWEEP_ROUND_COUNT = 3;

/** Returns an event handler that unlocks achievements other than those of `recordLevelResult`. */
export function createAchievementTracker({
  unlockAchievement,
  multiplayer,
}: Pick<ViewContext, 'unlockAchievement' | 'multiplayer'>): (event: CraterEvent, state: State) => void {
  /** By tank index. */
  const lastShots: { hasBounced: boolean; isTracer: boolean; followsTracer: boolean; killCount: number }[] = [];
  let lastEvent: CraterEvent | undefined;

  return (event, state) => {
    const { tanks, config } = state;
    const previousEvent = lastEvent;
    lastEvent = event;
    if (config.mode === 'range') return;
    const isLocalTank = (tankIndex: number): boolean =>
      isHuman(tanks[tankIndex]) && (!multiplayer || multiplayer.localSeat === getSeatIndex(state, tankIndex));
    const isLocalAttackOnEnemy = (attackerIndex: number, victimIndex: number): boolean =>
      attackerIndex !== NO_INDEX &&
      isLocalTank(attackerIndex) &&
      tanks[attackerIndex].team !== tanks[victimIndex]?.team;
    if (event.kind === 'fired') {
      const shell = state.shells.findLast(({ ownerIndex }) => ownerIndex === event.tankIndex);
      const isTracer = Boolean(shell && PAYLOADS[shell.payload].tracer);
      lastShots[event.tankIndex] = {
        hasBounced: false,
        isTracer,
        followsTracer: config.turns === 'turns' && lastShots[event.tankIndex]?.isTracer,
        killCount: 0,
      };
    } else if (event.kind === 'bounced') {
      for (const { ownerIndex, bounceCount } of state.shells)
        if (bounceCount > 0 && lastShots[ownerIndex]) lastShots[ownerIndex].hasBounced = true;
    } else if (event.kind === 'damaged' && isLocalAttackOnEnemy(event.attackerIndex, event.tankIndex)) {
      if (lastShots[event.attackerIndex]?.hasBounced) unlockAchievement('bank');
      if (lastShots[event.attackerIndex]?.followsTracer) unlockAchievement('scouted');
      if (
        previousEvent?.kind === 'landed' &&
        previousEvent.tankIndex === event.tankIndex &&
        event.damage >= PITFALL_DAMAGE
      )
        unlockAchievement('pitfall');
    } else if (event.kind === 'drowned' && isLocalAttackOnEnemy(state.lastBlastOwnerIndex, event.tankIndex))
      unlockAchievement('sunk');
    else if (event.kind === 'shieldDamaged' && isLocalTank(event.tankIndex) && event.damage >= SHIELDED_DAMAGE)
      unlockAchievement('shielded');
    else if (event.kind === 'destroyed') {
      const attackerIndex = tanks[event.tankIndex]?.lastAttackerIndex ?? NO_INDEX;
      if (
        isLocalAttackOnEnemy(attackerIndex, event.tankIndex) &&
        lastShots[attackerIndex] &&
        ++lastShots[attackerIndex].killCount === 2
      )
        unlockAchievement('double');
    } else if (event.kind === 'roundEnded' && config.mode === 'war' && config.rounds >= MIN_SWEEP_ROUND_COUNT) {
      if (tanks.some((tank, tankIndex) => isLocalTank(tankIndex) && tank.winCount === config.rounds))
        unlockAchievement('sweep');
    }
  };
}
