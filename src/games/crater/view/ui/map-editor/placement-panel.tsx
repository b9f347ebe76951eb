import type { VNode } from 'preact';
import { NUDGE_DIRECTIONS, nudgePoint } from '../../../../../engine/editor/keyboard-nudge.ts';
import { GUIDANCE_IDS, SHIELD_IDS } from '../../../rules/items/catalog.ts';
import { capitalizeWord } from '../../labels.ts';
import type { MapContent } from '../../map-content.ts';
import { getPlacementName } from './map-checks.ts';
import { getPlacements, getRestingPoints, movePlacement, replacePlacement } from './placement-edits.ts';

const NUDGE_PX = 2;

interface PlacementPanelProps {
  map: MapContent;
  placementIndex: number;
  onCommit(map: MapContent): void;
  onRemove(): void;
}

/** The position and equipment of the selected tank or target. */
export function PlacementPanel({ map, placementIndex, onCommit, onRemove }: PlacementPanelProps): VNode {
  const placement = getPlacements(map)[placementIndex];
  const name = getPlacementName(map, placementIndex);
  const renderEquipmentField = (fieldName: 'shield' | 'guidance', itemIds: readonly string[]): VNode => {
    const { [fieldName]: selectedId = '', ...otherFields } = placement;
    const selectItem = (itemId: string): void =>
      onCommit(replacePlacement(map, placementIndex, { ...otherFields, ...(itemId && { [fieldName]: itemId }) }));
    return (
      <select
        aria-label={capitalizeWord(fieldName)}
        value={selectedId}
        onChange={({ currentTarget }) => selectItem(currentTarget.value)}
      >
        <option value="">{`No ${fieldName}`}</option>
        {itemIds.map((itemId) => (
          <option key={itemId} value={itemId}>
            {`${capitalizeWord(itemId)} ${fieldName}`}
          </option>
        ))}
      </select>
    );
  };
  return (
    <fieldset class="placement-panel" aria-label={name}>
      <b>{name}</b>
      {NUDGE_DIRECTIONS.filter(({ x }) => x !== 0).map((direction) => (
        <button
          key={direction.label}
          type="button"
          aria-label={`Move ${direction.label.toLowerCase()}`}
          onClick={() =>
            onCommit(
              movePlacement(
                map,
                placementIndex,
                nudgePoint(getRestingPoints(map)[placementIndex], direction, NUDGE_PX),
              ),
            )
          }
        >
          {direction.symbol}
        </button>
      ))}
      <button type="button" onClick={onRemove}>
        Remove
      </button>
      {renderEquipmentField('shield', SHIELD_IDS)}
      {placementIndex < map.tanks.length && renderEquipmentField('guidance', GUIDANCE_IDS)}
    </fieldset>
  );
}
