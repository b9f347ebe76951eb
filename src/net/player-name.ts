export const MAX_NAME_LENGTH = 16;
export const DEFAULT_PLAYER_NAME = 'Player';
