import { readDebugValue } from './browser.ts';

export async function readClawLaneIndex(page) {
  return Math.floor((await readDebugValue(page, 'state.claws[0].position')) / 7);
}

/** Returns the screen point `radiusPx` from the center, in the direction of `laneIndex` of the circle well. */
export function getLaneScreenPoint(page, laneIndex, radiusPx) {
  const { width, height } = page.viewportSize();
  const angle = ((laneIndex + 0.5) * Math.PI) / 8;
  return [width / 2 + radiusPx * Math.sin(angle), height / 2 - radiusPx * Math.cos(angle)];
}
