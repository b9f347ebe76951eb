import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';
import { expandIPv6 } from 'hono/utils/ipaddr';

const IPV6_NETWORK_GROUP_COUNT = 4;
const LOOPBACK_PATTERN = /^(::ffff:)?127\.|^::1$/i;
/** Marks an address that a client on loopback reported, and that may therefore be forged. */
export const UNVERIFIED_PREFIX = 'unverified:';
/** All unverified addresses together get this multiple of one address's limits. */
export const UNVERIFIED_LIMIT_SCALE = 20;

/** A counter that a request is charged to, and its limit as a multiple of the per-address limit. */
export interface Quota {
  key: string;
  scale: number;
}

/**
 * Returns the rate-limit key of `request`. Each proxy appends to X-Forwarded-For, so only the last `proxyCount` entries
 * are trusted. With a null `proxyCount`, a client on loopback is assumed to be one proxy.
 */
export function getClientAddress(request: IncomingMessage, proxyCount: number | null): string {
  const remoteAddress = request.socket.remoteAddress ?? '';
  const entryCount = proxyCount ?? Number(LOOPBACK_PATTERN.test(remoteAddress));
  const forwardedEntry =
    entryCount > 0 ? String(request.headers['x-forwarded-for']).split(',').at(-entryCount) : undefined;
  // Some proxies append the client's port.
  const forwardedAddress = forwardedEntry?.trim().replace(/^\[(.+)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!forwardedAddress || !isIP(forwardedAddress)) return normalizeAddress(remoteAddress);
  return (proxyCount === null ? UNVERIFIED_PREFIX : '') + normalizeAddress(forwardedAddress);
}

/** Returns the quota of `address` and, if `address` is unverified, the quota that all such addresses share. */
export function getQuotas(address: string): Quota[] {
  const ownQuota = { key: address, scale: 1 };
  return address.startsWith(UNVERIFIED_PREFIX)
    ? [ownQuota, { key: UNVERIFIED_PREFIX, scale: UNVERIFIED_LIMIT_SCALE }]
    : [ownQuota];
}

function normalizeAddress(rawAddress: string): string {
  const address = rawAddress.replace(/^::ffff:(?=.*\.)/i, '');
  return isIPv6(address) ? getIpv6Prefix(address) : address;
}

/** Returns the /64 prefix of `address`, because one IPv6 subscriber controls every address with that prefix. */
function getIpv6Prefix(address: string): string {
  return `${expandIPv6(address.toLowerCase()).split(':', IPV6_NETWORK_GROUP_COUNT).join(':')}::/64`;
}
