import * as v from 'valibot';

/** The nested objects of a rules version 2 checkpoint. The options schema validates the migrated values. */
const VERSION_2_SCHEMA = v.looseObject({
  ground: v.looseObject({ profile: v.string() }),
  tanks: v.array(v.looseObject({ ranging: v.looseObject({}) })),
});

// Version 2 field names, mapped to those of version 3.
const MATCH_KEYS = { lap: 'turnCycle', order: 'turnOrder', turn: 'activeTankIndex', pool: 'draftPool' };
const GROUND_KEYS = { profile: 'heightProfile', scars: 'edits' };
const RANGE_ESTIMATE_KEYS = { target: 'targetIndex', gapX: 'offsetX', gapY: 'offsetY', doubtPx: 'errorPx' };
const TANK_KEYS = {
  driver: 'controller',
  character: 'characterIndex',
  masked: 'isAnonymous',
  fullHealth: 'maxHealth',
  alive: 'isAlive',
  loaded: 'lastWeapon',
  guide: 'guidance',
  fused: 'hasFuse',
  scouted: 'hasFiredTracer',
  sighted: 'hasTrajectoryPreview',
  fallenPx: 'fallDistancePx',
  chute: 'isParachuteOpen',
  drivePx: 'remainingDrivePx',
  ready: 'isReady',
  plan: 'plannedAim',
  ranging: 'rangeEstimate',
  contract: 'assassinRingIndex',
  grudge: 'lastAttackerIndex',
  shots: 'shotCount',
  hits: 'hitCount',
  scored: 'hasLastShotHit',
  dealt: 'damageDealt',
  kills: 'killCount',
  wins: 'winCount',
  earned: 'roundEarnings',
};

function renameKeys(record: object, newKeys: Record<string, string>): object {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [newKeys[key] ?? key, value]));
}

/** Converts a checkpoint written by an earlier `rulesVersion` to the current shape. */
export function migrateCraterCheckpoint(checkpoint: unknown, rulesVersion: number): unknown {
  if (rulesVersion > 2 || !v.is(VERSION_2_SCHEMA, checkpoint)) return checkpoint;
  const { ground, tanks } = checkpoint;
  // Version 2 stored the height profile as one base-36 digit per height.
  const profile = Array.from(ground.profile, (digit) => Number.parseInt(digit, 36));
  return {
    ...renameKeys(checkpoint, MATCH_KEYS),
    ground: renameKeys({ ...ground, profile }, GROUND_KEYS),
    tanks: tanks.map((tank) =>
      renameKeys({ ...tank, ranging: renameKeys(tank.ranging, RANGE_ESTIMATE_KEYS) }, TANK_KEYS),
    ),
  };
}
