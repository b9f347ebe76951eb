/** The kinds that a custom well can contain. */
export const ARCADE_ENEMY_KINDS = ['flipper', 'tanker', 'spiker', 'fuseball', 'pulsar'] as const;
export type ArcadeEnemyKind = (typeof ARCADE_ENEMY_KINDS)[number];

export type OverdriveEnemyKind = 'bulwark' | 'skitter' | 'lancer' | 'nova' | 'gemini' | 'spore' | 'shade' | 'warden';
export type EnemyKind = ArcadeEnemyKind | OverdriveEnemyKind;

export function isArcadeEnemyKind(kind: EnemyKind): kind is ArcadeEnemyKind {
  return ARCADE_ENEMY_KINDS.includes(kind as ArcadeEnemyKind);
}
