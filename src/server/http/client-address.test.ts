import { expect, test } from 'vitest';
import { getClientAddress } from './client-address.ts';

test.each([
  [0, '192.0.2.9', '192.0.2.1', '192.0.2.9'],
  [0, '::ffff:192.0.2.9', undefined, '192.0.2.9'],
  [1, '127.0.0.1', '10.0.0.1, 192.0.2.1', '192.0.2.1'],
  [2, '127.0.0.1', '10.0.0.1, 192.0.2.1:4711, 10.0.0.2', '192.0.2.1'],
  [1, '127.0.0.1', undefined, '127.0.0.1'],
  [1, '127.0.0.1', 'nonsense', '127.0.0.1'],
  [1, '127.0.0.1', '[2001:DB8::1:2:3:4:5]:443', '2001:0db8:0000:0001::/64'],
  [0, '127.0.0.1', '192.0.2.1', '127.0.0.1'],
  [null, '::1', '10.0.0.1, 192.0.2.1', 'unverified:192.0.2.1'],
  [null, '127.0.0.1', undefined, '127.0.0.1'],
  [null, '192.0.2.9', '192.0.2.1', '192.0.2.9'],
  [0, '2001:0db8:0:1::9', undefined, '2001:0db8:0000:0001::/64'],
])(
  'with %s proxies, remote address %s and X-Forwarded-For %s resolve to %s',
  (proxyCount, remoteAddress, forwardedFor, expected) => {
    expect(
      getClientAddress({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwardedFor } }, proxyCount),
    ).toBe(expected);
  },
);
