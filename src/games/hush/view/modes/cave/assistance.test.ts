import { expect, test } from 'vitest';
import { createRun, stepRun } from '../../../../../core/simulation/run.ts';
import { rules } from '../../../rules/index.ts';
import { createStubControls } from '../../../testing/fixtures.ts';
import { createRecordingContext } from '../../../testing/test-players.ts';
import { game } from '../../index.ts';
import { AID_SOUNDS } from './audio-aids.ts';
import { LEVEL_HINTS } from './level-hints.ts';

const TUTORIAL_LEVEL_COUNT = 4;

/** Runs the story through the real view. `stepWithKeys` advances one tick, and returns that tick's sounds. */
function startStoryRun() {
  const playedSounds = [];
  const messages = [];
  const recordMessage = (prompt) => messages.push(prompt.keyboard ?? prompt);
  const context = createRecordingContext(playedSounds, { announceText: recordMessage, showHint: recordMessage });
  const run = createRun('hush', rules, {}, 1);
  const view = game.createView(context, run.state);
  const stepWithKeys = (pressedAction, heldActions = []) => {
    const controls = createStubControls({
      isHeld: (actionName) => heldActions.includes(actionName),
      getPressCount: (actionName) => Number(actionName === pressedAction),
    });
    const events = [];
    stepRun(
      run,
      (state) => view.readInput(controls, state, 0),
      (event) => events.push(event),
    );
    for (const event of events) view.handleEvent(event, run.state);
    return playedSounds.splice(0);
  };
  return { state: run.state, messages, stepWithKeys };
}

test('the tutorial levels can be completed from sounds and announcements alone', () => {
  const { state, messages, stepWithKeys } = startStoryRun();
  stepWithKeys('ear');

  let turnAction = '';
  let isAligned = false;
  let isClapping = false;
  let sneakEndTick = 0;
  for (let tick = 0; !messages.some((message) => message.includes(`Level ${TUTORIAL_LEVEL_COUNT + 1}`)); tick++) {
    expect(tick, messages.at(-1)).toBeLessThan(4 * 3600);
    // Follows the instructions: turn until the beacon clicks, walk, clap when told, and sneak at the alarm.
    const playedSounds = stepWithKeys(turnAction, [
      isAligned && 'up',
      tick < sneakEndTick && 'sneak',
      isClapping && 'call',
    ]);
    const findSound = (soundName) => playedSounds.find(({ sound }) => sound === AID_SOUNDS[soundName]);
    const beaconSound = findSound('walk');
    if (beaconSound) isAligned = Boolean(findSound('aligned'));
    turnAction = beaconSound && !isAligned ? (beaconSound.right < 0 ? 'left' : 'right') : '';
    isClapping = Boolean(findSound('clap'));
    if (findSound('alarm')) sneakEndTick = tick + 90;
  }
  expect(state.statistics.deathCount).toBe(0);
  expect(messages.join(' ')).toMatch(/Playing by ear.*Applause.*to clap.*Red ground hisses.*to sneak past what snores/);
});

test('without play by ear, the beacon starts 20 s after the par time', () => {
  const { state, messages, stepWithKeys } = startStoryRun();
  const hasBeaconWithin = (tickCount) =>
    Array.from({ length: tickCount }, () => stepWithKeys())
      .flat()
      .some(({ sound }) => sound === AID_SOUNDS.walk);
  expect([hasBeaconWithin(60 * (state.level.parSeconds + 20)), messages.join().includes('Lost?')]).toEqual([
    false,
    false,
  ]);

  expect([hasBeaconWithin(60), messages.join().includes('Lost?')]).toEqual([true, true]);
});

test('no two story levels have the same hint', () => {
  expect(new Set(Object.values(LEVEL_HINTS)).size).toBe(Object.keys(LEVEL_HINTS).length);
});
