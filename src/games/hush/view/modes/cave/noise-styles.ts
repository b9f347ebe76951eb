import type { SoundWave } from '../../../rules/state.ts';
import { LINE_STYLES, type LineStyle } from '../../draw/line-styles.ts';

const NOISES_BY_STYLE: [LineStyle, SoundWave['noise'][]][] = [
  [LINE_STYLES.exit, ['chime', 'falseChime']],
  [LINE_STYLES.gate, ['switch', 'door', 'hum', 'tick', 'doorShut', 'twang']],
  [LINE_STYLES.soundDoor, ['sing', 'bell', 'bellHum']],
  [LINE_STYLES.machine, ['engine', 'windDown']],
  [LINE_STYLES.water, ['drip', 'rush', 'gurgle', 'stream']],
  [LINE_STYLES.crusher, ['grind', 'slam', 'rumble', 'collapse', 'shatter']],
  [LINE_STYLES.brittle, ['creak', 'crack', 'settle', 'trickle']],
  [LINE_STYLES.stalactites, ['tinkle', 'rattle']],
  [LINE_STYLES.spores, ['wheeze']],
  [LINE_STYLES.stalker, ['tread', 'doubleClap', 'howl']],
  [LINE_STYLES.signal, ['signal']],
  [
    LINE_STYLES.lethal,
    ['hiss', 'snore', 'whine', 'click', 'growl', 'snarl', 'shriek', 'sigh', 'squash', 'sniff', 'bubble', 'dropFound'],
  ],
];

/** Returns the fixed style of `noise`, or undefined if the rays of `noise` take the style of the terrain. */
export function getNoiseLineStyle(noise: SoundWave['noise']): LineStyle | undefined {
  return NOISES_BY_STYLE.find(([, noises]) => noises.includes(noise))?.[0];
}
