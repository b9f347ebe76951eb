import { WALLS, type Wall } from '../../rules/walls.ts';
import type { GroupChoice } from './choice-group.tsx';

const WALL_DESCRIPTIONS: Record<Wall, string> = {
  concrete: 'A shell explodes at the side.',
  none: 'A shell that leaves is lost.',
  wrap: 'Out one side, in the other.',
  padded: 'Bounces at half speed.',
  rubber: 'Bounces at full speed.',
  spring: 'Bounces at double speed.',
};

export const WALL_CHOICES: GroupChoice<Wall>[] = WALLS.map((wall) => ({
  value: wall,
  description: WALL_DESCRIPTIONS[wall],
}));
