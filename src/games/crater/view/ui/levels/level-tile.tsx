import './levels.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { GameStorage, PageProps } from '../../../../../engine/game-extensions.ts';
import type { CraterOptions } from '../../../rules/options.ts';
import { COSMETIC_KINDS, COSMETICS } from '../../cosmetics.ts';
import {
  countUnlockedLevels,
  getStoredStarCount,
  LEVEL_SETS,
  type LevelMode,
  MAX_STAR_COUNT,
  sumStoredStars,
} from '../../progress.ts';

interface LevelTileProps extends Pick<PageProps<CraterOptions>, 'storage' | 'startRun'> {
  mode: LevelMode;
  levelNumber: number;
  name: string;
  caption?: string;
  /** The level's picture. */
  children: ComponentChildren;
}

/** A button that starts a level. The highest unlocked level takes the focus. */
export function LevelTile({ storage, startRun, mode, levelNumber, name, caption, children }: LevelTileProps): VNode {
  const buttonRef = useRef<HTMLButtonElement>(null);
  const starCount = getStoredStarCount(storage, mode, levelNumber);
  const unlockedLevelCount = countUnlockedLevels(storage, mode);
  const isNextLevel = levelNumber === unlockedLevelCount;
  useEffect(() => void (isNextLevel && buttonRef.current?.focus()), []);
  return (
    <button
      ref={buttonRef}
      type="button"
      class={`level-tile${isNextLevel ? ' next' : ''}`}
      disabled={levelNumber > unlockedLevelCount}
      onClick={() => startRun({ mode, level: levelNumber }, true)}
    >
      {children}
      <b>{levelNumber}</b> <span class="level-name">{name}</span>
      <small>{caption}</small>
      <span class="stars" role="img" aria-label={`${starCount} of ${MAX_STAR_COUNT} stars`}>
        {'★'.repeat(starCount).padEnd(MAX_STAR_COUNT, '☆')}
      </span>
    </button>
  );
}

/** Displays the star count of `mode`, and the remaining star count that unlocks the next cosmetic. */
export function StarTotal({ storage, mode }: { storage: GameStorage; mode: LevelMode }): VNode {
  const totalStarCount = sumStoredStars(storage);
  const missingStarCounts = COSMETIC_KINDS.flatMap((kind) => COSMETICS[kind])
    .map(({ requiredStarCount }) => requiredStarCount - totalStarCount)
    .filter((missingStarCount) => missingStarCount > 0);
  return (
    <p class="secondary-text">
      {`${sumStoredStars(storage, [mode])} of ${MAX_STAR_COUNT * LEVEL_SETS[mode].levelCount} stars.`}
      {missingStarCounts.length > 0 && ` ${Math.min(...missingStarCounts)} more for something new in the garage.`}
    </p>
  );
}
