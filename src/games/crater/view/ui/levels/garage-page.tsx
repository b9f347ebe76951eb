import './levels.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PageProps } from '../../../../../engine/game-extensions.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import type { CraterOptions } from '../../../rules/options.ts';
import { MAX_HEALTH, MAX_WIND } from '../../../rules/tuning.ts';
import {
  COSMETIC_KINDS,
  COSMETICS,
  type CosmeticKind,
  type Cosmetics,
  DEFAULT_COSMETICS,
  getSelectedCosmetics,
} from '../../cosmetics.ts';
import { drawTrail } from '../../draw/projectiles.ts';
import { createPose, drawTank } from '../../draw/tank-sprite.ts';
import { drawPennant } from '../../draw/tanks.ts';
import { capitalizeWord } from '../../labels.ts';
import { TANK_STYLES } from '../../palette.ts';
import { sumStoredStars } from '../../progress.ts';
import { StaticPicture } from '../map-picture/static-picture.tsx';

const PREVIEW_POSE = createPose({ x: 0, y: 0, angle: 35, health: MAX_HEALTH });
/** A parabola from the barrel's tip, as x, y pairs. */
const SAMPLE_TRAIL = Array.from({ length: 16 }, (_, i) => [17 + 6.5 * i, -22 - 3.4 * i + 0.32 * i * i]).flat();
const PREVIEW_BOUNDS = { x: -24, y: -38, width: 144, height: 44 };
const TILE_BOUNDS: Record<CosmeticKind, typeof PREVIEW_BOUNDS> = {
  hull: { x: -20, y: -24, width: 40, height: 28 },
  flag: { x: -12, y: -25, width: 24, height: 14 },
  trail: { x: 26, y: -38, width: 42, height: 20 },
};

function drawCosmetics(drawList: DrawList, { hull, flag, trail }: Cosmetics, kinds: readonly CosmeticKind[]): void {
  if (kinds.includes('trail')) drawTrail(drawList, SAMPLE_TRAIL, TANK_STYLES[0].color, true, { spriteScale: 1 }, trail);
  if (kinds.includes('flag'))
    drawPennant(drawList, PREVIEW_POSE, 0, 1, (kinds.length > 1 ? -1 : 1) * MAX_WIND, 0, flag.outline);
  if (kinds.includes('hull')) drawTank(drawList, PREVIEW_POSE, 0, 1, false, hull.outline);
}

export function GaragePage({ storage }: PageProps<CraterOptions>): VNode {
  const [selection, setSelection] = useState(() => getSelectedCosmetics(storage));
  const starCount = sumStoredStars(storage);
  return (
    <div class="crater-levels">
      <StaticPicture
        className="garage-preview"
        bounds={PREVIEW_BOUNDS}
        contentKey={COSMETIC_KINDS.map((kind) => selection[kind].id).join()}
        drawContent={(drawList) => drawCosmetics(drawList, selection, COSMETIC_KINDS)}
      />
      <p class="secondary-text">{`Stars from missions and puzzles: ${starCount}. Your look shows in every mode, and changes nothing else.`}</p>
      {COSMETIC_KINDS.map((kind) => (
        <fieldset key={kind} class="garage-row">
          <legend>{`${capitalizeWord(kind)}s`}</legend>
          {COSMETICS[kind].map((cosmetic) => (
            <button
              key={cosmetic.id}
              type="button"
              aria-pressed={cosmetic === selection[kind]}
              disabled={cosmetic.requiredStarCount > starCount}
              onClick={() => {
                storage.setItem(kind, cosmetic.id);
                setSelection({ ...selection, [kind]: cosmetic });
              }}
            >
              <StaticPicture
                className="garage-picture"
                bounds={TILE_BOUNDS[kind]}
                contentKey={cosmetic.id}
                drawContent={(drawList) => drawCosmetics(drawList, { ...DEFAULT_COSMETICS, [kind]: cosmetic }, [kind])}
              />
              {capitalizeWord(cosmetic.id)}
              {cosmetic.requiredStarCount > starCount && (
                <span class="stars">{` ${cosmetic.requiredStarCount} ★`}</span>
              )}
            </button>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
