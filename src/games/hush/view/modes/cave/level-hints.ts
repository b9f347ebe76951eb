import type { Prompt } from '../../../../../engine/view-context.ts';
import { isStoryLevel } from '../../../rules/levels/index.ts';
import type { State } from '../../../rules/state.ts';

export const PROMPTS = {
  walk: {
    keyboard: '{left} {up} {down} {right} to walk. You see by your steps',
    mouse: 'Walk with the arrows, or hold the mouse button',
    touch: 'Drag anywhere to walk. You see by your steps',
    pad: 'Walk with the stick. You see by your steps',
  },
  clap: 'Hold {call} and let go to clap. A singing door opens to it',
  sneak: {
    keyboard: 'Hold {sneak} to sneak past what snores',
    mouse: 'Keep the pointer close to sneak past what snores',
    touch: 'Drag gently, or hold Sneak, to pass what snores',
  },
  throw: {
    keyboard: '{throw} throws a stone the way you face. Lure monsters aside',
    mouse: 'Click to throw a stone. Lure monsters aside',
  },
} satisfies Record<string, Prompt>;

/** By story level: the hint that is shown and announced when the level starts. */
export const LEVEL_HINTS: Record<number, Prompt> = {
  1: PROMPTS.walk,
  2: PROMPTS.clap,
  3: 'Red ground hisses, and kills',
  4: PROMPTS.sneak,
  5: PROMPTS.throw,
  6: 'A yellow switch hums. Step on it to open the door',
  7: 'Creaking boards fall under slow feet. Run over them',
  8: 'When the roof comes down, run',
  9: 'Water is slow, and loud even when you sneak',
  10: 'A ticking door closes again. The shore is quicker',
  11: 'One thin path is dry',
  12: 'What bubbles hears only the water. Cross far from it',
  13: 'The drips mark the way',
  14: 'The switch lets the water in. Keep ahead of it',
  15: 'Let the current carry you. Drifting is silent',
  17: 'A crusher grinds, slams and lifts. Go as it lifts',
  18: 'A prowler clicks as it walks its round. Follow it',
  19: 'Nothing hears you under the roar of an engine',
  20: 'These engines stop. Wade only while they run',
  21: 'A crusher does not care what it crushes',
  22: 'A tracker is deaf, and walks your trail. Water breaks it',
  25: 'Some walls are false. Sound leaks through, and so can you',
  26: 'A cracked wall breaks under a stone',
  27: 'A screamer is slow, but it calls the others',
  28: 'Bones crunch however you tread. Cross, then step aside',
  29: 'Breaking it will be heard. Stand well back',
  31: 'It never sleeps, and it learns. Change your habits',
  32: 'There is no quiet way over this floor',
  33: 'Linger in spores and you will cough',
  34: 'Pebbles trickle near a drop. Only a clap shows it',
  38: 'Not every chime is an exit. Listen for the flat one',
  41: 'A loud step brings the crystals down',
  43: 'These doors open to a clap, but not for long',
  45: 'Each wire lets something in. Know where you will step',
  46: 'Let the crystals fall on what follows you',
  47: 'These fall slowly. A runner gets through',
  49: 'A stone rings a bell, and everything goes to it',
  52: 'Each wire rings a bell. Be away before they come',
  54: 'The race is faster than you. There is no way back',
  55: 'Something swims in with the tide',
  57: 'Moss is silent, even at a run',
  59: 'Follow the three claps',
  61: 'Long bridges last five seconds. Rest between them',
  62: 'The rain covers you while it falls',
};

/** Returns the hint of a story level. Outside the story, the first level shows the hints for all controls. */
export function getLevelHints(state: State): Prompt[] {
  if (isStoryLevel(state)) return state.levelNumber in LEVEL_HINTS ? [LEVEL_HINTS[state.levelNumber]] : [];
  return state.levelNumber === 1 ? Object.values(PROMPTS) : [];
}
