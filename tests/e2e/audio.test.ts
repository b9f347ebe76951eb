import { expect, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { bundleScript } from '../../tools/harness/bundle.ts';
import { openPage, playTicks } from '../support/browser.ts';

const BOT_ROUTE = `${GAME_REGISTRY[0].id}?bot=expert&seed=1&tick=600`;
const POLL_OPTIONS = { timeout: 60_000 };

/**
 * Allows audio to start only during a user gesture. Playwright scripts count as gestures, so this accepts only trusted
 * events, and `gesture` simulates gamepad activation.
 */
function installStrictAutoplay() {
  window.gesture = false;
  window.startedCount = 0;
  navigator.audioSession = { type: 'auto' };
  Object.defineProperty(navigator.userActivation, 'isActive', {
    get: () => gesture || Boolean(window.event?.isTrusted),
  });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
      if (!navigator.userActivation.isActive) throw new Error('Audio was opened outside a gesture.');
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.context === window.audio) startedCount++;
    start.apply(this, args);
  };
}

const getAudioState = (page) => page.evaluate('window.audio?.state');

async function countStartedSounds(page, tickCount) {
  await page.evaluate('startedCount = 0');
  await playTicks(page, tickCount);
  return page.evaluate('startedCount');
}

test.each([
  ['a key', 'desktop', (page) => page.keyboard.press('KeyQ')],
  ['a tap', 'phone', (page) => page.touchscreen.tap(200, 400)],
  ['a gamepad', 'desktop', (page) => page.evaluate(`gesture = true; dispatchEvent(new Event('gamepadconnected'))`)],
])('%s starts audio, and resumes it after a suspension without a backlog', async (_, screen, performGesture) => {
  const page = await openPage(BOT_ROUTE, { screen, initScript: installStrictAutoplay });
  await playTicks(page, 30);
  expect(await getAudioState(page)).toBeUndefined();
  await performGesture(page);
  await expect.poll(() => countStartedSounds(page, 30), POLL_OPTIONS).toBeGreaterThan(0);

  expect(await page.evaluate('navigator.audioSession.type')).toBe('playback');

  await page.evaluate('gesture = false; audio.suspend()');
  expect([await countStartedSounds(page, 200), await getAudioState(page)]).toEqual([0, 'suspended']);
  await performGesture(page);
  await expect.poll(() => getAudioState(page), POLL_OPTIONS).toBe('running');
  expect(await page.evaluate('startedCount')).toBe(0);
  await expect.poll(() => countStartedSounds(page, 30), POLL_OPTIONS).toBeGreaterThan(0);
});

test('suspending the audio context stops active loops', async () => {
  const page = await openPage('nowhere');
  await page.addScriptTag({ content: await bundleScript('tests/support/audio.page.ts', 'audioEngine') });
  await page.evaluate('audioEngine.resumeAudioOnGestures(); audioEngine.prepareSound(audioEngine.TEST_SOUND)');
  await page.keyboard.press('KeyQ');
  await expect.poll(() => page.evaluate('Boolean(window.mixer = audioEngine.getMixer())'), POLL_OPTIONS).toBe(true);
  expect(await page.evaluate('audioEngine.playLoop(mixer, audioEngine.TEST_SOUND, 1, 1, 0); mixer.loops.size')).toBe(1);
  await page.evaluate('mixer.context.suspend()');
  await expect.poll(() => page.evaluate('mixer.loops.size'), POLL_OPTIONS).toBe(0);
});

test('500 simultaneous sounds respect the voice limit and stay below full scale', async () => {
  const page = await openPage('nowhere');
  await page.addScriptTag({ content: await bundleScript('tests/support/audio.page.ts', 'audioEngine') });
  const { voiceCount: activeVoiceCount, peakAmplitude } = await page.evaluate(async () => {
    await audioEngine.prepareSound(audioEngine.TEST_SOUND);
    const mixer = audioEngine.createMixer(new OfflineAudioContext(2, 24_000, 48_000));
    for (let i = 0; i < 500; i++) audioEngine.playSound(mixer, 'effects', audioEngine.TEST_SOUND, 0, 1 + i / 500, 1);
    const voiceCount = mixer.voices.effects.length;
    const samples = (await mixer.context.startRendering()).getChannelData(0);
    return { voiceCount, peakAmplitude: Math.max(...samples.map(Math.abs)) };
  });
  expect(activeVoiceCount).toBe(24);
  expect(peakAmplitude).toBeGreaterThan(0.3);
  expect(peakAmplitude).toBeLessThan(1);
});
