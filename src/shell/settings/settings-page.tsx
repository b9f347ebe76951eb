import './settings-page.css';
import type { VNode } from 'preact';
import { BackupPanel } from '../backup/backup-panel.tsx';
import { OptionPicker } from '../components/option-picker.tsx';
import type { Session } from '../session/session.ts';
import { settings, updateSettings } from '../storage/settings.ts';
import { BindingsEditor } from './bindings-editor.tsx';
import { SettingsGroup, Slider, Switch } from './fields.tsx';
import { SoundSettings } from './sound-settings.tsx';

const TEXT_SIZE_OPTION = {
  option: 'textScale',
  label: 'Text size',
  values: [
    { value: 1, label: 'Normal' },
    { value: 1.25, label: 'Large' },
    { value: 1.5, label: 'Largest' },
  ],
};

/** With `session`, also shows that game's settings and key bindings. */
export function SettingsPage({ session }: { session?: Session }): VNode {
  return (
    <div class="settings">
      <div>
        <SoundSettings />
        <SettingsGroup title="Picture">
          <Switch name="highContrast" label="High contrast" />
          <Switch name="reducedMotion" label="Reduced motion" description="No shake, calm backdrops, still demos" />
          {/* Not a slider, because the layout shift would move the slider away from the pointer during a drag. */}
          <OptionPicker
            descriptor={TEXT_SIZE_OPTION}
            selectedValue={settings.value.textScale}
            onSelect={(textScale) => updateSettings({ textScale: Number(textScale) })}
          />
        </SettingsGroup>
      </div>
      <div>
        <SettingsGroup title="Play">
          <Slider name="speedPercent" label="Game speed" description="Slower is “assisted”" range={[50, 100, 5]} />
          <Switch name="autoFire" label="Auto-fire" description="In games where holding fires" />
          <Switch name="toggle" label="Toggle, not hold" description="One press starts, the next stops" />
        </SettingsGroup>
        <SettingsGroup title="Sticks and drags">
          <Slider name="sensitivity" label="Sensitivity" range={[25, 300, 25]} />
          <Slider name="deadZone" label="Dead zone" description="Raise it if a stick drifts" range={[0, 60, 5]} />
          <Switch name="invertX" label="Invert left and right" />
          <Switch name="invertY" label="Invert up and down" />
          <Switch name="rumble" label="Gamepad rumble" />
        </SettingsGroup>
      </div>
      <div>
        {session && <GameSettings session={session} />}
        <SettingsGroup title="Keys and buttons">
          {session ? (
            <BindingsEditor gameId={session.route.metadata.id} game={session.game} />
          ) : (
            <p class="secondary-text">Each game has its own. Open its Settings to change them.</p>
          )}
        </SettingsGroup>
        <SettingsGroup title="Your data">
          <BackupPanel />
        </SettingsGroup>
      </div>
    </div>
  );
}

function GameSettings({ session: { route, game } }: { session: Session }): VNode | null {
  const { id, name } = route.metadata;
  const { games } = settings.value;
  if (!game.settings?.length) return null;
  return (
    <SettingsGroup title={name}>
      {game.settings.map((descriptor) => (
        <OptionPicker
          key={descriptor.option}
          descriptor={descriptor}
          selectedValue={games[id]?.[descriptor.option]}
          onSelect={(value) =>
            updateSettings({ games: { ...games, [id]: { ...games[id], [descriptor.option]: value } } })
          }
        />
      ))}
    </SettingsGroup>
  );
}
