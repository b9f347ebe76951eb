import { getDistance } from '../../../core/math/geometry.ts';
import { TICKS_PER_SECOND } from '../../../core/simulation/rules.ts';
import type { Achievement } from '../../../engine/game-extensions.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { HushEvent } from '../rules/events.ts';
import { isFinalStoryLevel, isStoryLevel } from '../rules/levels/index.ts';
import { findCrusherCovering } from '../rules/modes/cave/hazards.ts';
import { CLAP_CONFIG, NOISES } from '../rules/modes/cave/tuning.ts';
import type { CaveState, SoundWave } from '../rules/state.ts';
import { getParNoise } from '../rules/systems/scoring.ts';

export const ACHIEVEMENTS: Achievement[] = [
  { id: 'thunder', name: 'Thunder', description: 'Hold a clap for a full second.' },
  { id: 'decoy', name: 'Decoy', description: 'Send a monster after a stone.' },
  { id: 'ghost', name: 'Ghost', description: 'Pass three monsters or more, unheard.' },
  { id: 'trap', name: 'Mousetrap', description: 'Lure a monster under a crusher.' },
  { id: 'par', name: 'Quick and quiet', description: 'Beat both pars on a level with monsters.' },
  { id: 'ear', name: 'All ears', description: 'Leave a level while playing by ear.' },
  { id: 'deep', name: 'A hundred fathoms', description: 'Leave level 10 of a descent.' },
  { id: 'day', name: 'Daybreak', description: 'Leave the last level of the story.' },
];

/** Returns whether each star is earned: for the escape, the par time and the par noise. */
export function getStars(state: CaveState): boolean[] {
  const { parTimerTicks, noiseTotal, level } = state;
  return [true, parTimerTicks <= level.parSeconds * TICKS_PER_SECOND, noiseTotal <= getParNoise(state)];
}

/** Unlocks the achievements and stores the stars that `event` earns. Custom levels earn none. */
export function recordProgress(context: ViewContext, event: HushEvent, state: CaveState, isByEar: boolean): void {
  if (state.customLevels) return;
  const { levelNumber, soundWaves, monsters } = state;
  const unlockAchievement = (achievementId: string, isEarned: boolean): void => {
    if (isEarned) context.unlockAchievement(achievementId);
  };
  if (event.kind === 'noiseEmitted') {
    unlockAchievement('thunder', event.noise === 'clap' && event.rangePx === CLAP_CONFIG.maxRangePx);
    unlockAchievement(
      'trap',
      event.noise === 'squash' && findCrusherCovering(state.level, state.tick, event) !== undefined,
    );
    if (event.noise !== 'growl') return;
    const isTargetedStone = (wave: SoundWave): boolean =>
      wave.noise === 'stone' && monsters.some(({ target }) => getDistance(target, wave) < NOISES.throw.rangePx);
    unlockAchievement('decoy', soundWaves.some(isTargetedStone));
  } else if (event.kind === 'escaped') {
    const starCount = getStars(state).filter(Boolean).length;
    const monsterCount = state.initialLevel.monsterSpawns.length;
    unlockAchievement('ghost', monsterCount >= 3 && state.attemptStatistics.wokenCount === 0);
    unlockAchievement('par', monsterCount > 0 && starCount === 3);
    unlockAchievement('ear', isByEar);
    unlockAchievement('deep', !isStoryLevel(state) && levelNumber === 10);
    unlockAchievement('day', isFinalStoryLevel(state));
    if (isStoryLevel(state)) context.storage.updateRecord(`stars${levelNumber}`, starCount);
  }
}
