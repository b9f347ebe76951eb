import type { VNode } from 'preact';
import { getMixer } from '../../engine/audio/audio-output.ts';
import { playSound, prepareSound } from '../../engine/audio/mixer.ts';
import type { Sound } from '../../engine/audio/sound.ts';
import { updateSettings } from '../storage/settings.ts';
import { SettingsGroup, Slider, Switch } from './fields.tsx';

const VOLUME_SLIDERS = [
  ['master', 'Volume'],
  ['effects', 'Effects'],
  ['music', 'Music'],
] as const;

const SAMPLE_SOUND: Sound = { tones: [{ wave: 'triangle', hz: 660, seconds: 0.25, gain: 0.3 }] };

async function playSample(bus: 'effects' | 'music'): Promise<void> {
  updateSettings({ muted: false });
  await prepareSound(SAMPLE_SOUND);
  const mixer = getMixer();
  if (mixer) playSound(mixer, bus, SAMPLE_SOUND, 0, 1, 1);
}

export function SoundSettings(): VNode {
  return (
    <SettingsGroup title="Sound">
      {VOLUME_SLIDERS.map(([name, label]) => (
        <Slider
          key={name}
          name={name}
          label={label}
          range={[0, 100, 5]}
          onSlide={() => playSample(name === 'music' ? name : 'effects')}
        />
      ))}
      <Switch name="muted" label="Mute" />
      <Switch name="captions" label="Captions" description="Names each sound, and its side" />
    </SettingsGroup>
  );
}
