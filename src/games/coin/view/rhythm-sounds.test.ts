import { expect, test } from 'vitest';
import { createTestState, UNREACHABLE_COUNT } from '../testing/fixtures.ts';
import { createTestView } from '../testing/view-fixtures.ts';
import { SOUNDS } from './sounds.ts';

test('the heartbeat rate follows the combo, and the UFO warble replaces it', () => {
  const countRhythmSounds = (comboCount, ufos) => {
    const { renderFrame, playedSounds } = createTestView(
      Object.assign(createTestState(5), { combo: comboCount, ufos }),
    );
    for (let i = 0; i < 16; i++) renderFrame(0.125);
    return [SOUNDS.heartbeat, SOUNDS.warble].map(
      (sound) => playedSounds.filter((playedSound) => playedSound === sound).length,
    );
  };
  expect([countRhythmSounds(4, []), countRhythmSounds(8, [])]).toEqual([
    [6, 0],
    [12, 0],
  ]);
  expect(countRhythmSounds(8, [{ x: 99, y: 0, vx: 0, vy: 0, reloadTicks: UNREACHABLE_COUNT, model: 'plain' }])).toEqual(
    [0, 2],
  );
});
