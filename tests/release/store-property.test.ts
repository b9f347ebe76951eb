import { test } from 'vitest';
import { assertStoreProperty } from '../support/store-model.ts';

test('60 random sequences of store operations lose nothing that was reported as saved', () =>
  assertStoreProperty(2, 60));
