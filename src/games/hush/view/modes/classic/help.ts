import type { Help, HelpEntry } from '../../../../../engine/game-definition.ts';
import { drawArc, drawDot, drawLine, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { POINTS } from '../../../rules/systems/scoring.ts';
import { BLUE, RED, WHITE } from '../../palette.ts';
import { drawArrowhead } from './rays.ts';
import { drawExit, drawMonster, drawPlayer } from './sprites.ts';

const HELP_ENTRIES: HelpEntry[] = [
  {
    name: 'You',
    description: 'The ring closes when you have breath to call.',
    drawIcon: (drawList) => drawPlayer(drawList, 0, 0, 0.8, 0),
  },
  {
    name: 'Your call',
    description: 'Its white rays wake sleepers. Its blue ripple only shows the walls.',
    drawIcon(drawList) {
      setStyle(drawList, BLUE);
      drawArc(drawList, -16, 0, 30, -0.65, 0.65);
      setStyle(drawList, WHITE);
      for (const y of [-15, 0, 15]) drawLine(drawList, -16, 0, y ? 10 : 14, y);
      drawDot(drawList, -16, 0, 2);
    },
  },
  {
    name: 'Monster',
    description: 'Unseen until it wakes. Then it hunts you for good.',
    drawIcon: (drawList) => drawMonster(drawList, 0, 0, 0.7, 0),
  },
  {
    name: 'Its cry',
    description: 'Once a second. The arrowheads kill, and wake other sleepers.',
    drawIcon(drawList) {
      setStyle(drawList, RED);
      drawLine(drawList, -16, 0, 16, 0);
      drawArrowhead(drawList, 16, 0, 1.5, 0);
    },
  },
  {
    name: 'Way out',
    description: 'It lights up once a call has found it.',
    drawIcon: (drawList) => drawExit(drawList, [4, -16, 4, 16], 1, 0.4),
  },
];

export const CLASSIC_HELP: Help = {
  goal: 'Call out to see the dark by its echo, and find the way out without waking what sleeps there.',
  controls: [
    {
      keyboard: '{left} {up} {down} {right} to walk, without a sound.',
      mouse: 'Hold the mouse button to walk toward the pointer.',
      touch: 'Drag anywhere to walk.',
      pad: 'Walk with the stick.',
    },
    { keyboard: '{call} to call out.', mouse: 'Click, or right click, to call out.', touch: 'Tap Call to call out.' },
  ],
  entries: HELP_ENTRIES,
  tips: [
    'Sleepers snore. Your steps never wake them.',
    'You walk twice as fast as a monster. Keep a wall between you.',
    'A monster raises its spines just before it cries. Pass it just after.',
    `An escape is worth ${POINTS.escape.toLocaleString('en')}, with more for speed and quiet. Quit on the pause menu records your score.`,
  ],
  credit: 'Inspired by Dark Echo (RAC7, 2015) and Escape Room (srekhi).',
};
