export { createOverdriveView } from './create-view.ts';
export { HELP_ENTRIES } from './help.ts';
