import * as v from 'valibot';

const VERSION_2_SCHEMA = v.looseObject({ claws: v.array(v.looseObject({})), tally: v.looseObject({}) });

/** Rules version 3 renamed most fields, and added each claw's `hasShield`. */
export function migrateRimCheckpoint(checkpoint: unknown, rulesVersion: number): unknown {
  if (rulesVersion !== 2 || !v.is(VERSION_2_SCHEMA, checkpoint)) return checkpoint;
  const { level, shape, claws, tokens, tally } = checkpoint;
  return {
    level,
    wellIndex: shape,
    claws: claws.map(({ lives, score, droidFirst }) => ({
      lifeCount: lives,
      score,
      isDroidFirst: droidFirst,
      hasShield: false,
    })),
    warpTokenCount: tokens,
    statistics: {
      killCount: tally.kills,
      rimKillCount: tally.rimKills,
      destroyedBulletCount: tally.bulletsShot,
      maxChainLength: tally.longestChain,
      bonusRoundCount: tally.bonusRounds,
    },
  };
}
