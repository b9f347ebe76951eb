import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { hashState } from '../../../../../core/simulation/state-hash.ts';
import { type GameStorage, NULL_STORAGE, type SetupPageProps } from '../../../../../engine/game-extensions.ts';
import { type BattleMap, MAP_MODES, MAP_SCHEMA, MAX_MAP_NAME_LENGTH } from '../../../rules/maps/map-schema.ts';
import type { CraterOptions } from '../../../rules/options.ts';
import { CLASSIC_TERRAIN_IDS, TERRAIN_IDS, type TerrainId } from '../../../rules/terrain/generation.ts';
import { WAR_MAP_SCHEMA } from '../../map-content.ts';
import { WORLD_THEMES } from '../../palette.ts';
import { findBlockingError } from '../map-editor/map-checks.ts';
import { generateMap } from '../map-picture/generated-map.ts';
import { MapPicture } from '../map-picture/map-picture.tsx';
import { getSeatChanges, getSeats, MIN_SEAT_COUNT } from './seats.ts';

const SAMPLE_SEED = 5;
const SAMPLE_MAPS = TERRAIN_IDS.map((terrain) => generateMap(terrain, SAMPLE_SEED));

/** Returns the playable maps of the library by hash, and `selectedMap`, which may come from a link or a room's host. */
function listMaps(storage: GameStorage, selectedMap: BattleMap | undefined): Map<string, BattleMap> {
  const storedMaps = storage
    .getCreations()
    .flatMap(({ name, content }) =>
      v.is(WAR_MAP_SCHEMA, content) && !findBlockingError(content)
        ? [v.parse(MAP_SCHEMA, { ...content, name: name.slice(0, MAX_MAP_NAME_LENGTH) })]
        : [],
    );
  return new Map([...storedMaps, ...(selectedMap ? [selectedMap] : [])].map((map) => [hashState(map), map]));
}

interface BattlefieldCardProps {
  name: string;
  note?: string;
  isSelected: boolean;
  isDisabled?: boolean;
  onSelect(): void;
  children: ComponentChildren;
}

function BattlefieldCard({ name, note, isSelected, isDisabled, onSelect, children }: BattlefieldCardProps): VNode {
  return (
    <button type="button" aria-pressed={isSelected} disabled={isDisabled} onClick={onSelect}>
      {children}
      <span>
        <bdi>{name}</bdi> {note && <small>{note}</small>}
      </span>
    </button>
  );
}

/** The generated worlds and, in War and Draft, the player's maps. */
export function BattlefieldList({
  options,
  storage,
  playerNames,
  isReadOnly,
  onChange,
}: SetupPageProps<CraterOptions>): VNode {
  const isClassic = options.mode === 'classic';
  const canPlayMaps = MAP_MODES.includes(options.mode);
  const selectedHash = canPlayMaps && options.map ? hashState(options.map) : undefined;
  const mapsByHash = useMemo(
    () => (canPlayMaps ? listMaps(isReadOnly ? NULL_STORAGE : storage, options.map) : new Map<string, BattleMap>()),
    [selectedHash, isReadOnly],
  );
  const terrainIds: readonly TerrainId[] = isClassic ? CLASSIC_TERRAIN_IDS : TERRAIN_IDS;
  const selectedWorld = selectedHash ? undefined : isClassic ? options.terrain : options.world;
  const selectWorld = (world: TerrainId | 'any'): void =>
    onChange(isClassic ? { terrain: world as CraterOptions['terrain'] } : { world, map: undefined });
  const selectMap = (map: BattleMap): void =>
    onChange({
      ...getSeatChanges(options, getSeats(options).slice(0, map.tanks.length)),
      map,
      wind: undefined,
      walls: undefined,
    });
  return (
    <fieldset class="battlefield-list" aria-label="Battlefield">
      <BattlefieldCard name="Any world" isSelected={selectedWorld === 'any'} onSelect={() => selectWorld('any')}>
        <span class="map-picture any-world" aria-hidden="true" />
      </BattlefieldCard>
      {terrainIds.map((terrain) => (
        <BattlefieldCard
          key={terrain}
          name={WORLD_THEMES[terrain].name}
          isSelected={selectedWorld === terrain}
          onSelect={() => selectWorld(terrain)}
        >
          <MapPicture map={SAMPLE_MAPS[TERRAIN_IDS.indexOf(terrain)]} />
        </BattlefieldCard>
      ))}
      {[...mapsByHash].map(([hash, map]) => (
        <BattlefieldCard
          key={hash}
          name={map.name || 'Map'}
          note={`for ${map.tanks.length}`}
          isSelected={hash === selectedHash}
          isDisabled={map.tanks.length < (playerNames?.length ?? MIN_SEAT_COUNT)}
          onSelect={() => selectMap(map)}
        >
          <MapPicture map={map} />
        </BattlefieldCard>
      ))}
    </fieldset>
  );
}
