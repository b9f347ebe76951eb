// Estimates from a coarse grid of rendered pixels how close the output is to the flash thresholds of WCAG 2.3.1.

/** The grid on which to sample the frame that is shown at `timeMs`. */
export interface SampleRequest {
  columnCount: number;
  rowCount: number;
  timeMs: number;
}

/** `pixels` are RGBA bytes. They are point samples: averaging would hide thin lines. */
export interface FrameSamples extends SampleRequest {
  pixels: Uint8ClampedArray;
}

/** The side of the square blocks in which samples are summed. Must divide `columnCount` and `rowCount`. */
export const BLOCK_SAMPLES = 4;
/** A 10° visual field, which is 341×256 pixels of a 1024×768 screen. */
const FIELD_BLOCK_COUNTS = { columnCount: 5, rowCount: 4 };
const LUMINANCE_THRESHOLD = 0.1;
const RED_THRESHOLD = 20 / 320;
const SATURATED_RED_RATIO = 0.8;
const WINDOW_MS = 1000;
/** A sample stops counting this long after its last transition. */
const RECENT_WINDOW_MS = 180;
/** A sample's weight by its transition count in `WINDOW_MS`. Seven are a violation, so the weight rises earlier. */
const WEIGHTS_BY_TRANSITION_COUNT = [0, 0, 0, 0, 0.15, 0.5, 0.9, 1];
/** A sample strobes from its fifth transition in `WINDOW_MS`, or its fourth in `RECENT_WINDOW_MS`. */
const STROBE_TRANSITION_COUNT = 5;
const HISTORY_LENGTH = WEIGHTS_BY_TRANSITION_COUNT.length - 1;

const SRGB_TO_LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

/** The transitions of one quantity, per sample. */
interface ChannelTracker {
  threshold: number;
  /** The peak or trough that the next transition is measured from. */
  extremes: Float32Array;
  directions: Int8Array;
  /** The times of each sample's last `HISTORY_LENGTH` transitions, newest first. */
  timesMs: Float32Array;
}

export interface FlashDetector {
  sampleCount: number;
  previousPixels: Int32Array;
  luminanceChannel: ChannelTracker;
  redChannel: ChannelTracker;
  /** Per sample, the weight at the last transition, and the expiry time of that weight. */
  weights: Float32Array;
  expiryTimesMs: Float32Array;
  blockWeights: Float32Array;
  /** Per block, the number of samples that have a transition in the current frame, and that strobe in it. */
  blockTransitionCounts: Float32Array;
  blockStrobeCounts: Float32Array;
}

/** Each is the maximum over all 10° fields. */
export interface FlashFractions {
  /** The weighted fraction that flashes, in phase or not. */
  flickerFraction: number;
  /** The area fractions that have a transition, and that strobe, in the current frame. */
  transitionFraction: number;
  strobeFraction: number;
}

export function createFlashDetector(sampleCount: number): FlashDetector {
  const createChannelTracker = (threshold: number): ChannelTracker => ({
    threshold,
    extremes: new Float32Array(sampleCount),
    directions: new Int8Array(sampleCount),
    timesMs: new Float32Array(sampleCount * HISTORY_LENGTH).fill(-WINDOW_MS),
  });
  return {
    sampleCount,
    previousPixels: new Int32Array(sampleCount),
    luminanceChannel: createChannelTracker(LUMINANCE_THRESHOLD),
    redChannel: createChannelTracker(RED_THRESHOLD),
    weights: new Float32Array(sampleCount),
    expiryTimesMs: new Float32Array(sampleCount),
    blockWeights: new Float32Array(sampleCount / BLOCK_SAMPLES ** 2),
    blockTransitionCounts: new Float32Array(sampleCount / BLOCK_SAMPLES ** 2),
    blockStrobeCounts: new Float32Array(sampleCount / BLOCK_SAMPLES ** 2),
  };
}

export function detectFlashes(detector: FlashDetector, samples: FrameSamples): FlashFractions {
  const { previousPixels, weights, expiryTimesMs, blockWeights, blockTransitionCounts, blockStrobeCounts } = detector;
  const { columnCount, rowCount, timeMs, pixels } = samples;
  const packedPixels = new Int32Array(pixels.buffer, pixels.byteOffset, columnCount * rowCount);
  const blockColumnCount = columnCount / BLOCK_SAMPLES;
  const blockRowCount = rowCount / BLOCK_SAMPLES;
  blockWeights.fill(0);
  blockTransitionCounts.fill(0);
  blockStrobeCounts.fill(0);
  for (let rowIndex = 0, sampleIndex = 0; rowIndex < rowCount; rowIndex++) {
    const firstBlockIndex = Math.floor(rowIndex / BLOCK_SAMPLES) * blockColumnCount;
    for (let columnIndex = 0; columnIndex < columnCount; columnIndex++, sampleIndex++) {
      // The two low bits of each channel are dither.
      if ((packedPixels[sampleIndex] ^ previousPixels[sampleIndex]) & 0xfcfcfc) {
        previousPixels[sampleIndex] = packedPixels[sampleIndex];
        updateSample(detector, samples, sampleIndex, firstBlockIndex + Math.floor(columnIndex / BLOCK_SAMPLES));
      }
      if (expiryTimesMs[sampleIndex] > timeMs)
        blockWeights[firstBlockIndex + Math.floor(columnIndex / BLOCK_SAMPLES)] += weights[sampleIndex];
    }
  }
  return {
    flickerFraction: findMaxFieldFraction(blockWeights, blockColumnCount, blockRowCount),
    transitionFraction: findMaxFieldFraction(blockTransitionCounts, blockColumnCount, blockRowCount),
    strobeFraction: findMaxFieldFraction(blockStrobeCounts, blockColumnCount, blockRowCount),
  };
}

