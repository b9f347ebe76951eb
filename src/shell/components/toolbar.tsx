import type { VNode } from 'preact';
import { settings, updateSettings } from '../storage/settings.ts';
import { Icon } from './icon.tsx';

function MuteButton(): VNode {
  const { muted: isMuted } = settings.value;
  return (
    <button
      type="button"
      class="icon-button"
      aria-label="Mute"
      title="Mute"
      aria-pressed={isMuted}
      onClick={() => updateSettings({ muted: !isMuted })}
    >
      <Icon name={isMuted ? 'muted' : 'sound'} />
    </button>
  );
}

/** The mute and full-screen buttons of the home and title screens. */
export function Toolbar({ children }: { children?: VNode }): VNode {
  const toggleFullScreen = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <div class="toolbar">
      {children}
      <MuteButton />
      {document.fullscreenEnabled && (
        <button
          type="button"
          class="icon-button"
          aria-label="Full screen"
          title="Full screen"
          onClick={toggleFullScreen}
        >
          <Icon name="fullScreen" />
        </button>
      )}
    </div>
  );
}
