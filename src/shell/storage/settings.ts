import * as v from 'valibot';
import { MIN_SPEED_PERCENT } from '../../core/replay/input-log.ts';
import { GAMEPAD_BUTTONS } from '../../engine/input/controls.ts';
import { DEFAULT_PREFERENCES } from '../../engine/preferences.ts';
import { type DocumentType, openDocument } from './document.ts';

const createRangeSchema = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const VOLUME_SCHEMA = createRangeSchema(0, 1);
const DEFAULT_FALSE_SCHEMA = v.optional(v.boolean(), false);
const KEYS_SCHEMA = v.optional(v.array(v.string()));
const BINDING_SCHEMA = v.object({
  keys: KEYS_SCHEMA,
  secondKeys: KEYS_SCHEMA,
  pad: v.optional(v.array(v.picklist(GAMEPAD_BUTTONS))),
});

export const SETTINGS_SCHEMA = v.object({
  muted: DEFAULT_FALSE_SCHEMA,
  master: v.optional(VOLUME_SCHEMA, 0.9),
  effects: v.optional(VOLUME_SCHEMA, 1),
  music: v.optional(VOLUME_SCHEMA, 0.8),
  speedPercent: v.optional(v.pipe(createRangeSchema(MIN_SPEED_PERCENT, 100), v.integer()), 100),
  sensitivity: v.optional(createRangeSchema(0.25, 3), 1),
  invertX: DEFAULT_FALSE_SCHEMA,
  invertY: DEFAULT_FALSE_SCHEMA,
  deadZone: v.optional(createRangeSchema(0, 0.6), DEFAULT_PREFERENCES.deadZone),
  toggle: DEFAULT_FALSE_SCHEMA,
  autoFire: DEFAULT_FALSE_SCHEMA,
  rumble: v.optional(v.boolean(), true),
  captions: DEFAULT_FALSE_SCHEMA,
  textScale: v.optional(createRangeSchema(1, 1.5), 1),
  /** While undefined, these two follow the system preference. */
  highContrast: v.optional(v.boolean()),
  reducedMotion: v.optional(v.boolean()),
  bindings: v.optional(v.record(v.string(), v.record(v.string(), BINDING_SCHEMA)), {}),
  games: v.optional(v.record(v.string(), v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))), {}),
  /** The most recently entered player name. */
  name: v.optional(v.string(), ''),
});

export type Settings = v.InferOutput<typeof SETTINGS_SCHEMA>;

const DEFAULT_SETTINGS = v.parse(SETTINGS_SCHEMA, {});

const SETTINGS_DOCUMENT: DocumentType<Settings> = {
  name: 'settings',
  schema: SETTINGS_SCHEMA,
  defaultValue: DEFAULT_SETTINGS,
};

export const settings = openDocument(SETTINGS_DOCUMENT);

/** Imports the settings that have their default value locally, with bindings and game settings taken per game. */
export function mergeSettings(localSettings: Settings, importedSettings: Settings): Settings {
  const changedEntries = Object.entries(localSettings).filter(
    ([name, value]) => value !== DEFAULT_SETTINGS[name as keyof Settings],
  );
  const games = { ...importedSettings.games };
  for (const [gameId, values] of Object.entries(localSettings.games)) games[gameId] = { ...games[gameId], ...values };
  // One game's bindings are not mixed, which could bind a key to two actions.
  const changedBindings = Object.entries(localSettings.bindings).filter(
    ([, actions]) => Object.keys(actions).length > 0,
  );
  const bindings = { ...importedSettings.bindings, ...Object.fromEntries(changedBindings) };
  return { ...importedSettings, ...Object.fromEntries(changedEntries), games, bindings };
}

export function updateSettings(changes: Partial<Settings>): void {
  settings.update((previousSettings) => ({ ...previousSettings, ...changes }));
}
