import { describe, expect, test } from 'vitest';
import { assertListSize, parseWordList } from './parse-word-list.ts';

const parseText = (text, overrides = {}) => parseWordList({ text, ...overrides });
const getWords = (text, overrides) => parseText(text, overrides).words.join(' ').replaceAll('\u00a0', '_');

describe.each(
  Object.entries({
    'typed text': [
      'otter badger heron',
      '\ufeffotter\r\n\r\nBadger\r\nHERON\r\n',
      'otter\rbadger\rheron',
      'otter, badger,heron,,otter',
      '- otter | badger\u00a0/ heron.',
      'otter (n.)\nbadger [ˈbædʒə]\nheron /ˈhɛrən/',
      'Otter! Badger? "Heron."',
    ],
    'numbered and titled lists': [
      'Class 3 Spellings - Autumn\n\n1-otter\n2-badger\n3-heron',
      'River animals, set B\nName: ______\n1. otter\n2) badger\n(3) heron',
      'Animals\na) otter\nb) badger\nc) heron',
      '# Animals\n\n* otter\n* badger\n\n## Birds\n* heron',
      'Week 1\notter\nbadger\nWeek 2\nheron',
      'Mammals:\notter\nbadger\nBirds:\nheron',
      'Things by the river\notter\nbadger\nheron',
      '1. otter 2. badger 3. heron',
      '1 otter\n2 badger\n3 heron',
      'Words\notter\nbadger\nheron',
      'ANIMALS\n\notter\nbadger\nheron',
      'Animals\n=======\notter\nbadger\nheron',
      'Animals\notter, badger, heron',
      'I. otter\nII. badger\nIII. heron',
      'а) otter\nб) badger\nв) heron',
      '①otter\n②badger\n③heron',
      '一、otter\n二、badger\n三、heron',
    ],
    tables: [
      'sep=;\notter;badger;heron',
      'Word,Count\notter,12\nbadger,7\nheron,1\nTotal,20',
      '#,Spelling word,Sentence\n1,otter,"It swam, then slept on the bank."\n2,badger,It dug a very deep hole.\n3,heron,It stood still all day.',
      'My list;;\n;;\nMeaning;Word;Kind\n"swims;\nwell";otter;noun\n;badger;noun\nwades;heron;noun',
      'Exported on Monday, by Year 5\n\nID\tTERM\tLEVEL\n7\totter\t1\n8\tbadger\t1\n9\theron\t2',
      'Animal,Legs\notter,4\nbadger,4\nheron,2',
      'English,French\notter,loutre\nbadger,blaireau\nheron,héron',
      '| Word | Meaning |\n| --- | --- |\n| otter | swims |\n| badger | digs |\n| heron | wades |',
      'expression,reading,meaning,tags,guid\notter,ota,swims,river,k3x9\nbadger,baja,digs,wood,p0q2\nheron,heran,wades,river,zz71',
      ',Details,Details\nNo,Word,Meaning\n1,otter,swims\n2,badger,digs\n3,heron,wades',
      'River animals\n\notter\tloutre\nbadger\tblaireau\nheron\théron',
      'Animals\notter,loutre\nbadger,blaireau\nheron,héron',
      'Animals\nEnglish;Deutsch\nOtter;Otter\nBadger;Dachs\nHeron;Reiher',
      'Englisch;Deutsch\nOtter;Otter\nBadger;Dachs\nHeron;Reiher',
      'अंग्रेज़ी शब्द,अर्थ\notter,ऊदबिलाव\nbadger,बिज्जू\nheron,बगुला',
      'otter=loutre\nbadger=blaireau\nheron=héron',
      'otter → loutre\nbadger → blaireau\nheron → héron',
      'otter：水獭\nbadger：獾\nheron：鹭',
      '1,otter\n2,badger\n3,heron',
      'otter,noun,mammal\nbadger,noun,mammal\nheron,noun,mammal',
      'otter - a swimmer, with whiskers\nbadger - it digs\nheron - a tall bird of the marsh',
      'otter: swims\nbadger: digs\nheron: wades',
      'otter     swims in the river\nbadger    digs under the hedge\nheron     wades in the marsh',
    ],
    'flash cards': [
      '#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nAb\t<i>otter</i>\t[sound:o.mp3]\triver\nCd\tbadger&nbsp;\t<br>\t\nEf\t"<div class=""x"">heron</div>"\t\t',
      '#separator:Semicolon\n#columns:Back;Front\nloutre;otter\nblaireau;{{c1::badger}}\nhéron;heron[sound:h.mp3]',
      'otter\tloutre\nbadger\tblaireau\nheron\théron',
    ],
    JSON: [
      '{"title": "River", "words": "otter badger heron"}',
      '{"lessons": [{"title": "One", "woorden": ["otter", "badger"]}, {"title": "Two", "woorden": ["heron"]}]}',
      '[["word", "meaning"], ["otter", "swims"], ["badger", "digs"], ["heron", "wades"]]',
      '```json\n["otter", "badger", "heron"]\n```',
      '// Exported list\n{"words": ["otter", "badger", "heron"]}',
      '["otter", "badger", "heron"]',
      '{"name": "river", "orderedByFrequency": false, "tags": ["nature"], "words": ["otter", "badger", "heron"]}',
      '[{"id": 1, "word": "otter"}, {"id": 2, "word": "badger"}, {"word": "heron", "note": "a bird"}]',
      '{"otter": "a swimmer with whiskers", "badger": "digs holes in woods", "heron": 3}',
      '{"week one": ["otter", "badger"], "week two": ["heron"]}',
      '{"deck": "river", "data": {"cards": [{"front": "otter"}, {"front": "badger"}, {"front": "heron"}]}}',
      '{"word": "otter"}\n{"word": "badger"}\n{"word": "heron"}',
    ],
    dictionaries: [
      '3\notter/SM\nbadger/gsD\tpo:noun\nheron',
      'personal_ws-1.1 en 3\notter\nbadger\nheron',
      'otter 912\nbadger 455\nheron 31',
    ],
  }),
)('%s', (_, texts) => {
  test.each(texts)('%j parses to exactly the three expected words', (text) => {
    expect(getWords(text)).toBe('otter badger heron');
  });
});

