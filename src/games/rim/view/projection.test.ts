import { describe, expect, test } from 'vitest';
import { getDistance, isInsidePolygon } from '../../../core/math/geometry.ts';
import { ARCADE_WELLS, CLASSIC_WELLS } from '../rules/levels/wells.ts';
import { getLaneCenter, getLaneIndex } from '../rules/well-geometry.ts';
import { listLaneIndices, TEST_WELLS } from '../testing/wells.ts';
import { getFlipperEnds } from './draw/enemies.ts';
import { pickLaneByStick, pickPosition } from './lane-picking.ts';
import { createProjection, getScaleAtDepth, projectPoint, toLaneCoordinate } from './projection.ts';

const LANE_INDICES = Array.from({ length: 16 }, (_, laneIndex) => laneIndex);
const projectLane = (projection, laneCoordinate, scale = 1) => projectPoint(projection, laneCoordinate, scale);
const createPointMatcher = ({ x, y }) => expect.objectContaining({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

describe.each(CLASSIC_WELLS)('the $name well', (well) => {
  const projection = createProjection(well);
  const outline = well.corners.flatMap(({ x, y }) => [x, y]);

  test('has a pit at 15% scale, below its center', () => {
    well.corners.forEach(({ x, y }, cornerIndex) => {
      expect(projectLane(projection, cornerIndex, getScaleAtDepth(projection, 120))).toEqual(
        createPointMatcher({ x: 0.15 * x, y: 0.15 * y + well.pit.y }),
      );
    });
    expect(well.pit.y).toBeGreaterThan(0);
  });

  test('picks every position of every lane at any depth', () => {
    for (let position = 0; position < 112; position++) {
      for (const scale of [0.99, 0.6, 0.16, 0.05]) {
        expect(pickPosition(projection, projectLane(projection, toLaneCoordinate(position), scale)).position).toBe(
          position,
        );
      }
    }
  });

  test('picks every lane from outside the rim', () => {
    for (const laneIndex of LANE_INDICES) {
      const [startPoint, midpoint, endPoint] = [0, 0.5, 1].map((fraction) =>
        projectLane(projection, laneIndex + fraction),
      );
      const outsidePoint = {
        x: midpoint.x + (endPoint.y - startPoint.y) * 0.25,
        y: midpoint.y - (endPoint.x - startPoint.x) * 0.25,
      };
      expect(isInsidePolygon(outline, outsidePoint.x, outsidePoint.y)).toBe(false);
      expect(pickPosition(projection, outsidePoint).position).toBe(getLaneCenter(laneIndex));
    }
  });

  test('gives every lane a stick sector of at least 10 degrees, in both directions', () => {
    for (const direction of [1, -1]) {
      const degreesByLane = Array(16).fill(0);
      let laneIndex = 0;
      for (let angleDegrees = 0; angleDegrees < 720; angleDegrees++) {
        const angle = (direction * angleDegrees * Math.PI) / 180;
        laneIndex = pickLaneByStick(well, { x: Math.sin(angle), y: -Math.cos(angle) }, laneIndex);
        if (angleDegrees >= 360) degreesByLane[laneIndex]++;
      }
      expect(Math.min(...degreesByLane)).toBeGreaterThanOrEqual(10);
    }
  });

  test('rotates flippers continuously about each lane edge, inside the outline', () => {
    for (const laneIndex of LANE_INDICES) {
      let previousTip = projectLane(projection, laneIndex);
      for (let flipOffset = 0; flipOffset < 7; flipOffset += 0.125) {
        const { pivot, tip } = getFlipperEnds(projection, getLaneCenter(laneIndex) + flipOffset, 1);
        expect(pivot).toEqual(createPointMatcher(projectLane(projection, laneIndex + 1)));
        expect(getDistance(tip, previousTip)).toBeLessThan(12);
        if (flipOffset > 0)
          expect(isInsidePolygon(outline, 0.9 * pivot.x + 0.1 * tip.x, 0.9 * pivot.y + 0.1 * tip.y)).toBe(true);
        previousTip = tip;
      }
      expect(getDistance(previousTip, projectLane(projection, laneIndex + 2))).toBeLessThan(12);
    }
  });
});

describe('the figure-eight well', () => {
  const well = ARCADE_WELLS[15];
  const projection = createProjection(well);

  test('passes through the origin twice, and has one pit per lobe', () => {
    for (const cornerIndex of [0, 8]) {
      const [previousCorner, nextCorner] = [
        projectLane(projection, cornerIndex - 1),
        projectLane(projection, cornerIndex + 1),
      ];
      expect([projectLane(projection, cornerIndex), nextCorner]).toEqual([
        createPointMatcher({ x: 0, y: 0 }),
        createPointMatcher({ x: -previousCorner.x, y: -previousCorner.y }),
      ]);
    }
    expect(LANE_INDICES.map((laneIndex) => Math.round(projectLane(projection, laneIndex + 0.5, 0).x))).toEqual(
      LANE_INDICES.map((laneIndex) => (laneIndex < 8 ? 122 : -122)),
    );
  });

  test('maps each half of the stick to one lobe, from top to bottom', () => {
    const createStickVector = (angleSixteenths) => ({
      x: Math.sin((angleSixteenths * Math.PI) / 8),
      y: -Math.cos((angleSixteenths * Math.PI) / 8),
    });
    expect(
      LANE_INDICES.map((laneIndex) =>
        pickLaneByStick(well, createStickVector(laneIndex < 8 ? laneIndex + 0.5 : 7.5 - laneIndex), 4),
      ),
    ).toEqual(LANE_INDICES);
  });

  test('rotates flippers inside their lobe', () => {
    for (const laneIndex of LANE_INDICES) {
      for (const flipOffset of [1, 3, 4, 6]) {
        const { pivot, tip } = getFlipperEnds(projection, getLaneCenter(laneIndex) + flipOffset, 1);
        const { position, rimDistance } = pickPosition(projection, {
          x: (pivot.x + tip.x) / 2,
          y: (pivot.y + tip.y) / 2,
        });
        expect([position < 56, rimDistance]).toEqual([(laneIndex + Number(flipOffset > 3)) % 16 < 8, 0]);
      }
    }
  });
});

test.each(TEST_WELLS)(
  'every lane of $name can be picked from inside the well, from outside it and by stick',
  (well) => {
    const projection = createProjection(well);
    for (const laneIndex of listLaneIndices(well)) {
      for (const scale of [1.04, 0.99, 0.5, 0.16]) {
        expect(
          getLaneIndex(
            pickPosition(projection, projectPoint(projection, toLaneCoordinate(getLaneCenter(laneIndex)), scale))
              .position,
          ),
        ).toBe(laneIndex);
      }
    }
    const pickedLaneIndices = new Set();
    for (let angle = 0; angle < 7; angle += 0.05)
      pickedLaneIndices.add(pickLaneByStick(well, { x: Math.cos(angle), y: Math.sin(angle) }, 0));
    expect(pickedLaneIndices).toEqual(new Set(listLaneIndices(well)));
  },
);
