import { effect, type Signal, signal } from '@preact/signals';
import { setOutputVolumes } from '../../engine/audio/audio-output.ts';
import { preferences } from '../../engine/preferences.ts';
import { settings } from '../storage/settings.ts';

function createMediaQuerySignal(query: string): Signal<boolean> {
  const mediaQuery = matchMedia(query);
  const isMatching = signal(mediaQuery.matches);
  mediaQuery.onchange = () => {
    isMatching.value = mediaQuery.matches;
  };
  return isMatching;
}

/** Synchronizes the engine's preferences, the mixer's volumes and the root element's styles with the settings. */
export function applySettings(): void {
  const prefersReducedMotion = createMediaQuerySignal('(prefers-reduced-motion)');
  const prefersHighContrast = createMediaQuerySignal('(prefers-contrast: more)');
  effect(() => {
    const currentSettings = settings.value;
    const {
      reducedMotion: isReducedMotion = prefersReducedMotion.value,
      highContrast: isHighContrast = prefersHighContrast.value,
    } = currentSettings;
    const { classList, style } = document.documentElement;
    preferences.value = { ...currentSettings, reducedMotion: isReducedMotion, highContrast: isHighContrast };
    setOutputVolumes({ ...currentSettings, master: currentSettings.muted ? 0 : currentSettings.master });
    classList.toggle('reduced-motion', isReducedMotion);
    classList.toggle('high-contrast', isHighContrast);
    style.fontSize = `${currentSettings.textScale * 100}%`;
  });
}
