import type { Rect } from '../../core/math/geometry.ts';

/** Parameters of the vector-monitor effect. A view may change `drawList.postProcess` on any frame. */
export interface PostProcessSettings {
  /** The clear colour. All engine colours are 0xRRGGBB. */
  background: number;
  /** Bloom intensity; the default is 1. */
  bloom: number;
  /** Multiplies the bloom around a beam. Unlike `bloom`, it leaves the beam's own brightness unchanged. */
  bloomGain: number;
  /** Colour multiplier for the bloom and the afterglow. WebGL only. */
  tint: number;
  /** Intensity of the diagonal streak on the brightest lines, 0..1. WebGL only. */
  streak: number;
  /** Fraction of the afterglow that remains after 1/60 s. WebGL only. */
  persistence: number;
  /** Offset of the blue channel, as a fraction of the viewport. WebGL only. */
  chromaticAberration: number;
  /** Screen curvature, 0..1. WebGL only. */
  barrelDistortion: number;
  /** Brightness at the screen's edge, 0..1; 1 disables the vignette. */
  vignetteBrightness: number;
  /** Red tint of the background and the bloom, 0..1. */
  alarmTint: number;
  /** Rounded rectangle, in world units, that clips the scene and reflection layers. Null is the whole viewport. */
  screenMask: Rect | null;
}

export const DEFAULT_POST_PROCESS: PostProcessSettings = {
  background: 0x020308,
  bloom: 1,
  bloomGain: 1,
  tint: 0xffffff,
  streak: 0.35,
  persistence: 0.7,
  chromaticAberration: 0,
  barrelDistortion: 0,
  vignetteBrightness: 1,
  alarmTint: 0,
  screenMask: null,
};
