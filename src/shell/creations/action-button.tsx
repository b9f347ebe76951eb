import type { VNode } from 'preact';

/** SVG paths in a 24 × 24 box, by button label. */
const ICON_PATHS = {
  Play: 'M8 5l11 7-11 7z',
  Rename: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  Duplicate: 'M9 9h11v11H9zM5 15H4V4h11v1',
  Share: 'M10 14l4-4M8 11l-3 3a3.500 3.500 0 0 0 5 5l3-3M16 13l3-3a3.500 3.500 0 0 0-5-5l-3 3',
  Export: 'M12 4v11M7 11l5 5 5-5M4 20h16',
  Delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
};

interface ActionButtonProps {
  label: keyof typeof ICON_PATHS;
  /** Completes the accessible name, since every card has the same buttons. */
  creationName: string;
  onPress(): void;
}

export function ActionButton({ label, creationName, onPress }: ActionButtonProps): VNode {
  return (
    <button type="button" aria-label={`${label} ${creationName}`} onClick={onPress}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICON_PATHS[label]} />
      </svg>
      {label}
    </button>
  );
}