test.each([
  ['term, team, teal\nseam, seal, seat', 'term team teal seam seal seat'],
  ['cat, dog, fish\nfront, back, side', 'cat dog fish front back side'],
  ['the, of, no, word, and, number, people', 'the of no word and number people'],
  ['cat\ndog\nthe, word, and, number, of', 'cat dog the word and number of'],
  ['word\nwork\nworm', 'word work worm'],
  ['rock,1\nword,2\ncoin,3', 'rock word coin'],
  ['1. one\t3. six\n2. two\t4. ten', 'one six two ten'],
  ['Week 1\tWeek 2\tWeek 3\none\ttwo\tsix\nten\tred\ttan', 'one two six ten red tan'],
  ['ice cream\njelly\ncake', 'ice_cream jelly cake'],
  ['der Hund\ndie Katze\ndas Pferd', 'der_hund die_katze das_pferd'],
  [
    'Once upon a time, the cat sat down.\nIt was tired of it all, so it slept.',
    'once upon a time the cat sat down it was tired of all so slept',
  ],
  ["don’t\n'well-off'\na\ncafe\u0301\nsoft\u00adware", "don't well-off a café software"],
  ['Farm\ncat, dog, hen\npig, cow, fox', 'cat dog hen pig cow fox'],
  ['\ufb01sh\nｃａｔ\nﾊﾟﾝ\n\ufed7\ufee0\ufee2', 'fish cat パン قلم'],
  ['col·legi\nབོད་སྐད', 'col·legi བོད་སྐད'],
  ['一、二、三', '一 二 三'],
  ['山、川、海', '山 川 海'],
  ['قلم، باب', 'قلم باب'],
])('%j has the words %j', (text, expectedWords) => {
  expect(getWords(text)).toBe(expectedWords);
});

test.each([
  ['Ilık\nİNCİ\nIRK', 'tr', 'ılık inci ırk'],
  ['kedi\nkuş\nat\ninek\nev\nsu\nIrmak', 'tr', 'kedi kuş at inek ev su ırmak'],
  ['cat\nhen\npig\ncow\nfox\nowl\npiñata', 'en', 'cat hen pig cow fox owl piñata'],
  ['Ilk\nINCH', 'en', 'ilk inch'],
  ['ΗΛΙΟΣ', 'el', 'ηλιος'],
  ['바다\n산', 'ko', '바다 산'],
  ['{"bcp47": "az-AZ", "words": ["ILAN"]}', 'az-AZ', 'ılan'],
  ['{"language": "not a tag", "words": ["Größe"]}', 'de', 'größe'],
])('%j has the language %s, and is lowercased by that locale', (text, expectedLanguage, expectedWords) => {
  expect([parseText(text).language, getWords(text)]).toEqual([expectedLanguage, expectedWords]);
});

