import { expect, test } from 'vitest';
import { createAddressLimiter } from './address-limiter.ts';
import { UNVERIFIED_LIMIT_SCALE, UNVERIFIED_PREFIX } from './client-address.ts';

test.for([
  { prefix: '', expectedCount: 100 },
  { prefix: UNVERIFIED_PREFIX, expectedCount: UNVERIFIED_LIMIT_SCALE },
])('of 100 addresses with prefix $prefix, $expectedCount can use their quota', async ({ prefix, expectedCount }) => {
  const chargeAddress = createAddressLimiter({ maxPoints: 1, windowSeconds: 60 });
  let allowedCount = 0;
  for (let addressIndex = 0; addressIndex < 100; addressIndex++) {
    const address = `${prefix}192.0.2.${addressIndex}`;
    if ((await chargeAddress(address)) === null) allowedCount++;
    expect(await chargeAddress(address)).toBeGreaterThan(0);
  }
  expect(allowedCount).toBe(expectedCount);
});
