import { signal } from '@preact/signals';

/**
 * True while a reload would lose state: from the start of a run until its game-over screen closes, and in subpages such
 * as editors.
 */
export const isBusy = signal(false);
