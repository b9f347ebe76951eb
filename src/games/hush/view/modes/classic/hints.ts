import type { Prompt } from '../../../../../engine/view-context.ts';

export const HINTS = {
  call: {
    keyboard: '{call} to call out, and see by the echo',
    mouse: 'Click to call out, and see by the echo',
    touch: 'Tap Call, and see by the echo',
  },
  walk: {
    keyboard: '{left} {up} {down} {right} to walk. Find the way out',
    mouse: 'Hold the mouse button to walk toward the pointer',
    touch: 'Drag anywhere to walk. Find the way out',
    pad: 'Walk with the stick. Find the way out',
  },
  exit: 'Yellow is the way out',
  sleepers: 'Things sleep here, and your white rays wake them',
  woke: 'Red rays kill. Slip between them, or get behind a wall',
} satisfies Record<string, Prompt>;
