export const WALLS = ['concrete', 'none', 'wrap', 'padded', 'rubber', 'spring'] as const;
export type Wall = (typeof WALLS)[number];
/** Multiplier of a shell's horizontal speed when it bounces. */
export const WALL_RESTITUTION: Partial<Record<Wall, number>> = { padded: 0.5, rubber: 1, spring: 2 };
