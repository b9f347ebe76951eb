import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Hono } from 'hono';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/compress';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';
import { parseBuildId } from '../../net/build-id.ts';
import { computeSha256 } from '../hash.ts';
import { acceptsEncoding, sendGzippedBody } from './send-gzipped.ts';

/** For content-addressed responses, such as the files under /assets. */
export const IMMUTABLE_CACHE_CONTROL = 'public, max-age=31536000, immutable';

const ETAG_LENGTH = 16;

/** Enables leaderboards and rooms in the client: see net/has-backend.ts. */
const BACKEND_META_TAG = '<meta name="phosphor-server">';

/** The home link is relative to `path`, because a proxy may have stripped a base path. */
export function renderNotFoundPage(path: string): string {
  const homeUrl = '../'.repeat(path.split('/').length - 2) || './';
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="dark"><title>Not found · Phosphor</title>
<body style="display:grid;place-content:center;min-height:90vh;background:#020308;font:20px monospace;text-align:center">
<h1>Nothing here</h1><a href="${homeUrl}" style="color:#8fd8ff">Back to the arcade</a></body></html>`;
}

export interface StaticSite {
  buildId: string;
  /** The content of each file, by URL path. */
  files: Map<string, Buffer<ArrayBuffer>>;
  routes: Hono;
}

async function readSiteFiles(siteDirectory: string): Promise<StaticSite['files']> {
  const entries = await readdir(siteDirectory, { recursive: true, withFileTypes: true });
  const files: StaticSite['files'] = new Map();
  for (const entry of entries) {
    const path = join(entry.parentPath, entry.name);
    if (!entry.isDirectory()) files.set(`/${relative(siteDirectory, path).replaceAll(sep, '/')}`, await readFile(path));
  }
  return files;
}

/** Reads `siteDirectory` into memory, because a rebuild or an upgrade may replace the files at run time. */
export async function loadStaticSite(siteDirectory: string): Promise<StaticSite> {
  const files = await readSiteFiles(siteDirectory);
  const originalHtml = String(files.get('/index.html'));
  const pageHtml = originalHtml.replace('</title>', `</title>${BACKEND_META_TAG}`);
  // The service worker precaches the page by hash. Updating the hash evicts a copy cached from a static host at this
  // URL.
  const workerSource = String(files.get('/sw.js')).replace(computeSha256(originalHtml), computeSha256(pageHtml));
  files.set('/index.html', Buffer.from(pageHtml)).set('/sw.js', Buffer.from(workerSource));

  const hashesByPath = new Map<string, string>();
  const gzippedFiles = new Map<string, Promise<Buffer>>();
  const routes = new Hono().get('*', etag(), async (context) => {
    const path = context.req.path === '/' ? '/index.html' : context.req.path;
    const body = files.get(path);
    context.header('Cache-Control', body && path.startsWith('/assets/') ? IMMUTABLE_CACHE_CONTROL : 'no-cache');
    if (!body) return context.notFound();
    const headers = {
      'Content-Type': getMimeType(path) ?? 'application/octet-stream',
      // A weak ETag, because every encoding of a file has the same ETag.
      ETag: `W/"${hashesByPath.getOrInsertComputed(path, () => computeSha256(body).slice(0, ETAG_LENGTH))}"`,
      Vary: 'Accept-Encoding',
    };
    const brotliBody = files.get(`${path}.br`);
    if (brotliBody && acceptsEncoding(context, 'br'))
      return context.body(brotliBody, 200, { ...headers, 'Content-Encoding': 'br' });
    if (!acceptsEncoding(context, 'gzip') || !COMPRESSIBLE_CONTENT_TYPE_REGEX.test(headers['Content-Type']))
      return context.body(body, 200, headers);
    return sendGzippedBody(context, await gzippedFiles.getOrInsertComputed(path, () => promisify(gzip)(body)), headers);
  });
  return { buildId: parseBuildId(pageHtml), files, routes };
}
