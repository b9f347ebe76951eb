// WCAG 2.3.1 allows at most three general and three red flashes in any second, unless they cover at most 25% of any 10°
// visual field. Input frames are 4:3 at 60 Hz, and represent a 1024×768 screen.

export const MAX_FLASHING_FRACTION = 0.25;
/** One pixel is sampled per 4×4 cell. Averaging the cell would count a 1 px line as 4 px wide. */
const COLUMN_COUNT = 256;
const ROW_COUNT = 192;
const CELL_COUNT = COLUMN_COUNT * ROW_COUNT;
/** The 10° field is 341×256 pixels. */
const FIELD_COLUMN_COUNT = 85;
const FIELD_ROW_COUNT = 64;
const FRAMES_PER_SECOND = 60;
/** A flash is two opposing transitions, so seven transitions exceed three flashes. */
const VIOLATION_TRANSITION_COUNT = 7;
/** Flashing cells are summed only if they changed, in either direction, within this many frames. */
const SYNCHRONOUS_WINDOW_FRAMES = 2;
/** Half a cycle of 3 Hz. */
const FLICKER_WINDOW_FRAMES = 10;
const LUMINANCE_THRESHOLD = 0.1;
const MAX_DARK_LUMINANCE = 0.8;
const RED_THRESHOLD = 20 / 320;
const SATURATED_RED_RATIO = 0.8;

const SRGB_TO_LINEAR = Float32Array.from({ length: 256 }, (_, byte) => {
  const level = byte / 255;
  return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
});

/** The maximum fraction (0 to 1) of any 10° field that exceeded the flash rate in any frame. */
export interface FlashMeasurement {
  generalFraction: number;
  redFraction: number;
  /** General or red flashes, including pixels that flash out of phase, as under many moving lines. */
  flickerFraction: number;
}

export interface FlashMeter {
  measurement: FlashMeasurement;
  /** `image.width` must be a multiple of 256. */
  addFrame(image: { width: number; data: ArrayLike<number> }): void;
}

export function createFlashMeter(): FlashMeter {
  const luminanceCounter = createTransitionCounter(LUMINANCE_THRESHOLD);
  const redCounter = createTransitionCounter(RED_THRESHOLD);
  const measurement = { generalFraction: 0, redFraction: 0, flickerFraction: 0 };
  let frameIndex = 0;
  return {
    measurement,
    addFrame({ width, data }) {
      const cellSizePx = width / COLUMN_COUNT;
      for (let cellIndex = 0; cellIndex < CELL_COUNT; cellIndex++) {
        const columnIndex = cellIndex % COLUMN_COUNT;
        const rowIndex = Math.floor(cellIndex / COLUMN_COUNT);
        // Sample positions are staggered, so that no vertical or horizontal line is missed.
        const offset =
          4 *
          ((rowIndex * cellSizePx + (columnIndex % cellSizePx)) * width +
            columnIndex * cellSizePx +
            (rowIndex % cellSizePx));
        const linearRed = SRGB_TO_LINEAR[data[offset]];
        const linearGreen = SRGB_TO_LINEAR[data[offset + 1]];
        const linearBlue = SRGB_TO_LINEAR[data[offset + 2]];
        const luminance = 0.2126 * linearRed + 0.7152 * linearGreen + 0.0722 * linearBlue;
        luminanceCounter.addSample(cellIndex, frameIndex, luminance, luminance < MAX_DARK_LUMINANCE);
        redCounter.addSample(
          cellIndex,
          frameIndex,
          Math.max(0, linearRed - linearGreen - linearBlue),
          linearRed > 0 && linearRed >= SATURATED_RED_RATIO * (linearRed + linearGreen + linearBlue),
        );
      }
      measurement.generalFraction = Math.max(
        measurement.generalFraction,
        computeMaxFlashingFraction(luminanceCounter, frameIndex, SYNCHRONOUS_WINDOW_FRAMES),
      );
      measurement.redFraction = Math.max(
        measurement.redFraction,
        computeMaxFlashingFraction(redCounter, frameIndex, SYNCHRONOUS_WINDOW_FRAMES),
      );
      for (const counter of [luminanceCounter, redCounter])
        measurement.flickerFraction = Math.max(
          measurement.flickerFraction,
          computeMaxFlashingFraction(counter, frameIndex, FLICKER_WINDOW_FRAMES),
        );
      frameIndex++;
    },
  };
}

