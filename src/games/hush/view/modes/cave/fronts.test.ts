import { expect, test } from 'vitest';
import { createDrawList } from '../../../../../engine/graphics/draw-list.ts';
import { createHallState, stepTicks } from '../../../testing/fixtures.ts';
import { RED, RUST } from '../../palette.ts';
import { drawFronts } from './fronts.ts';

/** Returns a state in which a front of `kind` has spread for two seconds. */
function createFrontState(kind) {
  const state = createHallState({ [kind]: [900, 400] });
  stepTicks(state, 1, { x: 16 });
  stepTicks(state, 180);
  return state;
}

/** Returns the coordinates of each contour segment, optionally only those of `color`. */
function drawContourSegments(state, { color, isMotionReduced = false } = {}) {
  const drawList = Object.assign(createDrawList(), { visibleBounds: { x: 0, y: 0, width: 1200, height: 800 } });
  drawFronts(drawList, state, 1, 1, isMotionReduced);
  return drawList.sceneLayer.commands
    .filter((command) => color === undefined || command.color === color)
    .map(({ startIndex, endIndex }) => drawList.coordinates.slice(startIndex, endIndex).join());
}

test('the front of a cave-in moves, and the contours behind the front are stationary', () => {
  const state = createFrontState('cavein');
  const [frontSegments, rubbleSegments] = [RED, RUST].map((color) => drawContourSegments(state, { color }));
  stepTicks(state, 7);
  expect(rubbleSegments.length).toBeGreaterThan(50);
  expect(drawContourSegments(state, { color: RUST })).toEqual(expect.arrayContaining(rubbleSegments));
  expect(drawContourSegments(state, { color: RED })).not.toEqual(frontSegments);
});

test.for([false, true])("with isMotionReduced %s, only full motion animates a flood's wobble", (isMotionReduced) => {
  const state = createFrontState('flood');
  // The flood has the same extent in both states.
  const laterState = { ...state, tick: state.tick + 7, channelTicks: state.channelTicks.map((tick) => tick + 7) };
  const [serializedContours, laterSerializedContours] = [state, laterState].map((drawnState) =>
    drawContourSegments(drawnState, { isMotionReduced }).join(),
  );
  expect(serializedContours === laterSerializedContours).toBe(isMotionReduced);
});
