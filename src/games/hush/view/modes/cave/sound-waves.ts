import { lerp } from '../../../../../core/math/geometry.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawLight, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { CaveState, SoundWave } from '../../../rules/state.ts';
import { RAY_PX_PER_TICK, WAVE_LIFETIME_TICKS } from '../../../rules/tuning.ts';
import { drawStrokes, drawStrokeTips, LINE_STYLES } from '../../draw/line-styles.ts';
import { drawBandSpikes, drawBandSurfaces } from '../../draw/wall-hits.ts';
import { RED, SEAT_COLORS } from '../../palette.ts';
import { type Acoustics, getAcoustics } from './acoustics.ts';
import { type EchoTrace, getEchoTrace } from './echo-trace.ts';

const MAX_TRAIL_PX = 170;
const TRAIL_RANGE_FRACTION = 0.75;
/** The bright head's maximum fraction of a trail. */
const MAX_HEAD_FRACTION = 0.5;
/** The time over which wall hits fade out after the wave has reached its range. */
const FADE_TICKS = 100;
const HIGHLIGHT_DECAY_PX = 70;
/** The alpha of attenuated rays at an `effectIntensity` of 0. White at this alpha is below the flash threshold. */
const MIN_RAY_ALPHA = 0.3;
/** The fraction of a ray's bright head that remains at an `effectIntensity` of 0. */
const MIN_HEAD_SCALE = 0.3;
/** Distinguishes a sneaking step, which is inaudible to monsters, from a normal step. */
const TIPTOE_ALPHA = 0.55;
/** The ray alpha of every clap except the latest, so that repeated claps do not flash. */
const SUPERSEDED_CLAP_ALPHA = 0.3;
const MIN_ALPHA = 0.04;

/** A part of each ray's trail, from `start` to `end` as fractions of its length behind the wavefront. */
interface TrailBand {
  rayKind: 'primary' | 'secondary';
  /** `head` is the end of the bright head, whose length varies. */
  start: number | 'head';
  end: number | 'head';
  brightness: number;
  width: number;
  glow: number;
}

const TRAIL_BANDS: TrailBand[] = [
  { rayKind: 'secondary', start: 0, end: 0.4, brightness: 0.26, width: 1, glow: 0 },
  { rayKind: 'primary', start: 0.7, end: 1, brightness: 0.28, width: 1, glow: 0 },
  { rayKind: 'primary', start: 'head', end: 0.7, brightness: 0.44, width: 1, glow: 0 },
  { rayKind: 'primary', start: 0, end: 'head', brightness: 1, width: 1.8, glow: 0.6 },
];

/** Draws the rays and wall hits of each visible sound wave, at `interpolationAlpha` ticks after `state.tick`. */
export function drawSoundWaves(drawList: DrawList, state: CaveState, interpolationAlpha: number, alpha: number): void {
  const bounds = drawList.visibleBounds;
  const acoustics = getAcoustics(state);
  const latestClap = state.soundWaves.findLast(({ noise }) => noise === 'clap');
  for (const wave of state.soundWaves) {
    const { x, y, rangePx } = wave;
    const ageTicks = state.tick - wave.tick + interpolationAlpha;
    const lifetimeTicks = Math.min(WAVE_LIFETIME_TICKS[wave.owner], FADE_TICKS + rangePx / RAY_PX_PER_TICK);
    const offscreenPx = Math.max(bounds.x - x, x - bounds.x - bounds.width, bounds.y - y, y - bounds.y - bounds.height);
    const frontPx = Math.min(RAY_PX_PER_TICK, rangePx / 36) * ageTicks;
    const lifetimeAlpha = alpha * Math.min(1, (lifetimeTicks - ageTicks) / FADE_TICKS);
    if (lifetimeAlpha < MIN_ALPHA || offscreenPx > rangePx) continue;
    const trace = getEchoTrace(state, wave);
    const headScale = trace.fixedStyle ? trace.openness : lerp(MIN_HEAD_SCALE, 1, drawList.effectIntensity);
    drawWallHits(drawList, wave, trace, acoustics, frontPx, lifetimeAlpha);
    const isSuperseded = wave.noise === 'clap' && latestClap !== undefined && latestClap.tick > wave.tick;
    const overlapAlpha = isSuperseded ? SUPERSEDED_CLAP_ALPHA : 1;
    // A front has its own contours, so its rays can fade without hiding the threat.
    const isAttenuated = wave.owner === 'player' || wave.noise === 'rumble' || wave.noise === 'rush';
    const rayAlpha = isAttenuated ? alpha * overlapAlpha * lerp(MIN_RAY_ALPHA, 1, drawList.effectIntensity) : alpha;
    drawRayTrails(
      drawList,
      wave,
      trace,
      acoustics,
      frontPx,
      headScale,
      wave.noise === 'tiptoe' ? TIPTOE_ALPHA * rayAlpha : rayAlpha,
    );
  }
}