interface TransitionCounter {
  /** Per cell, the first frame in which it no longer exceeds the flash rate. */
  violationEndFrames: Int32Array;
  /** Per cell, the last frame in which a transition started or continued. */
  lastChangeFrames: Int32Array;
  /** A transition counts if `isQualifying` is true for its start or end sample. */
  addSample(cellIndex: number, frameIndex: number, level: number, isQualifying: boolean): void;
}

/** Counts each cell's opposing peak-to-trough transitions of at least `threshold`, regardless of their duration. */
function createTransitionCounter(threshold: number): TransitionCounter {
  // With 32-bit floats, a constant cell would differ from its stored extreme and count as changing.
  const extremeLevels = new Float64Array(CELL_COUNT);
  const extremeQualifyingFlags = new Uint8Array(CELL_COUNT);
  const directions = new Int8Array(CELL_COUNT);
  const transitionCounts = new Int32Array(CELL_COUNT);
  const transitionFrames = new Int32Array(CELL_COUNT * VIOLATION_TRANSITION_COUNT).fill(-FRAMES_PER_SECOND);
  const violationEndFrames = new Int32Array(CELL_COUNT);
  const lastChangeFrames = new Int32Array(CELL_COUNT);
  return {
    violationEndFrames,
    lastChangeFrames,
    addSample(cellIndex, frameIndex, level, isQualifying) {
      const levelDelta = level - extremeLevels[cellIndex];
      if (frameIndex > 0 && levelDelta * directions[cellIndex] <= 0) {
        if (Math.abs(levelDelta) < threshold || !(isQualifying || extremeQualifyingFlags[cellIndex])) return;
        directions[cellIndex] = Math.sign(levelDelta);
        const ringOffset = cellIndex * VIOLATION_TRANSITION_COUNT;
        transitionFrames[ringOffset + (transitionCounts[cellIndex]++ % VIOLATION_TRANSITION_COUNT)] = frameIndex;
        const oldestFrameIndex =
          transitionFrames[ringOffset + (transitionCounts[cellIndex] % VIOLATION_TRANSITION_COUNT)];
        violationEndFrames[cellIndex] = oldestFrameIndex + FRAMES_PER_SECOND;
      }
      lastChangeFrames[cellIndex] = frameIndex;
      extremeLevels[cellIndex] = level;
      extremeQualifyingFlags[cellIndex] = Number(isQualifying);
    },
  };
}

const TABLE_STRIDE = COLUMN_COUNT + 1;
const summedAreaTable = new Int32Array(TABLE_STRIDE * (ROW_COUNT + 1));

/** Evaluates every position of the 10° field with a summed-area table. */
function computeMaxFlashingFraction(
  { violationEndFrames, lastChangeFrames }: TransitionCounter,
  frameIndex: number,
  windowFrames: number,
): number {
  let maxFlashingCellCount = 0;
  for (let y = 1; y <= ROW_COUNT; y++) {
    for (let x = 1, rowSum = 0; x <= COLUMN_COUNT; x++) {
      const offset = y * TABLE_STRIDE + x;
      const cellIndex = (y - 1) * COLUMN_COUNT + x - 1;
      if (violationEndFrames[cellIndex] > frameIndex && frameIndex - lastChangeFrames[cellIndex] < windowFrames)
        rowSum++;
      summedAreaTable[offset] = summedAreaTable[offset - TABLE_STRIDE] + rowSum;
      if (x < FIELD_COLUMN_COUNT || y < FIELD_ROW_COUNT) continue;
      const topOffset = offset - FIELD_ROW_COUNT * TABLE_STRIDE;
      maxFlashingCellCount = Math.max(
        maxFlashingCellCount,
        summedAreaTable[offset] -
          summedAreaTable[offset - FIELD_COLUMN_COUNT] -
          summedAreaTable[topOffset] +
          summedAreaTable[topOffset - FIELD_COLUMN_COUNT],
      );
    }
  }
  return maxFlashingCellCount / (FIELD_COLUMN_COUNT * FIELD_ROW_COUNT);
}
