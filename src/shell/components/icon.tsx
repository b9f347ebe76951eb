import type { VNode } from 'preact';

const SPEAKER_PATH = 'M3 9v6h4l5 4V5L7 9z';
const ICON_PATHS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M6 5h4v14H6zM14 5h4v14h-4z',
  sound: `${SPEAKER_PATH}M16 9l1.500 3-1.500 3M19 6l2.500 6-2.500 6`,
  muted: `${SPEAKER_PATH}M16 9l6 6M22 9l-6 6`,
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
};

export function Icon({ name }: { name: keyof typeof ICON_PATHS }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICON_PATHS[name]} />
    </svg>
  );
}
