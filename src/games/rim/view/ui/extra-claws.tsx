// The `extraLife` option changes the difficulty, so this page starts practice runs instead of the title screen offering
// it.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PageProps } from '../../../../engine/game-extensions.ts';
import { getMode } from '../../rules/modes/index.ts';
import { EXTRA_LIFE_POINTS, type RimOptions } from '../../rules/options.ts';
import { CHAIN_LIFE_FACTOR } from '../../rules/systems/scoring.ts';

export function ExtraClawsPage({ options, startRun: startPracticeRun }: PageProps<RimOptions>): VNode {
  const [errorMessage, setErrorMessage] = useState('');
  const { hasOverdriveRules } = getMode(options);
  return (
    <>
      <p>
        {hasOverdriveRules
          ? 'Choose the score of the first extra claw. Each after it comes at twice the last.'
          : 'Play with an extra claw every so many points.'}{' '}
        These runs are practice, and stay off the score table.
      </p>
      <div class="row">
        {EXTRA_LIFE_POINTS.map((extraLifePoints) => (
          <button
            key={extraLifePoints}
            type="button"
            onClick={() =>
              startPracticeRun({ ...options, extraLife: extraLifePoints }).catch((error) =>
                setErrorMessage(error.message),
              )
            }
          >
            {(extraLifePoints * (hasOverdriveRules ? CHAIN_LIFE_FACTOR : 1)).toLocaleString('en')}
          </button>
        ))}
      </div>
      <p role="status">{errorMessage}</p>
    </>
  );
}
