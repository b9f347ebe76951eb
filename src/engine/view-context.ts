import type { ComponentChild } from 'preact';
import type { StingerName } from './audio/music/song.ts';
import type { Sound, SpatialOptions } from './audio/sound.ts';
import type { FloatingTexts } from './effects/floating-text.ts';
import type { ParticleSystem } from './effects/particles.ts';
import type { GameStorage } from './game-extensions.ts';
import type { Device } from './input/controls.ts';

export type OptionValue = string | number | boolean;

/** Engine services available to a view. In a demo, sounds, hints and rumble are no-ops. */
export interface ViewContext {
  particles: ParticleSystem;
  floatingTexts: FloatingTexts;
  /** The most recently used input device, for prompts. */
  readonly device: Device;
  /** True for a demo behind a menu or in a cabinet, which omits the HUD, banners and prompts. */
  readonly isDemo: boolean;
  /** Whether to draw hitboxes and AI state. */
  readonly isDebug: boolean;
  /** Whether to reduce camera and background motion. The engine disables screen shake itself. */
  readonly reducedMotion: boolean;
  /** Whether to dim a background made of several commands. The engine brightens lines and darkens gradients itself. */
  readonly highContrast: boolean;
  /** Whether any part of the run was played below 100% speed. */
  readonly isAssisted: boolean;
  readonly storage: GameStorage;
  /** In the daily challenge, the state of the player's best run of the day at the current tick. */
  readonly ghostState: unknown;
  /** Defined in a room, where `View.readInput` is called for the local seat only. */
  readonly multiplayer?: MultiplayerInfo;
  /** Returns the value of the entry of `GameDefinition.settings` named `option`. */
  getSetting(option: string): OptionValue;
  /** Unlocks one of `GameDefinition.achievements`. A no-op if it is already unlocked, or for bots and replays. */
  unlockAchievement(achievementId: string): void;
  /**
   * Shows a DOM menu, such as a shop, over the running game; `null` closes it. While it is open, keys and gamepads
   * navigate it, starting at its `.primary` button. Spectators do not see it, so the view must also draw a substitute.
   */
  showPanel(menu: ComponentChild): void;
  /** Hides the touch buttons while the local player has no use for them. They are visible when a run starts. */
  setTouchButtonsVisible(isVisible: boolean): void;
  /** While true, a click requests pointer lock, and mouse motion arrives as `Pointer.dragX` and `Pointer.dragY`. */
  capturesMouse: boolean;
  /** `pan` is -1 (left) to 1; `pitch` multiplies the frequency. */
  playSound(sound: Sound, pan?: number, pitch?: number, gain?: number): void;
  /** Plays `sound` on the music's next step. A sound with `rootHz` is transposed to the current chord's root. */
  playSoundOnBeat(sound: Sound, pan?: number, pitch?: number, gain?: number): void;
  /** Returns the fraction (0..1) of the music's current beat that has elapsed, or null while no music plays. */
  getBeatPhase(): number | null;
  /** Plays the current piece's stinger from the next beat, even while the music is muted. */
  playStinger(name: StingerName): void;
  /** Plays `sound` from a direction relative to the listener. */
  playSpatialSound(sound: Sound, spatialOptions: SpatialOptions): void;
  /** Loops `sound` until a frame passes without this call. */
  playLoop(sound: Sound, gain?: number, pitch?: number, pan?: number): void;
  /** Shakes the camera and rumbles the gamepad. `strength` is 0..1; 0.2 suits a minor hit. */
  shakeScreen(strength: number): void;
  /** Pauses the clock for `durationMs`. It does not affect the simulation. */
  applyHitStop(durationMs: number): void;
  /**
   * Shows `prompt` for a few seconds, once per run, one hint at a time. `{name}` is replaced by the binding of that
   * action on the active device. `null` hides the current hint.
   */
  showHint(prompt: Prompt | null): void;
  /**
   * Returns the binding of `action` on the active device. It allocates, so cache the result until the device changes.
   */
  getActionLabel(action: string): string;
  /** Sends `text` to the screen reader's live region. */
  announceText(text: string): void;
}

/** The players of an online match. */
export interface MultiplayerInfo {
  /** The local player's seat, or -1 for a spectator. */
  localSeat: number;
  /** Indexed by seat. */
  playerNames: string[];
  /** Turn-based matches only. False during a call of `View.readInput` whose result is discarded. */
  isInputAccepted?(): boolean;
  /** Turn-based matches only. Returns the seats whose move the server withholds until the others have moved. */
  getSealedSeats?(): number[];
}

/** One string for all devices, or one per device with `keyboard` as the fallback. */
export type Prompt = string | ({ keyboard: string } & Partial<Record<Device, string>>);
