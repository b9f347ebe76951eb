import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { RecordReader } from '../../../../../engine/editor/creation-kind.ts';
import { MAX_MAP_EDIT_COUNT } from '../../../rules/maps/map-schema.ts';
import { getPuzzleRecordName, type MapContent } from '../../map-content.ts';
import { findBlockingError, isMapFair } from './map-checks.ts';

/** Debounce delay for `isMapFair`, which simulates a shot for each pair of tanks. */
const FAIRNESS_CHECK_DELAY_MS = 500;

/** Shows whether `map` can be played and shared. */
export function MapStatus({ map, records }: { map: MapContent; records: RecordReader }): VNode {
  const errorMessage = useMemo(() => findBlockingError(map), [map]);
  const [isFair, setIsFair] = useState(true);
  useEffect(() => {
    if (errorMessage || map.mode !== 'war') return;
    const timerId = setTimeout(() => setIsFair(isMapFair(map)), FAIRNESS_CHECK_DELAY_MS);
    return () => clearTimeout(timerId);
  }, [map]);

  const getStatus = (): [className: string, message: string] => {
    if (errorMessage) return ['warning', errorMessage];
    if (map.mode === 'war')
      return isFair
        ? ['ready', `Ready for up to ${map.tanks.length} tanks. Pick it in Set up the game, here or online.`]
        : ['', 'Playable, but some tanks cannot reach each other with a Pebble.'];
    const starCount = records.getRecord(getPuzzleRecordName(map));
    return starCount > 0
      ? ['ready', `Solved ${'★'.repeat(starCount)} You can share it. After a change, solve it again.`]
      : ['', 'Solve it in Test, and you can share it.'];
  };
  const [className, message] = getStatus();
  return (
    <p class={`map-status ${className}`} role="status">
      {message}
      {map.edits.length >= MAX_MAP_EDIT_COUNT && (
        <span class="warning">{` All ${MAX_MAP_EDIT_COUNT} circles of Dig and Dirt are used. Erase some.`}</span>
      )}
    </p>
  );
}
