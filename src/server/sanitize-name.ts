import { DEFAULT_PLAYER_NAME, MAX_NAME_LENGTH } from '../net/player-name.ts';

/**
 * Returns `rawName` as one line without invisible or bidi control characters, or the default name if nothing visible
 * remains.
 */
export function sanitizeName(rawName: string): string {
  const name = rawName
    .normalize()
    .replace(/\s/g, ' ')
    // ZWNJ and ZWJ are preserved, because emoji and some scripts need them.
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/ +/g, ' ')
    .trim();
  return /[^\p{Default_Ignorable_Code_Point}\u2800 ]/u.test(name)
    ? [...name].slice(0, MAX_NAME_LENGTH).join('')
    : DEFAULT_PLAYER_NAME;
}
