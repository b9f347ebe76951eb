import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const SITE_DIRECTORY = 'dist/site';
const CONTENT_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
};

/**
 * Serves `directory` under `basePath` for one test. Set `host.directory` to deploy another build. `host.requestedPaths`
 * logs every request.
 */
export async function startStaticHost(directory = SITE_DIRECTORY, basePath = '/a/b/') {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    host.requestedPaths.push(pathname);
    const filePath = join(host.directory, pathname.slice(basePath.length) || 'index.html');
    const body = pathname.startsWith(basePath) && (await readFile(filePath).catch(() => null));
    if (!body) return response.writeHead(pathname === '/favicon.ico' ? 204 : 404).end();
    // Matches the ten-minute cache lifetime of common static hosts.
    const headers = { 'content-type': CONTENT_TYPES[extname(filePath)] ?? 'image/png', 'cache-control': 'max-age=600' };
    response.writeHead(200, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stopServer = () => server.close().closeAllConnections();
  const host = {
    url: `http://127.0.0.1:${server.address().port}${basePath}`,
    directory,
    requestedPaths: [],
    stop: stopServer,
  };
  onTestFinished(stopServer);
  return host;
}
