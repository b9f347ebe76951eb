import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import closeWithGrace from 'close-with-grace';
import { renderANSI, renderUnicodeCompact } from 'uqr';
import { ValidationError } from '../core/errors.ts';
import { parseInteger } from '../core/validation.ts';
import { getSqlitePath } from '../server/database/connection.ts';
import { startServer } from '../server/server.ts';
import { openServices } from '../server/services.ts';
import { readSettings } from '../server/settings.ts';
import { BUNDLE_PATHS } from './bundle-paths.ts';
import { createSystemErrorHandler } from './files.ts';

const MAX_PORT = 65535;
const SHUTDOWN_TIMEOUT_MS = 10_000;

export async function runServeCommand(flags: { port: string; host: string; data?: string }): Promise<void> {
  const port = parseInteger('port', flags.port, 0, MAX_PORT);
  const host = flags.host.trim();
  // Node would treat an empty host as all interfaces.
  if (!host) throw new ValidationError('--host is empty. Pass an address such as 127.0.0.1.');
  const settings = readSettings(flags.data);
  const services = await openServices(settings);
  const { log } = services;
  const server = await startServer(services, BUNDLE_PATHS, host, port).catch(async (error: NodeJS.ErrnoException) => {
    await services.close();
    if (error.code === 'EADDRINUSE') throw new ValidationError(`Port ${port} is in use. Choose another with --port.`);
    if (error.syscall !== 'listen' && error.syscall !== 'getaddrinfo') throw error;
    return createSystemErrorHandler(`listen on ${host} port ${port}`)(error);
  });

  // A query or publish that fails during a database outage must not terminate the process and its matches.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));
  closeWithGrace(
    { delay: SHUTDOWN_TIMEOUT_MS, logger: log, skip: ['unhandledRejection'] },
    async ({ signal, err: error }) => {
      if (error) log.error({ err: error }, 'crashed');
      await server.close();
      await services.close();
      log.info({ signal }, 'stopped');
    },
  );

  const urls = getReachableHosts(host).map(
    (hostName) => `http://${isIPv6(hostName) ? `[${hostName}]` : hostName}:${server.port}/`,
  );
  const lines = [
    `Phosphor is open at ${urls.join(' and ')}`,
    `Its data is in ${settings.databaseUrl ? 'PostgreSQL' : getSqlitePath(settings)}`,
  ];
  // The ANSI renderer sets its own colours: scanners need dark modules on a light background.
  const renderQrCode = process.stdout.isTTY ? renderANSI : renderUnicodeCompact;
  if (!/^http:\/\/(localhost:|127\.|\[::1\])/.test(urls[0])) lines.push(renderQrCode(urls[0], { border: 2 }));
  console.log(lines.join('\n'));
}

/** Returns the addresses at which clients can reach `host`. A wildcard expands to the external IPv4 addresses. */
function getReachableHosts(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host];
  const externalAddresses = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  // Sort 192.168.0.0/16 first: other ranges usually belong to containers and tunnels.
  const getPriority = (address: string): number => Number(address.startsWith('192.168.'));
  return externalAddresses.length > 0
    ? externalAddresses.sort((a, b) => getPriority(b) - getPriority(a))
    : ['127.0.0.1'];
}
