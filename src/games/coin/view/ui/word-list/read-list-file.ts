import { detect } from 'chardet';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsxFile, { type Sheet } from 'read-excel-file/universal';
import { ValidationError } from '../../../../../core/errors.ts';
import type { NamedContent } from '../../../../../engine/editor/creation-kind.ts';
import type { ListSource } from '../../modes/lists/custom-lists.ts';

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const MAX_UNZIPPED_MB = 30;
/**
 * Detection takes about a second per MB, so its input is limited to this many bytes around the first non-ASCII byte.
 */
const DETECTION_SAMPLE_BYTES = 32_768;
const UNAMBIGUOUS_ENCODING_PATTERN = /^(?:UTF|ASCII)/;

/** The encodings that a player can choose, by their name in the Encoding Standard. */
export const ENCODING_LABELS: Record<string, string> = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'koi8-r': 'Cyrillic, KOI8',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  macintosh: 'Western European, Mac',
  'utf-8': 'Unicode',
};

/** Decodes `bytes`, and stores `bytes` in `originalFile` so that the player can select another `encoding`. */
export function decodeListFile(bytes: Uint8Array, encoding: string, isConfirmed = false): ListSource {
  const decoder = new TextDecoder(encoding);
  return {
    text: decoder.decode(bytes),
    originalFile: { base64: bytes.toBase64(), encoding: decoder.encoding, isConfirmed },
  };
}

function readTextList(bytes: Uint8Array): ListSource {
  const sampleStartIndex = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - DETECTION_SAMPLE_BYTES / 2);
  const encoding = detect(bytes.subarray(sampleStartIndex, sampleStartIndex + DETECTION_SAMPLE_BYTES)) ?? 'UTF-8';
  try {
    return UNAMBIGUOUS_ENCODING_PATTERN.test(encoding)
      ? { text: new TextDecoder(encoding).decode(bytes) }
      : decodeListFile(bytes, encoding);
  } catch {
    throw new ValidationError(`Browsers cannot read that file’s encoding, ${encoding}. Save it as UTF-8.`);
  }
}

async function readSheets(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[]> {
  let unzippedByteCount = 0;
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        unzippedByteCount += originalSize;
        return false;
      },
    });
    if (unzippedByteCount <= MAX_UNZIPPED_MB * 2 ** 20) return await readXlsxFile(new Blob([bytes]));
  } catch {
    throw new ValidationError(
      'That file is not a readable xlsx workbook. Save it as text, CSV or xlsx, or paste the words.',
    );
  }
  throw new ValidationError(`That workbook unpacks to over the limit of ${MAX_UNZIPPED_MB} MB.`);
}

/** Returns the list in a text file, or a list for each sheet of a workbook that is not empty. */
export async function readListFile(file: Blob): Promise<NamedContent<ListSource>[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!ZIP_SIGNATURE.every((byte, byteIndex) => bytes[byteIndex] === byte))
    return [{ name: '', content: readTextList(bytes) }];
  // In a single-file build, dead-code elimination removes the rest of this function and the xlsx reader.
  if (import.meta.env.MODE === 'single')
    throw new ValidationError('This copy of the game cannot read xlsx. Save the sheet as CSV, or paste its cells.');
  const sheets = (await readSheets(bytes)).filter(({ data }) => data.length > 0);
  if (sheets.length === 0) throw new ValidationError('That workbook is empty.');
  return sheets.map(({ sheet, data }) => ({
    name: sheets.length > 1 ? sheet : '',
    content: { text: Papa.unparse(data, { delimiter: '\t', newline: '\n' }) },
  }));
}
