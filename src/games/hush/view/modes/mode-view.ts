import type { Rect } from '../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import type { Transform } from '../../../../engine/graphics/transform.ts';
import type { Controls } from '../../../../engine/input/controls.ts';
import type { HushEvent } from '../../rules/events.ts';
import type { Input } from '../../rules/input.ts';
import type { State } from '../../rules/state.ts';
import type { ActionName } from '../controls.ts';

/** The parts of the view that differ between caves and classic levels. `createView` implements the shared parts. */
export interface ModeView<ModeState extends State = State> {
  /** `camera` is the transform of the last frame, which maps the pointer to the world. */
  readInput(controls: Controls<ActionName>, state: ModeState, camera: Transform, seatIndex: number): Input;
  handleEvent(event: HushEvent, state: ModeState): void;
  /** Returns the zoom, in CSS pixels per world unit, at which the camera follows the player. */
  getFollowScale(safeArea: Rect): number;
  /** Returns the direction that the listener faces, in radians. */
  getHeading(): number;
  isMusicMuted(): boolean;
  /** Draws the known geometry of the level, below the footprints. */
  drawMap(drawList: DrawList, state: ModeState, frame: ModeFrame): void;
  /** Draws the sound waves, the entities and the player. */
  drawScene(drawList: DrawList, state: ModeState, frame: ModeFrame): void;
  /** Plays the sounds that no event triggers. Called on every frame of an attempt, except in a demo. */
  playAmbientSounds(state: ModeState): void;
}

export interface ModeFrame extends FrameTiming {
  /** The time since the attempt ended, or 0 while `state.phase` is `playing`. */
  secondsSinceEnd: number;
  /** Goes from 0 to 1 after an escape, as the complete map replaces the sound waves. */
  revealProgress: number;
}
