import { ValidationError } from '../core/errors.ts';

/** Reads `file` as text. Unlike `Blob.text`, `FileReader` honours a UTF-16 byte-order mark. */
export function readTextFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new ValidationError('That file could not be read.'));
    reader.readAsText(file);
  });
}
