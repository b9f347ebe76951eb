import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countLetters, matchText, removeLastLetter } from './match-text.ts';

// biome-ignore format: several cases per line
test.each([
  ['żółw', 'zolw'], ['größe', 'grosse'], ['größe', 'größe'], ['sœur', 'soeur'], ['blåbær', 'blabaer'], ['þorn', 'thorn'],
  ['søt', 'sot'], ['đường', 'duong'], ['đường', 'đương'], ['tiếng', 'tiê\u0301ng'], ['țară', 'ţară'], ['ψωμί', 'ψωμι'],
  ['ήλιος', 'ηλιοσ'], ['ἄνθος', 'ανθος'], ['за\u0301мок', 'замок'], ['قَلَمٌ', 'قلم'], ['قَلَمٌ', 'قَلَمٌ'], ['أسد', 'اسد'],
  ['کتاب', 'كتاب'], ['می\u200cروم', 'میروم'], ['סֵפֶר', 'ספר'], ['किताब', 'किताब'], ['ज\u093cरा', 'जरा'], ['น้ำ', 'น้ำ'],
  ['학교', '학교'], ['𠮷野', '𠮷野'],
])('%s is completed by %s, and no prefix is a typo', (word, typedText) => {
  const letters = [...typedText];
  const prefixFlags = letters.map((_, index) => matchText(word, letters.slice(0, index + 1).join('')).isPrefix);
  expect(prefixFlags).not.toContain(false);
  expect(matchText(word, typedText).isComplete).toBe(true);
});

// biome-ignore format: several cases per line
test.each([
  ['kıl', 'kil'], ['kil', 'kıl'], ['été', 'ète'], ['cote', 'côte'], ['größe', 'grose'], ['किताब', 'कताब'], ['が', 'か'],
  ['학교', '하교'], ['Maya', 'maya'], ['cat', 'cats'], ['cat', 'ca'],
])('%s is not completed by %s', (word, typedText) => {
  expect(matchText(word, typedText).isComplete).toBe(false);
});

test('countLetters excludes optional marks and counts the keys of each Hangul syllable', () => {
  expect(['قَلَمٌ', '학교', '𠮷'].map(countLetters)).toEqual([3, 5, 1]);
});

test('Backspace erases a whole astral character', () => {
  expect(removeLastLetter('a𠮷')).toBe('a');
});

test('the rules use no API whose result depends on the Unicode or ICU version', () => {
  const unicodeApiPattern = /\.normalize\(|\\p\{\w|\bIntl\.|localeCompare|to(?:Locale)?(?:Lower|Upper)Case|\.trim\w*\(/;
  const sourcePaths = readdirSync(`${import.meta.dirname}/..`, { recursive: true }).filter((path) =>
    /(?<!\.test)\.ts$/.test(path),
  );
  expect(sourcePaths).toContain('typing/match-text.ts');
  expect(
    sourcePaths.filter((path) => unicodeApiPattern.test(readFileSync(`${import.meta.dirname}/../${path}`, 'utf8'))),
  ).toEqual([]);
});
