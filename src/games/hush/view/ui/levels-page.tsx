import './levels-page.css';
import type { VNode } from 'preact';
import type { PageProps } from '../../../../engine/game-extensions.ts';
import { CHAPTERS, STORY_LEVELS } from '../../rules/levels/story/index.ts';
import { LEVELS_PER_CHAPTER } from '../../rules/levels/story-caves.ts';
import type { HushOptions } from '../../rules/options.ts';

/** Completing a level unlocks that level and the next one. The first level of a chapter is always unlocked. */
export function LevelsPage({ storage, startRun }: PageProps<HushOptions>): VNode {
  const getStarCount = (levelNumber: number): number => Math.min(3, storage.getRecord(`stars${levelNumber}`));
  const totalStarCount = STORY_LEVELS.reduce((sum, _, i) => sum + getStarCount(i + 1), 0);
  return (
    <div class="hush-levels">
      <p class="secondary-text">{`${totalStarCount} of ${3 * STORY_LEVELS.length} stars: one for getting out, one for time and one for noise.`}</p>
      {CHAPTERS.map((chapter, chapterIndex) => (
        <section key={chapter.name}>
          <h3>{chapter.name}</h3>
          {chapter.levels.map(({ title, parSeconds, parNoise }, i) => {
            const levelNumber = chapterIndex * LEVELS_PER_CHAPTER + i + 1;
            return (
              <button
                key={title}
                type="button"
                disabled={i > 0 && getStarCount(levelNumber - 1) + getStarCount(levelNumber) === 0}
                onClick={() => startRun({ mode: 'story', level: levelNumber }, true)}
              >
                {`${levelNumber}. ${title}`}
                <small>
                  <span role="img" aria-label={`${getStarCount(levelNumber)} of 3 stars`}>
                    {'★'.repeat(getStarCount(levelNumber)).padEnd(3, '☆')}
                  </span>
                  {` ${parSeconds} s, noise ${parNoise}`}
                </small>
              </button>
            );
          })}
        </section>
      ))}
    </div>
  );
}
