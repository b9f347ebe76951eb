import type { Help } from '../../../engine/game-definition.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../engine/graphics/shapes.ts';
import { drawText } from '../../../engine/graphics/text.ts';
import { composeTransform, drawWithTransform } from '../../../engine/graphics/transform.ts';
import { RED_ZONE_LEVEL, UFO_LEVEL } from '../rules/levels/unlock-levels.ts';
import type { CoinOptions } from '../rules/options.ts';
import { type AimGauge, drawAimGauge } from './draw/aim-gauge.ts';
import { drawRock, drawUfo, SHIP_POINTS } from './draw/sprites.ts';
import { AIM_BLUE, BEAM_WHITE, FAIL_RED } from './palette.ts';

function drawSmallGauge(drawList: DrawList, gauge: AimGauge, color: number): void {
  drawWithTransform(drawList, composeTransform(drawList.transform, 0, 0, 0.36), () =>
    drawAimGauge(drawList, gauge, { x: -62, y: 0 }, 0, color),
  );
}

const CLASSIC_HELP: Help = {
  goal: 'You are the machine. Wreck each customer’s ships and keep the coin. If one gets five spare ships, you lose.',
  controls: [
    {
      keyboard: 'Type the letter on a rock to throw it, or click it.',
      mouse: 'Click a rock to throw it, or type its letter.',
      touch: 'Tap a rock on the rail to throw it.',
      pad: 'Press the button shown on a rock to throw it.',
    },
    'Throw when it turns gold: its arrow is nearly full, and points at the ship.',
  ],
  entries: [
    {
      name: 'Rock',
      description: 'Rides the rail until you throw it.',
      drawIcon(drawList) {
        setStyle(drawList, AIM_BLUE);
        drawRock(drawList, { visualSeed: 5, size: 2 }, { x: 0, y: 0 }, 0);
        setStyle(drawList, BEAM_WHITE);
        drawText(drawList, 'K', 0, 0, 13, 'center');
      },
    },
    {
      name: 'Arrow',
      description: 'The lit part is the speed of the throw.',
      drawIcon: (drawList) =>
        drawSmallGauge(drawList, { size: 1, force: 40, swing: 0, phase: 0, redZoneStart: null }, AIM_BLUE),
    },
    {
      name: 'Red zone',
      description: `From customer ${RED_ZONE_LEVEL}. A throw here gives away half a ship.`,
      drawIcon: (drawList) =>
        drawSmallGauge(drawList, { size: 3, force: 25, swing: 1, phase: 1.25, redZoneStart: 0.25 }, FAIL_RED),
    },
    {
      name: 'Ship',
      description: 'The customer has four, and earns one every 10,000 points.',
      drawIcon(drawList) {
        setStyle(drawList, BEAM_WHITE);
        drawShape(drawList, 'loop', SHIP_POINTS, 0, 0, -0.6, 1.8);
      },
    },
    {
      name: 'Saucer',
      description: `From customer ${UFO_LEVEL}. Good throws turn the rail green, and a green rail calls it to your side.`,
      drawIcon: (drawList) => drawUfo(drawList, 0, 0, 1.7, 0),
    },
  ],
  tips: [
    'Fast rocks snipe. Slow, big ones crowd the field.',
    'Mashing loses: a red throw pays the customer 5,000.',
    'Once three rocks wait, a big one holds up the next.',
    'Small rocks are worth the most points to the customer.',
  ],
  credit: 'Inspired by Behind Asteroids (Gaëtan Renaudeau, 2015) and Asteroids (Atari, 1979).',
};

export const [THROWER_PROMPT] = CLASSIC_HELP.controls;

export const PILOT_PROMPT = {
  keyboard: 'Pilot: {left} {right} turn, {thrust} thrusts, {fire} fires, {jump} is hyperspace.',
  touch: 'The pilot flies with the buttons. The thrower taps rocks.',
  pad: 'Pilot: point the stick to fly. {A} fires, {B} is hyperspace.',
};

export const ONLINE_PILOT_PROMPT = { ...PILOT_PROMPT, touch: 'Fly the ship with the buttons.' };

const [ROCK_ENTRY, , , SHIP_ENTRY, UFO_ENTRY] = CLASSIC_HELP.entries;

const KEYBOARD_REQUIRED_PROMPT = 'This mode needs a keyboard. A gamepad can play Words.';
const RUSH_HOUR_TIP = 'Customers score faster while you are idle, and faster still in rush hour, after three minutes.';

const HELP_BY_MODE: Record<string, Partial<Help>> = {
  words: {
    controls: [
      {
        keyboard: 'Type the word on a rock. Its last letter throws it.',
        touch: 'Tap the glass for your keyboard, then type the word on a rock.',
        pad: 'Press the buttons shown beside a word. {LB} erases a letter.',
      },
      { keyboard: 'Backspace erases a letter. Accents are optional.', pad: 'Its last letter throws the rock.' },
    ],
    entries: [ROCK_ENTRY, SHIP_ENTRY, UFO_ENTRY],
    tips: [
      'Speed earns tips. So do a word without a typo, five of those in a row, and a quick kill.',
      'Type the word for fire to throw fast rocks, or for ice to throw big slow ones.',
      'A wrong key weakens the throw and empties the combo.',
      'Your slowest keys come up more often.',
      RUSH_HOUR_TIP,
    ],
  },
  sprint: {
    goal: 'Type as many words as you can before the time is up. Each one throws a rock.',
    controls: [
      {
        keyboard: 'Your first key starts the clock. Tab restarts.',
        touch: 'Tap the glass for your keyboard. Your first key starts the clock.',
        pad: KEYBOARD_REQUIRED_PROMPT,
      },
      'Backspace fixes a typo. Space gives up on a word.',
    ],
    entries: [ROCK_ENTRY],
    tips: ['Only correct words count, each with the space after it.', 'The 60-second test is ranked.'],
  },
  spelling: {
    goal: 'See or hear each word, then spell it from memory. Missed words come back.',
    controls: [
      {
        keyboard: 'Type the word, then press Enter.',
        touch: 'Tap the glass for your keyboard. Type the word, then Enter.',
        pad: KEYBOARD_REQUIRED_PROMPT,
      },
      'Enter with nothing typed repeats the word.',
    ],
    entries: [ROCK_ENTRY],
    tips: [
      'A word earns 10¢ at the first try and 3¢ at a later one.',
      'There is no clock, and the customer cannot win.',
    ],
  },
  career: {
    tips: [
      'Gold throws, five of those in a row, and quick kills earn tips.',
      RUSH_HOUR_TIP,
      'Upgrades are paid for out of your score. Four fit at once.',
      'Each customer pays 5¢ more than the last, so lasting longer repays them.',
      'Half a combo calls the large saucer, and a full one the small, which aims.',
      'From customer 8 pilots escape by hyperspace. One jump in six kills them.',
      ...CLASSIC_HELP.tips,
    ],
  },
  versus: {
    goal: 'One player throws while the other flies four ships for up to 90 seconds. Then swap. The better pilot wins.',
    controls: [THROWER_PROMPT, PILOT_PROMPT],
    entries: CLASSIC_HELP.entries.slice(0, 2),
    tips: ['Small rocks pay the pilot most. A red throw pays 5,000.', 'One hyperspace jump in six is fatal.'],
  },
};

export function getHelp({ mode }: CoinOptions): Help {
  return { ...CLASSIC_HELP, ...HELP_BY_MODE[mode] };
}
