import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PageProps } from '../../../../../engine/game-extensions.ts';
import { toCssColor } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { CHARACTER_IDS } from '../../../rules/ai/characters.ts';
import { MISSIONS } from '../../../rules/levels/missions/index.ts';
import type { MissionUnit } from '../../../rules/levels/missions/mission-definition.ts';
import { findPlacementY } from '../../../rules/maps/load-map.ts';
import { getMissionMap } from '../../../rules/modes/missions/load-mission.ts';
import type { CraterOptions } from '../../../rules/options.ts';
import type { TerrainId } from '../../../rules/terrain/generation.ts';
import type { Ground } from '../../../rules/terrain/ground.ts';
import { createPose, drawTank } from '../../draw/tank-sprite.ts';
import { capitalizeWord } from '../../labels.ts';
import { GOAL_NAMES, getSpeaker, MISSION_SCRIPTS } from '../../modes/missions/script.ts';
import { drawStructure } from '../../modes/missions/structures.ts';
import { TANK_STYLES, WORLD_THEMES } from '../../palette.ts';
import { getStoredStarCount } from '../../progress.ts';
import { getUnitStyleIndex } from '../../tank-styles.ts';
import { MapPicture } from '../map-picture/map-picture.tsx';
import { TankPortrait } from '../setup/tank-portrait.tsx';
import { LevelTile, StarTotal } from './level-tile.tsx';

const MISSION_INDICES_BY_WORLD = Map.groupBy(MISSIONS.keys(), (missionIndex) => MISSIONS[missionIndex].map.terrain);
const THUMBNAIL_TANK_SCALE = 1.8;

function getStyleIndex({ rival, isFriendly = false }: MissionUnit): number {
  return getUnitStyleIndex(rival ? CHARACTER_IDS.indexOf(rival) : -1, isFriendly);
}

function drawUnit(drawList: DrawList, ground: Ground, unit: MissionUnit): void {
  const pose = createPose({ x: unit.x, y: findPlacementY(ground, unit), angle: 135, health: unit.health });
  if (unit.body === 'tank') drawTank(drawList, pose, getStyleIndex(unit), THUMBNAIL_TANK_SCALE);
  else drawStructure(drawList, unit.body, pose, TANK_STYLES[getStyleIndex(unit)].color);
}

function MissionPicture({ missionIndex }: { missionIndex: number }): VNode {
  const { map: mapDefinition, units } = MISSIONS[missionIndex];
  const map = useMemo(() => ({ ...getMissionMap(missionIndex + 1), tanks: mapDefinition.tanks, targets: [] }), []);
  const drawUnits = (drawList: DrawList, ground: Ground): void => {
    for (const unit of units) drawUnit(drawList, ground, unit);
  };
  return <MapPicture map={map} drawForeground={drawUnits} />;
}

function WorldSection({
  terrain,
  missionIndices,
  storage,
  startRun,
}: PageProps<CraterOptions> & { terrain: TerrainId; missionIndices: number[] }): VNode {
  const fortressMissionIndex = missionIndices[missionIndices.length - 1];
  const { rivalId, tankIndex } = getSpeaker(MISSIONS[fortressMissionIndex]);
  const styleIndex = getStyleIndex(MISSIONS[fortressMissionIndex].units[tankIndex - 1]);
  const isWorldCompleted = getStoredStarCount(storage, 'missions', fortressMissionIndex + 1) > 0;
  return (
    <section style={{ '--rival-color': toCssColor(TANK_STYLES[styleIndex].color) }}>
      <header>
        <TankPortrait tankIndex={styleIndex} />
        <h3>{WORLD_THEMES[terrain].name}</h3>
        <small>{`${isWorldCompleted ? 'Freed from' : 'Held by'} ${capitalizeWord(rivalId)}`}</small>
      </header>
      <div class="level-route">
        {missionIndices.map((missionIndex) => (
          <LevelTile
            key={missionIndex}
            storage={storage}
            startRun={startRun}
            mode="missions"
            levelNumber={missionIndex + 1}
            name={MISSION_SCRIPTS[missionIndex][0]}
            caption={GOAL_NAMES[MISSIONS[missionIndex].goal]}
          >
            <MissionPicture missionIndex={missionIndex} />
          </LevelTile>
        ))}
      </div>
    </section>
  );
}

export function MissionMapPage(props: PageProps<CraterOptions>): VNode {
  return (
    <div class="crater-levels">
      <StarTotal storage={props.storage} mode="missions" />
      {[...MISSION_INDICES_BY_WORLD].map(([terrain, missionIndices]) => (
        <WorldSection key={terrain} {...props} terrain={terrain} missionIndices={missionIndices} />
      ))}
    </div>
  );
}