function updateSample(
  detector: FlashDetector,
  { pixels, timeMs }: FrameSamples,
  sampleIndex: number,
  blockIndex: number,
): void {
  const { luminanceChannel, redChannel, weights, expiryTimesMs } = detector;
  const linearRed = SRGB_TO_LINEAR[pixels[4 * sampleIndex]];
  const linearGreen = SRGB_TO_LINEAR[pixels[4 * sampleIndex + 1]];
  const linearBlue = SRGB_TO_LINEAR[pixels[4 * sampleIndex + 2]];
  const hasLuminanceTransition = trackChannelValue(
    luminanceChannel,
    sampleIndex,
    0.2126 * linearRed + 0.7152 * linearGreen + 0.0722 * linearBlue,
  );
  const hasRedTransition = trackChannelValue(
    redChannel,
    sampleIndex,
    linearRed >= SATURATED_RED_RATIO * (linearRed + linearGreen + linearBlue)
      ? linearRed - linearGreen - linearBlue
      : 0,
  );
  if (!hasLuminanceTransition && !hasRedTransition) return;
  const transitionCount = Math.max(
    hasLuminanceTransition ? recordTransition(luminanceChannel, sampleIndex, timeMs) : 0,
    hasRedTransition ? recordTransition(redChannel, sampleIndex, timeMs) : 0,
  );
  weights[sampleIndex] = Math.max(
    WEIGHTS_BY_TRANSITION_COUNT[transitionCount],
    expiryTimesMs[sampleIndex] > timeMs ? weights[sampleIndex] : 0,
  );
  expiryTimesMs[sampleIndex] = timeMs + RECENT_WINDOW_MS;
  const { timesMs } = hasLuminanceTransition ? luminanceChannel : redChannel;
  detector.blockTransitionCounts[blockIndex]++;
  if (
    transitionCount >= STROBE_TRANSITION_COUNT ||
    timesMs[sampleIndex * HISTORY_LENGTH + STROBE_TRANSITION_COUNT - 2] > timeMs - RECENT_WINDOW_MS
  )
    detector.blockStrobeCounts[blockIndex]++;
}

/** Returns whether `channelValue` reverses the direction of sample `sampleIndex` by at least `threshold`. */
function trackChannelValue(
  { threshold, extremes, directions }: ChannelTracker,
  sampleIndex: number,
  channelValue: number,
): boolean {
  const valueDelta = channelValue - extremes[sampleIndex];
  const isContinuing = valueDelta * directions[sampleIndex] > 0;
  if (!isContinuing && Math.abs(valueDelta) < threshold) return false;
  extremes[sampleIndex] = channelValue;
  directions[sampleIndex] = valueDelta > 0 ? 1 : -1;
  return !isContinuing;
}

/** Returns the number of transitions of sample `sampleIndex` within `WINDOW_MS`, up to `HISTORY_LENGTH`. */
function recordTransition({ timesMs }: ChannelTracker, sampleIndex: number, timeMs: number): number {
  const startIndex = sampleIndex * HISTORY_LENGTH;
  let transitionCount = 1;
  for (let i = startIndex + HISTORY_LENGTH - 1; i > startIndex; i--) {
    timesMs[i] = timesMs[i - 1];
    if (timesMs[i] > timeMs - WINDOW_MS) transitionCount++;
  }
  timesMs[startIndex] = timeMs;
  return transitionCount;
}

/** A grid smaller than a field counts as a whole field, because its neighbours on the page may flash too. */
function findMaxFieldFraction(blockWeights: Float32Array, columnCount: number, rowCount: number): number {
  const fieldColumnCount = Math.min(FIELD_BLOCK_COUNTS.columnCount, columnCount);
  const fieldRowCount = Math.min(FIELD_BLOCK_COUNTS.rowCount, rowCount);
  let maxWeightSum = 0;
  for (let topRowIndex = 0; topRowIndex + fieldRowCount <= rowCount; topRowIndex++) {
    for (let columnIndex = 0, weightSum = 0; columnIndex < columnCount; columnIndex++) {
      for (
        let blockIndex = topRowIndex * columnCount + columnIndex;
        blockIndex < (topRowIndex + fieldRowCount) * columnCount;
        blockIndex += columnCount
      )
        weightSum +=
          blockWeights[blockIndex] - (columnIndex < fieldColumnCount ? 0 : blockWeights[blockIndex - fieldColumnCount]);
      if (weightSum > maxWeightSum) maxWeightSum = weightSum;
    }
  }
  return maxWeightSum / (fieldColumnCount * fieldRowCount * BLOCK_SAMPLES ** 2);
}
