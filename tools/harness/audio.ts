import type { Page } from 'playwright-core';
import type * as AudioPage from './audio.page.ts';
import { loadIntoPage } from './bundle.ts';

export function openAudioMeter(page: Page): Promise<typeof AudioPage> {
  return loadIntoPage(page, 'tools/harness/audio.page.ts', ['measureGameplay', 'measureOverload', 'measureEachSound']);
}
