import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PageProps } from '../../../../../engine/game-extensions.ts';
import { getPuzzleMap } from '../../../rules/levels/puzzles.ts';
import type { CraterOptions } from '../../../rules/options.ts';
import { PUZZLE_CARDS } from '../../modes/puzzles/puzzle-card.ts';
import { MapPicture } from '../map-picture/map-picture.tsx';
import { LevelTile, StarTotal } from './level-tile.tsx';

export function PuzzleGridPage({ storage, startRun }: PageProps<CraterOptions>): VNode {
  const maps = useMemo(() => PUZZLE_CARDS.map((_, i) => getPuzzleMap(i + 1)), []);
  return (
    <div class="crater-levels">
      <StarTotal storage={storage} mode="puzzles" />
      <div class="level-grid">
        {PUZZLE_CARDS.map(([name], i) => (
          <LevelTile key={name} storage={storage} startRun={startRun} mode="puzzles" levelNumber={i + 1} name={name}>
            <MapPicture map={maps[i]} />
          </LevelTile>
        ))}
      </div>
    </div>
  );
}
