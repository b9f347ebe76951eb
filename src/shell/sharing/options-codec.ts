import { ValidationError } from '../../core/errors.ts';

const MAX_OPTIONS_MB = 2;
const MAX_OPTIONS_BYTES = MAX_OPTIONS_MB * 1024 * 1024;

/** Encodes `options` for the `with` URL parameter: JSON, deflated, in unpadded base64url. */
export async function encodeOptions(options: object): Promise<string> {
  const compressedStream = new Blob([JSON.stringify(options)]).stream().pipeThrough(new CompressionStream('deflate'));
  return (await new Response(compressedStream).bytes()).toBase64({ alphabet: 'base64url', omitPadding: true });
}

/** Throws a `ValidationError` if `text` is malformed or decompresses to more than `MAX_OPTIONS_MB`. */
export async function decodeOptions(text: string): Promise<object> {
  let byteCount = 0;
  const sizeLimiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      byteCount += chunk.length;
      if (byteCount > MAX_OPTIONS_BYTES) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.fromBase64(text, { alphabet: 'base64url' });
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(sizeLimiter),
    ).json();
  } catch {
    throw new ValidationError(
      byteCount > MAX_OPTIONS_BYTES
        ? `This link holds over ${MAX_OPTIONS_MB} MB, which is the limit.`
        : 'This link is damaged, or was cut short.',
    );
  }
}
