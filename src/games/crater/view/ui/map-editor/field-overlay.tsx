import type { VNode } from 'preact';
import type { Point } from '../../../../../core/math/geometry.ts';
import { NO_INDEX } from '../../../rules/state.ts';
import { TERRAINS } from '../../../rules/terrain/generation.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, TANK_HEIGHT } from '../../../rules/tuning.ts';
import { FIELD_BOUNDS } from '../../layout.ts';
import type { MapContent } from '../../map-content.ts';
import { findDropPoint, findPlacementIndex, getRestingPoints } from './placement-edits.ts';
import { type MapTool, SURFACE_RADIUS_FACTOR } from './tools.ts';

export const MIN_HIT_RADIUS_PX = 16;
const RING_RADIUS_PX = 21;
const WIND_ARROW_Y = FIELD_BOUNDS.y + 14;

interface FieldOverlayProps {
  map: MapContent;
  tool: MapTool;
  brushRadiusPx: number;
  cursorPoint: Point | null;
  selectedIndex: number;
}

function PlacementRing({ point, className }: { point: Point; className: string }): VNode {
  return <circle class={className} cx={point.x} cy={point.y - TANK_HEIGHT * 0.75} r={RING_RADIUS_PX} />;
}

function ToolCursor({ map, tool, brushRadiusPx, point }: FieldOverlayProps & { point: Point }): VNode {
  const { x, y } = point;
  if (tool.cursorShape === 'circle') return <circle class="brush" cx={x} cy={y} r={brushRadiusPx} />;
  const surfaceRadiusPx = brushRadiusPx * SURFACE_RADIUS_FACTOR;
  if (tool.cursorShape === 'surface')
    return <path d={`M${x - surfaceRadiusPx} ${y - 5}v10m0-5h${2 * surfaceRadiusPx}m0-5v10`} />;
  const hitIndex = findPlacementIndex(map, point, MIN_HIT_RADIUS_PX);
  if (hitIndex !== NO_INDEX) return <PlacementRing point={getRestingPoints(map)[hitIndex]} className="brush" />;
  const dropPoint = findDropPoint(map, point);
  return <path class="dashed" d={`M${x} ${y}L${dropPoint.x} ${dropPoint.y}m-11 0v-8h5v-6h12v6h5v8z`} />;
}

/** Renders the editor overlay as SVG elements in world coordinates. */
export function FieldOverlay(props: FieldOverlayProps): VNode {
  const { map, cursorPoint, selectedIndex } = props;
  const restingPoints = getRestingPoints(map);
  const wind = TERRAINS[map.terrain].isAirless ? 0 : map.wind;
  const arrowheadOffsetPx = 5 * Math.sign(wind);
  const getLabel = (placementIndex: number): string => {
    if (map.mode === 'war') return String(placementIndex + 1);
    return placementIndex < map.tanks.length ? 'You' : 'Target';
  };
  return (
    <>
      {wind !== 0 && (
        <path
          d={`M${(FIELD_WIDTH - wind) / 2} ${WIND_ARROW_Y}h${wind}m${-arrowheadOffsetPx} -4l${arrowheadOffsetPx} 4l${-arrowheadOffsetPx} 4`}
        />
      )}
      {restingPoints.map(({ x, y }, placementIndex) => (
        <text key={placementIndex} x={x} y={y + 24 > FIELD_HEIGHT ? y - 34 : y + 22}>
          {getLabel(placementIndex)}
        </text>
      ))}
      {restingPoints[selectedIndex] && <PlacementRing point={restingPoints[selectedIndex]} className="selection" />}
      {cursorPoint && <ToolCursor {...props} point={cursorPoint} />}
      {cursorPoint && <path d={`M${cursorPoint.x - 4} ${cursorPoint.y}h8m-4-4v8`} />}
    </>
  );
}
