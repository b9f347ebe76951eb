import { signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import type { InputLog } from '../core/replay/input-log.ts';
import { type Mixer, playLoop, playSound } from './audio/mixer.ts';
import { getBeatPhase, getTunedPitch, type MusicPlayer, playSoundOnBeat } from './audio/music/music-player.ts';
import { playStinger } from './audio/music/sequencer.ts';
import type { Sound } from './audio/sound.ts';
import { playSpatialSound } from './audio/spatial-sound.ts';
import type { Clock } from './clock.ts';
import { createParticleSystem } from './effects/particles.ts';
import { type ScreenShake, startScreenShake } from './effects/screen-shake.ts';
import type { GameDefinition } from './game-definition.ts';
import { type GameStorage, NULL_STORAGE } from './game-extensions.ts';
import { activeDevice } from './input/button-state.ts';
import { rumbleGamepads } from './input/gamepads.ts';
import { getActionLabel } from './input/labels.ts';
import { preferences } from './preferences.ts';
import type { MultiplayerInfo, Prompt, ViewContext } from './view-context.ts';

const MAX_HIT_STOP_MS = 150;

/** The caption of the most recent sound, while captions are enabled. `pan` is -1 (left) to 1. */
export const latestCaption = signal<{ caption: string; pan: number } | null>(null);

export const areTouchButtonsVisible = signal(true);

/** Services that the shell provides to a run. */
export interface HostCallbacks {
  isDebug: boolean;
  /** Returns null while audio is not running. */
  getMixer(): Mixer | null;
  announceText?(text: string): void;
  /** Called when the view modules that the run waited for have loaded. */
  onLoad?(): void;
  /** Called when a view module fails to load. The runner's next update requests the module again. */
  onLoadError?(error: unknown): void;
  /** Defined for a player's run; undefined for bots and replays. */
  player?: {
    storage: GameStorage;
    showHint(prompt: Prompt | null): void;
    unlockAchievement(achievementId: string): void;
    showPanel(menu: ComponentChild): void;
  };
}

/** Effect state that the view context writes and the runner updates. */
export interface RunnerEffects {
  clock: Clock;
  shake: ScreenShake;
  music: MusicPlayer;
}

export function createViewContext(
  log: InputLog,
  game: GameDefinition,
  effects: RunnerEffects,
  host: HostCallbacks | undefined,
  ghostState: unknown,
  multiplayer?: MultiplayerInfo,
): ViewContext {
  const { game: gameId, options } = log;
  const player = host?.player;
  if (player) areTouchButtonsVisible.value = true;
  const defaultSettings = Object.fromEntries(
    (game.settings ?? []).map(({ option, values }) => [option, values[0].value]),
  );
  /** Publishes the sound's caption, even while audio is not running, and returns the mixer. */
  const getMixerForSound = ({ caption }: Sound, pan: number, gain: number): Mixer | null | undefined => {
    if (host && caption && gain > 0 && preferences.value.captions) latestCaption.value = { caption, pan };
    return host?.getMixer();
  };
  return {
    particles: createParticleSystem(),
    floatingTexts: [],
    isDemo: !host,
    isDebug: Boolean(host?.isDebug),
    storage: player?.storage ?? NULL_STORAGE,
    ghostState,
    multiplayer,
    capturesMouse: false,
    get device() {
      return activeDevice.value;
    },
    get isAssisted() {
      return log.speedPercent < 100;
    },
    get reducedMotion() {
      return preferences.value.reducedMotion;
    },
    get highContrast() {
      return preferences.value.highContrast;
    },
    getSetting: (option) => preferences.value.games[gameId]?.[option] ?? defaultSettings[option],
    playSound(sound, pan = 0, pitch = 1, gain = 1) {
      const mixer = getMixerForSound(sound, pan, gain);
      if (mixer) playSound(mixer, 'effects', sound, pan, getTunedPitch(effects.music, sound, pitch), gain);
    },
    playSoundOnBeat(sound, pan = 0, pitch = 1, gain = 1) {
      const mixer = getMixerForSound(sound, pan, gain);
      if (mixer) playSoundOnBeat(effects.music, mixer, sound, pan, pitch, gain);
    },
    getBeatPhase: () => (host?.getMixer() ? getBeatPhase(effects.music) : null),
    playStinger(name) {
      if (host?.getMixer() && effects.music.sequencer) playStinger(effects.music.sequencer, name);
    },
    playSpatialSound(sound, spatialOptions) {
      const { right, ahead, gain } = spatialOptions;
      const mixer = getMixerForSound(sound, right / Math.hypot(right, ahead), gain);
      if (mixer) playSpatialSound(mixer, sound, spatialOptions);
    },
    playLoop(sound, gain = 1, pitch = 1, pan = 0) {
      const mixer = getMixerForSound(sound, pan, gain);
      if (mixer) playLoop(mixer, sound, gain, pitch, pan);
    },
    shakeScreen(strength) {
      if (player) rumbleGamepads(strength);
      if (!preferences.value.reducedMotion) startScreenShake(effects.shake, strength);
    },
    applyHitStop(durationMs) {
      // Hit-stop is disabled online, because remote clocks keep running.
      if (!multiplayer)
        effects.clock.hitStopMs = Math.min(MAX_HIT_STOP_MS, Math.max(effects.clock.hitStopMs, durationMs));
    },
    showHint: (prompt) => player?.showHint(prompt),
    getActionLabel: (action) => getActionLabel(gameId, game, options, action, activeDevice.value),
    unlockAchievement: (achievementId) => player?.unlockAchievement(achievementId),
    setTouchButtonsVisible(isVisible) {
      if (player) areTouchButtonsVisible.value = isVisible;
    },
    showPanel: (menu) => player?.showPanel(menu),
    announceText: (text) => host?.announceText?.(text),
  };
}