test('every omitted entry is reported with its reason', () => {
  const { words, omissions } = parseText(
    `Spelling list B\notter\nbad\ufffder\nmp3\nheron\nOtter\n${'x'.repeat(41)}\nC++\nvole`,
  );
  expect(words).toEqual(['otter', 'heron', 'vole']);
  expect(omissions.map(({ text, reason }) => `${text.slice(0, 8)}: ${reason}`)).toEqual([
    'Spelling: A title',
    'bad\ufffder: Damaged, with an unreadable character',
    'mp3: Has a digit',
    'xxxxxxxx: More than 40 letters',
    'C++: Has a symbol or punctuation',
    'otter: Repeated',
  ]);
});

test.each([
  ['Animals\notter\nheron', true],
  ['Tiere\n\nOtter\nReiher', true],
  ['Animals\notter,loutre\nheron,héron', true],
  ['no,back,up,go,on\ncat,dog,hen,pig,cow\nant,bee,owl,fox,elk', true],
  ['Otter\nHeron\nVole', false],
  ['otter\n\nheron\n\nvole', false],
])('in %j, whether the first row may be a title or header is %s', (text, isExpectedAmbiguous) => {
  expect(parseText(text).structure.isHeaderAmbiguous).toBe(isExpectedAmbiguous);
});

test('hasHeader: false restores a title only if the next row is not a header candidate', () => {
  expect(getWords('My spelling list\nword\nwork\nworm', { hasHeader: false })).toBe('word work worm');
  expect(getWords('ice cream van\nbus\ncar', { hasHeader: false })).toBe('ice_cream_van bus car');
});

test('ambiguous columns and headers are flagged, and overrides take precedence over the inference', () => {
  const pairsText = 'otter,loutre\nheron,héron';
  expect(parseText(pairsText).structure.isSelectionAmbiguous).toBe(true);
  expect(parseText('word\notter\nheron').structure.isHeaderAmbiguous).toBe(true);
  expect(parseText('Word,Meaning\notter,swims\nheron,wades').structure).toMatchObject({
    isSelectionAmbiguous: false,
    isHeaderAmbiguous: false,
  });
  expect(getWords(pairsText, { selection: 1 })).toBe('loutre héron');
  expect(getWords(pairsText, { selection: 'cells', hasHeader: true, removedWords: ['heron'] })).toBe('héron');
  expect(getWords('ILIK', { language: 'tr' })).toBe('ılık');
});

test.each([
  ['\ufeff \r\n', /empty/],
  ['1, 2, 3, !', /no word/],
  ['No.,Word,Meaning', /no word/],
  ['PK\0\0data', /not plain text/],
  ['{"words": ["otter"', /JSON, but it is damaged/],
  [`${'{"words":'.repeat(20)}[]${'}'.repeat(20)}`, /nested/],
])('%j is rejected with a message that names the cause', (text, expectedMessage) => {
  expect(parseText(text).errorMessage).toMatch(expectedMessage);
});

test('the size limit is 1 MB of UTF-8', () => {
  assertListSize('é'.repeat(2 ** 19));
  expect(() => assertListSize(`${'é'.repeat(2 ** 19)}a`)).toThrow('1 MB');
});

test('a CC-CEDICT file gives its simplified forms', () => {
  const text = '# CC-CEDICT\n貓 猫 [mao1] /cat/\n電腦 电脑 [dian4 nao3] /computer/\n學校 学校 [xue2 xiao4] /school/';
  expect(getWords(text)).toBe('猫 电脑 学校');
});

test('the keys of a JSON object of arrays are reported as omitted', () => {
  const { omissions } = parseText('{"otter": ["loutre"], "badger": ["blaireau"]}');
  expect(omissions.map(({ text }) => text)).toEqual(['otter', 'badger']);
});
