import type { Help, HelpEntry } from '../../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { Prompt } from '../../../../../engine/view-context.ts';
import type { MonsterKind } from '../../../rules/modes/cave/tuning.ts';
import { drawStrokes, LINE_STYLES, type LineStyle } from '../../draw/line-styles.ts';
import { SEAT_COLORS } from '../../palette.ts';
import { PROMPTS } from './level-hints.ts';
import { drawMonster } from './monster-sprites.ts';
import { drawBell, drawCrusher, drawExit, drawPlayer, drawSwitch } from './sprites.ts';
import { GLYPH_SHAPES } from './terrain-areas.ts';

const ICON_SCALES: Partial<Record<MonsterKind, number>> = { tracker: 0.75, lurker: 0.7, stalker: 0.5 };
const GLYPH_POSITIONS = [
  [-9, -8],
  [10, -5],
  [0, 9],
];

const createRayIcon =
  (style: LineStyle) =>
  (drawList: DrawList): void => {
    setStyle(drawList, style.color);
    for (const y of [-9, 0, 9]) drawStrokes(drawList, style, Float32Array.of(0, 36, -18, y, 1, 0));
  };
const createMonsterIcon =
  (kind: MonsterKind) =>
  (drawList: DrawList): void =>
    drawMonster(
      drawList,
      kind,
      { x: 0, y: 0, headingRadians: 0, aggression: 0.1, timeSeconds: 0 },
      1,
      ICON_SCALES[kind],
    );
const createGlyphIcon =
  (kind: keyof typeof GLYPH_SHAPES) =>
  (drawList: DrawList): void => {
    setStyle(drawList, LINE_STYLES[kind === 'current' ? 'water' : kind].color);
    for (const [x, y] of GLYPH_POSITIONS) drawShape(drawList, 'path', GLYPH_SHAPES[kind], x, y, 0, 1.3);
  };
const createHelpEntry = (name: string, description: string, drawIcon: HelpEntry['drawIcon']): HelpEntry => ({
  name,
  description,
  drawIcon,
});

/** Appends the full stop that a help line has and a hint omits. */
function toSentence(prompt: Prompt): Prompt {
  if (typeof prompt === 'string') return `${prompt}.`;
  return Object.fromEntries(Object.entries(prompt).map(([device, text]) => [device, `${text}.`])) as Prompt;
}

export const CAVE_HELP: Help = {
  goal: 'See by the sounds you make, and reach the chiming exit. Monsters run to where they heard you.',
  controls: [
    PROMPTS.walk,
    PROMPTS.clap,
    { keyboard: '{ear} to play by ear, with a beacon and sonar', touch: 'To play by ear, see Settings' },
    PROMPTS.sneak,
    PROMPTS.throw,
    'By ear, {survey} gives your bearings and {mark} leaves a marker',
  ].map(toSentence),
  entries: [
    createHelpEntry('You', 'The ring fills as you hold a clap.', (drawList) =>
      drawPlayer(drawList, { x: 0, y: 0 }, SEAT_COLORS[0], -1.57, 0.5, 0.7),
    ),
    createHelpEntry('Exit', 'Thick white lines, and a chime.', (drawList) => drawExit(drawList, 0, 0, 1)),
    createHelpEntry('Water', 'Slow and loud.', createRayIcon(LINE_STYLES.water)),
    createHelpEntry('Red ground', 'It hisses, and kills.', createRayIcon(LINE_STYLES.lethal)),
    createHelpEntry('Switch', 'It hums, and opens a yellow door.', (drawList) => drawSwitch(drawList, 0, 0, 1)),
    createHelpEntry('Crusher', 'Go as it lifts.', (drawList) =>
      drawCrusher(drawList, { x: -20, y: -12, width: 40, height: 24 }, 0.5, 1),
    ),
    createHelpEntry('Sound door', 'It sings. A clap or a bell opens it.', createRayIcon(LINE_STYLES.soundDoor)),
    createHelpEntry('Bell', 'Strike it, and monsters come to it.', (drawList) => drawBell(drawList, 0, 0, 0, 1)),
    createHelpEntry('Tripwire', 'It sets something off.', createRayIcon(LINE_STYLES.tripwire)),
    createHelpEntry('Flood', 'It rushes after you. Deep, it drowns.', createGlyphIcon('water')),
    createHelpEntry('Cave-in', 'It rumbles after you. Run.', createRayIcon(LINE_STYLES.crusher)),
    createHelpEntry('Brittle ground', 'It cracks, then falls. Run across.', createGlyphIcon('brittle')),
    createHelpEntry('Stalactites', 'They fall at a sound. Sneak beneath.', createGlyphIcon('stalactites')),
    createHelpEntry('Hidden drop', 'Pebbles fall nearby. Only a clap shows it.', createRayIcon(LINE_STYLES.brittle)),
    createHelpEntry('Moss', 'Run on it unheard.', createGlyphIcon('moss')),
    createHelpEntry('Bones', 'Loud, however you walk.', createGlyphIcon('bones')),
    createHelpEntry('Spores', 'Linger, and you cough.', createGlyphIcon('spores')),
    createHelpEntry('Machine', 'Its roar hides your noise.', createGlyphIcon('machine')),
    createHelpEntry('Current', 'Stand still, and it carries you in silence.', createGlyphIcon('current')),
    createHelpEntry('Sleeper', 'It snores. Awake, it outruns you.', createMonsterIcon('sleeper')),
    createHelpEntry('Prowler', 'It clicks along its round.', createMonsterIcon('prowler')),
    createHelpEntry('Screamer', 'It whimpers. Awake, it calls the rest.', createMonsterIcon('screamer')),
    createHelpEntry('Tracker', 'It sniffs along your trail. Water delays it.', createMonsterIcon('tracker')),
    createHelpEntry('Lurker', 'It bubbles, and hunts splashes.', createMonsterIcon('lurker')),
    createHelpEntry('Mimic', 'An exit that chimes off key.', createMonsterIcon('mimic')),
    createHelpEntry('Stalker', 'It never sleeps, and learns what you do most.', createMonsterIcon('stalker')),
  ],
  tips: [
    'Once heard, sneak aside: it soon gives up.',
    'Wear headphones.',
    'With two players, stand beside a fallen partner to bring them back.',
    'Beat the pars for time and noise to earn all three stars.',
  ],
  credit: 'Inspired by Dark Echo (RAC7, 2015), Papa Sangre and AudioQuake.',
};
