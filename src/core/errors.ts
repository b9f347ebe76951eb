/** Invalid input. The message is one line that names the cause, and may be shown to a player. */
export class ValidationError extends Error {}
