const MAX_FAN_ORIGIN_COUNT = 12;
/** The winding of a triangle smaller than this fraction of its polygon is ignored. */
const DEGENERATE_AREA_FRACTION = 1e-4;

/** Returns twice the area of the polygon in `coordinates[startIndex..endIndex)`; positive if clockwise on screen. */
export function getSignedArea(coordinates: Float32Array, startIndex: number, endIndex: number): number {
  let signedArea = 0;
  for (let coordinateIndex = startIndex + 2; coordinateIndex < endIndex - 2; coordinateIndex += 2)
    signedArea += getTriangleArea(coordinates, startIndex, coordinateIndex, coordinateIndex + 2);
  return signedArea;
}

/**
 * Returns the index of a vertex from which a triangle fan covers the polygon, or -1 if none of the first
 * `MAX_FAN_ORIGIN_COUNT` does. `signedArea` is the polygon's `getSignedArea`.
 */
export function findFanOrigin(
  coordinates: Float32Array,
  startIndex: number,
  endIndex: number,
  signedArea: number,
): number {
  for (
    let originIndex = startIndex;
    originIndex < endIndex && originIndex < startIndex + 2 * MAX_FAN_ORIGIN_COUNT;
    originIndex += 2
  ) {
    let coordinateIndex = startIndex;
    for (
      let previousIndex = endIndex - 2;
      coordinateIndex < endIndex;
      previousIndex = coordinateIndex, coordinateIndex += 2
    ) {
      if (
        getTriangleArea(coordinates, originIndex, previousIndex, coordinateIndex) / signedArea <
        -DEGENERATE_AREA_FRACTION
      )
        break;
    }
    if (coordinateIndex === endIndex) return (originIndex - startIndex) / 2;
  }
  return -1;
}

function getTriangleArea(
  coordinates: Float32Array,
  firstIndex: number,
  secondIndex: number,
  thirdIndex: number,
): number {
  const x = coordinates[firstIndex];
  const y = coordinates[firstIndex + 1];
  return (
    (coordinates[secondIndex] - x) * (coordinates[thirdIndex + 1] - y) -
    (coordinates[secondIndex + 1] - y) * (coordinates[thirdIndex] - x)
  );
}
