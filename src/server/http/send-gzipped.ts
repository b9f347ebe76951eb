import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';

export function acceptsEncoding(context: Context, encoding: 'gzip' | 'br'): boolean {
  return accepts(context, { header: 'Accept-Encoding', supports: [encoding], default: '' }) === encoding;
}

/** Sends `gzippedBody` unchanged if the client accepts gzip, and decompressed otherwise. */
export async function sendGzippedBody(
  context: Context,
  gzippedBody: Uint8Array,
  headers: Record<string, string>,
): Promise<Response> {
  const isEncoded = acceptsEncoding(context, 'gzip');
  const body = isEncoded ? gzippedBody : await promisify(gunzip)(gzippedBody);
  return context.body(body as Uint8Array<ArrayBuffer>, 200, {
    ...headers,
    Vary: 'Accept-Encoding',
    ...(isEncoded && { 'Content-Encoding': 'gzip' }),
  });
}
