// The room code is the only secret in a room's URL.

/** Crockford's base32, which omits the letters that resemble digits. */
export const ROOM_CODE_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
export const ROOM_CODE_LENGTH = 16;
export const ROOM_CODE_PATTERN = new RegExp(`^[${ROOM_CODE_ALPHABET}]{${ROOM_CODE_LENGTH}}$`);

/**
 * Normalizes letter case, punctuation and look-alike letters in `text`. Returns null if the result is not a valid code.
 */
export function parseRoomCode(text: string): string | null {
  const code = text.toLowerCase().replace(/\W/g, '').replace(/o/g, '0').replace(/[il]/g, '1');
  return ROOM_CODE_PATTERN.test(code) ? code : null;
}
