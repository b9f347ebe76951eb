import { mixBits } from '../math/random.ts';

const FLOAT_BITS = new DataView(new ArrayBuffer(8));

/** A non-cryptographic 64-bit hash of `state` in hex, equal on every JavaScript engine. Detects desynchronisation. */
export function hashState(state: unknown): string {
  let lowWord = 1;
  let highWord = 2;

  const addWord = (word: number): void => {
    lowWord = mixBits(lowWord ^ word) + 1;
    highWord = mixBits(highWord + lowWord) ^ word;
  };

  const addValue = (value: unknown): void => {
    if (typeof value === 'number') {
      FLOAT_BITS.setFloat64(0, value + 0); // Adding 0 normalises -0.
      addWord(FLOAT_BITS.getInt32(0));
      addWord(FLOAT_BITS.getInt32(4));
    } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const items = value as ArrayLike<unknown>;
      addWord(items.length);
      for (let i = 0; i < items.length; i++) addValue(items[i]);
    } else if (typeof value === 'object' && value !== null) {
      for (const key of Object.keys(value).sort()) {
        addValue(key);
        addValue((value as Record<string, unknown>)[key]);
      }
    } else {
      const text = String(value);
      addWord(text.length);
      for (let i = 0; i < text.length; i++) addWord(text.charCodeAt(i));
    }
  };

  addValue(state);
  return [highWord, lowWord].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
