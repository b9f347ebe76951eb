import type { VNode } from 'preact';
import { generateSeed } from '../../../../../engine/demo.ts';
import { TERRAIN_IDS, TERRAINS } from '../../../rules/terrain/generation.ts';
import { MAX_WIND } from '../../../rules/tuning.ts';
import type { MapContent } from '../../map-content.ts';
import { ChoiceGroup } from '../choice-group.tsx';
import { WALL_CHOICES } from '../wall-choices.ts';
import { mirrorMap, regenerateGround } from './ground-edits.ts';

const WIND_STEP = 5;
const WORLD_DESCRIPTIONS: Record<string, string> = {
  islands: 'The sea drowns tanks.',
  cavern: 'It has a roof.',
  moon: 'Half gravity.',
};
const WORLD_CHOICES = TERRAIN_IDS.map((terrain) => ({ value: terrain, description: WORLD_DESCRIPTIONS[terrain] }));

interface WorldPanelProps {
  map: MapContent;
  onPreview(map: MapContent): void;
  onCommit(map: MapContent): void;
}

function describeWind({ wind, terrain }: MapContent): string {
  if (TERRAINS[terrain].isAirless) return 'There is no air here.';
  return wind === 0 ? 'Calm' : `${Math.abs(wind)} to the ${wind < 0 ? 'left' : 'right'}`;
}

export function WorldPanel({ map, onPreview, onCommit }: WorldPanelProps): VNode {
  return (
    <div class="world-panel">
      <ChoiceGroup
        label="World"
        choices={WORLD_CHOICES}
        selectedValue={map.terrain}
        onSelect={(terrain) => onCommit({ ...map, terrain })}
      />
      <div class="ground-commands">
        <button type="button" onClick={() => onCommit(regenerateGround(map, generateSeed()))}>
          New ground
        </button>
        <button type="button" title="Copy the left half onto the right" onClick={() => onCommit(mirrorMap(map))}>
          Mirror
        </button>
      </div>
      <label class="panel-heading">
        Wind <small>{describeWind(map)}</small>
        <input
          type="range"
          min={-MAX_WIND}
          max={MAX_WIND}
          step={WIND_STEP}
          value={map.wind}
          disabled={TERRAINS[map.terrain].isAirless}
          onInput={({ currentTarget }) => onPreview({ ...map, wind: currentTarget.valueAsNumber })}
          onChange={({ currentTarget }) => onCommit({ ...map, wind: currentTarget.valueAsNumber })}
        />
      </label>
      <ChoiceGroup
        label="Walls"
        choices={WALL_CHOICES}
        selectedValue={map.walls}
        onSelect={(walls) => onCommit({ ...map, walls })}
      />
    </div>
  );
}
