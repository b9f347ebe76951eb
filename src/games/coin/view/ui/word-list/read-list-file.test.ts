import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parseWordList } from '../../modes/lists/parse-word-list.ts';
import { decodeListFile, readListFile } from './read-list-file.ts';

async function readWords(bytes) {
  return (await readListFile(new Blob([bytes]))).map(({ name, content }) => [
    name,
    parseWordList(content).words.join(' '),
  ]);
}

function createWorkbook(rowsBySheetName) {
  const sheets = Object.entries(rowsBySheetName);
  const joinSheets = (formatSheet) => sheets.map(([name], index) => formatSheet(name, index + 1)).join('');
  const formatRow = (cells, rowIndex) =>
    `<row r="${rowIndex + 1}">${cells.map((cell, columnIndex) => `<c r="${'ABC'[columnIndex]}${rowIndex + 1}" t="inlineStr"><is><t>${cell}</t></is></c>`).join('')}</row>`;
  const relationshipsUrl = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const xmlByPath = {
    'xl/workbook.xml': `<workbook xmlns:r="${relationshipsUrl}"><sheets>${joinSheets((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${joinSheets((_, id) => `<Relationship Id="rId${id}" Type="${relationshipsUrl}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map(([, rows], index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet><sheetData>${rows.map(formatRow).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(xmlByPath).map(([path, xml]) => [path, strToU8(xml)])));
}

test.each([
  ['UTF-8', Buffer.from('Crème\nniño')],
  ['UTF-16LE', Buffer.from('\ufeffCrème\r\nniño', 'utf16le')],
  ['UTF-16BE', Buffer.from('\ufeffCrème\r\nniño', 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('Word;Set\r\nCrème;1\r\nNiño;2\r\n', 'latin1')],
  ['UTF-8 after 100 kB of ASCII', Buffer.from(`${'\n'.repeat(100_000)}Crème\nniño`)],
])('a file in %s is decoded', async (_, bytes) => {
  expect(await readWords(bytes)).toEqual([['', 'crème niño']]);
});

test('a file that is not in Unicode keeps its bytes, so that another encoding can be chosen', async () => {
  const [{ content }] = await readListFile(new Blob([Uint8Array.fromHex('eaeef20ae4eeec')]));
  expect(content.originalFile.isConfirmed).toBe(false);
  expect(decodeListFile(Uint8Array.fromBase64(content.originalFile.base64), 'windows-1251').text).toBe('кот\nдом');
});

test('each sheet of a workbook that is not empty is a list', async () => {
  const workbook = createWorkbook({
    Autumn: [
      ['Year 2 spellings'],
      ['No', 'Word', 'Sentence'],
      ['1', 'otter', 'It swam, then slept.'],
      ['2', 'heron', 'It stood.'],
    ],
    Blank: [],
    Spring: [['vole'], ['newt']],
  });
  expect(await readWords(workbook)).toEqual([
    ['Autumn', 'otter heron'],
    ['Spring', 'vole newt'],
  ]);
});

test('an archive that is not a workbook, or that declares over 30 MB, is rejected', async () => {
  const archive = Buffer.from(zipSync({ 'word/document.xml': strToU8('<document/>') }, { level: 0 }));
  await expect(readWords(archive)).rejects.toThrow('not a readable xlsx');
  const uncompressedSizeOffset = archive.indexOf('PK\x01\x02', 0, 'latin1') + 24;
  archive.writeUInt32LE(31 * 2 ** 20, uncompressedSizeOffset);
  await expect(readWords(archive)).rejects.toThrow('30 MB');
});