function drawWallHits(
  drawList: DrawList,
  { rangePx }: SoundWave,
  { fixedStyle, layers }: EchoTrace,
  { wallColor }: Acoustics,
  frontPx: number,
  alpha: number,
): void {
  for (const { style, wallHitBands } of layers) {
    const isPlain = style === LINE_STYLES.plain;
    const color = isPlain ? wallColor : style.color;
    const layerAlpha = alpha * (fixedStyle ? 0.45 : style.color === RED ? 0.55 : 1);
    for (const band of wallHitBands) {
      const hitDistancePx = band.hits[0];
      if (hitDistancePx > frontPx) break;
      const highlightFraction = Math.exp((hitDistancePx - frontPx) / HIGHLIGHT_DECAY_PX);
      const bandAlpha = layerAlpha * (1 - 0.5 * (hitDistancePx / rangePx) ** 2);
      setStyle(drawList, color, bandAlpha * (0.65 + 0.35 * highlightFraction), 1, 0.4 + 1.1 * highlightFraction);
      if (drawList.style.alpha > MIN_ALPHA / 2) drawBandSurfaces(drawList, band, frontPx);
      setStyle(drawList, color, bandAlpha * (isPlain ? 0.4 * highlightFraction : 0.6), 1, highlightFraction);
      if (drawList.style.alpha > MIN_ALPHA) drawBandSpikes(drawList, band, frontPx);
    }
  }
}

/** `headScale`, from 0 to 1, scales the length of the bright heads and the glow at the source. */
function drawRayTrails(
  drawList: DrawList,
  { x, y, rangePx, seatIndex }: SoundWave,
  { fixedStyle, layers }: EchoTrace,
  { rayStyle, trailColor, trailScale, tipShape }: Acoustics,
  frontPx: number,
  headScale: number,
  alpha: number,
): void {
  const trailLengthPx = (fixedStyle ? 1 : trailScale) * Math.min(MAX_TRAIL_PX, rangePx * TRAIL_RANGE_FRACTION);
  if (frontPx > rangePx + trailLengthPx) return;
  setStyle(drawList, fixedStyle?.color ?? trailColor, alpha * headScale * 0.12 * (1 - frontPx / rangePx));
  if (frontPx < rangePx) drawLight(drawList, x, y, 14 + Math.min(90, frontPx));
  for (const band of TRAIL_BANDS) {
    const { rayKind, brightness, width, glow } = band;
    const startFraction = band.start === 'head' ? MAX_HEAD_FRACTION * headScale : band.start;
    const endFraction = band.end === 'head' ? MAX_HEAD_FRACTION * headScale : band.end;
    const headPx = frontPx - startFraction * trailLengthPx;
    // Rays are omitted near the source, where their overlap would form a solid disc.
    const tailPx = Math.max(8 + rangePx * 0.06, frontPx - endFraction * trailLengthPx);
    const progress = Math.min(1, (frontPx - (startFraction * trailLengthPx) / 2) / (rangePx + trailLengthPx / 2));
    const fadeAlpha =
      (fixedStyle && fixedStyle !== LINE_STYLES.exit ? 0.8 : 1) *
      Math.min(1, 0.3 + 3.5 * progress) *
      (1 - progress * progress * progress);
    if (headPx <= tailPx || tailPx >= rangePx || alpha * brightness * fadeAlpha < MIN_ALPHA / 2) continue;
    for (const layer of layers) {
      const { style } = layer;
      if (layer[rayKind].length === 0) continue;
      const isPlain = style === LINE_STYLES.plain;
      // Blue and yellow are brightened for visibility.
      const styleBrightness = isPlain || style.color === RED ? brightness : Math.sqrt(brightness);
      const plainColor = seatIndex > 0 ? SEAT_COLORS[seatIndex] : brightness < 1 ? trailColor : rayStyle.color;
      setStyle(
        drawList,
        isPlain ? plainColor : style.color,
        alpha * styleBrightness * fadeAlpha,
        Math.max(width, style.width),
        glow,
      );
      // The faint secondary rays omit a chapter's pattern, and are decoration.
      if (rayKind === 'secondary' && isPlain && drawList.quality === 'low') continue;
      drawStrokes(drawList, isPlain && rayKind === 'primary' ? rayStyle : style, layer[rayKind], tailPx, headPx);
      if (tipShape && isPlain && brightness === 1) drawStrokeTips(drawList, tipShape, layer.primary, headPx);
    }
  }
}
