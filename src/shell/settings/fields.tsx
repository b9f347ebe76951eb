import type { ComponentChildren, VNode } from 'preact';
import { type Preferences, preferences } from '../../engine/preferences.ts';
import { type Settings, settings, updateSettings } from '../storage/settings.ts';

type KeysOfType<Record, Value> = { [Name in keyof Record]-?: Record[Name] extends Value ? Name : never }[keyof Record];

export function SettingsGroup({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="group">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

interface SwitchProps {
  name: KeysOfType<Preferences, boolean> | 'muted';
  label: string;
  description?: string;
}

export function Switch({ name, label, description }: SwitchProps): VNode {
  const isChecked = name === 'muted' ? settings.value.muted : preferences.value[name];
  return (
    <label>
      <span>
        {label} {description && <small>{description}</small>}
      </span>
      <input type="checkbox" checked={isChecked} onChange={() => updateSettings({ [name]: !isChecked })} />
    </label>
  );
}

interface SliderProps {
  name: KeysOfType<Settings, number>;
  label: string;
  description?: string;
  /** In percent. */
  range: [min: number, max: number, step: number];
  onSlide?(): void;
}

export function Slider({ name, label, description, range: [min, max, step], onSlide }: SliderProps): VNode {
  const percentPerUnit = name === 'speedPercent' ? 1 : 100;
  const percent = Math.round(settings.value[name] * percentPerUnit);
  return (
    <label>
      <span>
        {label} {description && <small>{description}</small>}
      </span>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={percent}
        aria-valuetext={`${percent}%`}
        onInput={(event) => {
          updateSettings({ [name]: event.currentTarget.valueAsNumber / percentPerUnit });
          onSlide?.();
        }}
      />
      <b aria-hidden="true">{`${percent}%`}</b>
    </label>
  );
}
