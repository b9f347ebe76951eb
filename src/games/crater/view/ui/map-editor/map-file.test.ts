import { expect, test } from 'vitest';
import { ValidationError } from '../../../../../core/errors.ts';
import { DEFAULT_PUZZLE, DEFAULT_WAR_MAP } from './default-maps.ts';
import { formatMapFile, parseMapFile } from './map-file.ts';

const formatWarFile = (fields) => formatMapFile({ name: 'Arch', content: { ...DEFAULT_WAR_MAP, ...fields } });

test('an exported map imports unchanged, also indented with CRLF line ends and a byte-order mark', () => {
  const expectedFile = { creations: [{ name: 'Arch', content: { ...DEFAULT_WAR_MAP, name: 'Arch' } }], warnings: [] };
  const indentedText = JSON.stringify(JSON.parse(formatWarFile({})), null, 2).replaceAll('\n', '\r\n');
  for (const text of [formatWarFile({}), `\ufeff${indentedText}\r\n`])
    expect(parseMapFile(text, 'war')).toEqual(expectedFile);
});

test('a manually written file parses to the same map as an exported one', () => {
  const text = `\`\`\`json
    // A comment
    { Name: 'High Noon', Terrain: 'Canyon ', HeightProfile: [9, '12'], tanks: [{ X: 50, shield: null }], kit: { Mole: 2 }, }
\`\`\``;
  expect(parseMapFile(text, 'war').creations[0].content).toEqual({
    ...{ mode: 'war', name: 'High Noon', terrain: 'canyon', seed: 1, heightProfile: [9, 12], edits: [] },
    ...{ tanks: [{ x: 50 }], targets: [], wind: 0, walls: 'concrete', kit: { mole: 2 } },
  });
});

test('a file without `mode` is accepted by both libraries, with a warning for the omitted fields', () => {
  const text = JSON.stringify({ ...DEFAULT_PUZZLE, mode: undefined });
  expect(parseMapFile(text, 'puzzles').warnings).toEqual([]);
  expect(parseMapFile(text, 'war').warnings).toEqual(['A War map has no targets, so they were left out.']);
});

test.for([
  ['cut short', formatWarFile({}).slice(0, -9), 'neither a link nor a whole .crater.json file'],
  ['a list', '[]', 'holds one JSON object'],
  ['null', 'null', 'holds one JSON object'],
  ['a puzzle', formatWarFile({ mode: 'puzzles' }), 'Import it in the Puzzle editor'],
  ['an unknown mode', formatWarFile({ mode: 'draft' }), 'at mode'],
  ['an unknown world', formatWarFile({ terrain: 'mars' }), 'at terrain'],
  ['a misspelled field', formatWarFile({ tanks: [{ x: 50, sheild: 'bubble' }] }), 'at tanks.0.sheild: Unknown field'],
  ['a tank outside the field', formatWarFile({ tanks: [{ x: 900 }] }), 'at tanks.0.x'],
  ['too many edits', formatWarFile({ edits: Array(50_000).fill([1, 1, 1]) }), '0 to 300 terrain edits'],
  ['too many heights', formatWarFile({ heightProfile: Array(82).fill(1) }), '2 to 81 heights'],
  ['too many tanks', formatWarFile({ tanks: Array(11).fill({ x: 50 }) }), '0 to 10 tanks'],
  [
    'deep nesting',
    formatWarFile({ kit: 0 }).replace('"kit":0', `"notes":${'['.repeat(1e5)}${']'.repeat(1e5)}`),
    'at notes',
  ],
])('a file with %s is rejected with an error that names the cause', ([, text, expectedMessage]) => {
  expect(() => parseMapFile(text, 'war')).toThrow(ValidationError);
  expect(() => parseMapFile(text, 'war')).toThrow(expectedMessage);
});
