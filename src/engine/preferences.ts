import { signal } from '@preact/signals';
import type { Action } from './input/controls.ts';
import type { OptionValue } from './view-context.ts';

/** The player's overrides of an action's default keys and buttons. */
export type Binding = Partial<Pick<Action, 'keys' | 'secondKeys' | 'pad'>>;

export const DEFAULT_PREFERENCES = {
  /** 50 to 100. */
  speedPercent: 100,
  /** Multiplier for pointer drags and analog sticks. */
  sensitivity: 1,
  invertX: false,
  invertY: false,
  /** Radius of the analog sticks' dead zone, 0..1. */
  deadZone: 0.2,
  /** Whether a press toggles actions that are otherwise held. */
  toggle: false,
  autoFire: false,
  rumble: true,
  captions: false,
  highContrast: false,
  textScale: 1,
  reducedMotion: false,
  /** View settings, keyed by game id and then by `OptionDescriptor.option`. */
  games: {} as Record<string, Record<string, OptionValue>>,
  /** Keyed by game id and then by action name. */
  bindings: {} as Record<string, Record<string, Binding>>,
};

export type Preferences = typeof DEFAULT_PREFERENCES;

/**
 * The effective preferences, which the shell derives from the stored and system settings. Per-frame code reads `value`,
 * because `peek()` allocates.
 */
export const preferences = signal(DEFAULT_PREFERENCES);
