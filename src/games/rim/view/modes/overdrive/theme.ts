// The `Theme` interface: the backdrop, wall style, deformation and boss art of one set of levels.

import type { DrawList, Geometry } from '../../../../../engine/graphics/draw-list.ts';
import type { ShapeKind } from '../../../../../engine/graphics/shapes.ts';
import type { Palette } from '../../palette.ts';
import type { SectionTransform } from '../../projection.ts';

/** All values are 0 under reduced motion. */
export interface AnimationClock {
  seconds: number;
  /** Counts the music's beats continuously. */
  beatPosition: number;
  /** 1 on each beat, decaying toward 0. */
  beatPulse: number;
}

/** The origin is the viewport's center, and the longer side spans -100 to 100. */
export interface BackdropFrame extends AnimationClock {
  halfWidth: number;
  halfHeight: number;
  /** True only if `DrawList.quality` is `high`. If false, themes omit small decorations. */
  isDetailed: boolean;
}

/** One lane of one ring of the well's wall. */
export interface WallTile {
  /** 0 or 1, alternating between lanes and between rings. */
  parity: number;
  /** One of `Theme.wallColors`. */
  color: number;
  /** Each pair in `coordinates` is a fraction across the lane, and a fraction from the near edge to the far edge. */
  drawShape(kind: ShapeKind, coordinates: number[], color: number, alpha: number): void;
}

export interface BossArt {
  name: string;
  color: number;
  /** Within the unit circle. `armor` rotates, and `core` stays upright. */
  armor: Geometry;
  core: Geometry;
  /** The number of limbs, which reach along the wall from the body toward the rim. */
  limbCount: number;
  /** `lengthFraction` is 0 at the body and 1 at the tip. Returns `laneOffset` and `halfWidth`, both in lanes. */
  getLimbProfile(
    lengthFraction: number,
    limbIndex: number,
    animationClock: AnimationClock,
  ): [laneOffset: number, halfWidth: number];
}

export interface Theme {
  name: string;
  palette: Palette;
  /** Consecutive levels cycle through `wallColors`. */
  wallColors: number[];
  /** The speed at which the phosphor trails rotate about the pit during a chain. */
  feedbackRadiansPerSecond: number;
  drawBackdrop(drawList: DrawList, frame: BackdropFrame): void;
  drawTile(tile: WallTile): void;
  /** `depthFraction` is 0 at the rim, where the result must be the identity, and 1 at the pit. */
  deformSection(depthFraction: number, animationClock: AnimationClock): Partial<SectionTransform>;
  boss: BossArt;
}
