import { createRun, type Run } from '../../../../core/simulation/run.ts';
import { solveShot } from '../../rules/ai/solver.ts';
import type { CraterEvent } from '../../rules/events.ts';
import { rules } from '../../rules/index.ts';
import { IDLE_INPUT, type Input } from '../../rules/input.ts';
import {
  createAmmoCounts,
  GUIDANCE_IDS,
  ITEMS,
  type ItemFamily,
  type ItemId,
  isWeapon,
  SHIELD_IDS,
  type ShieldId,
  SLOT_INDICES,
} from '../../rules/items/catalog.ts';
import type { WeaponId } from '../../rules/items/payloads.ts';
import type { BattleMap } from '../../rules/maps/map-schema.ts';
import { loadPuzzle } from '../../rules/modes/puzzles/attempts.ts';
import { type Aim, NO_INDEX, type State } from '../../rules/state.ts';
import { getTankCenter } from '../../rules/systems/collisions.ts';
import { MAX_HEALTH } from '../../rules/tuning.ts';
import { shopperStyleIndices } from '../tank-styles.ts';

// Each shop item is demonstrated by running the game rules on that item's scenario.

export const DEMO_BOUNDS = { x: 130, y: 245, width: 400, height: 240 };
const SHOOTER_X = 185;
const TARGET_X = 440;
const FIRE_INTERVAL_TICKS = 24;
const RESTART_DELAY_TICKS = 45;

interface DemoScenario extends Partial<Pick<BattleMap, 'heightProfile' | 'edits'>> {
  weapon?: WeaponId;
  /** The target's shield. */
  shield?: ShieldId;
  shooterX?: number;
  /** Distance in front of the target at which to aim. */
  undershootPx?: number;
  aim?: Partial<Aim>;
}

const GUIDED_SCENARIO: DemoScenario = {
  heightProfile: [12, 12, 12, 12, 12, 12, 11, 10, 10, 11, 11],
  undershootPx: 55,
  weapon: 'pebble',
};
const SCENARIOS_BY_FAMILY: Partial<Record<ItemFamily, DemoScenario>> = {
  Hop: { undershootPx: 45 },
  Roll: { undershootPx: 60 },
  Fire: { undershootPx: 35 },
  Burrow: { undershootPx: 55 },
  Tracer: { undershootPx: 50 },
  Guidance: GUIDED_SCENARIO,
  Shield: { weapon: 'shell' },
};
const BURIED_SCENARIO: DemoScenario = { edits: [[SHOOTER_X, 358, -36]], aim: { angle: 80 } };
const SCENARIOS_BY_ITEM: Partial<Record<ItemId, DemoScenario>> = {
  broom: BURIED_SCENARIO,
  gale: BURIED_SCENARIO,
  mudslide: { undershootPx: 20 },
  rampart: { aim: { angle: 30 } },
  tremor: {
    undershootPx: 120,
    edits: [
      [410, 425, 20],
      [435, 425, 22],
      [460, 425, 20],
      [300, 410, 16],
      [320, 412, 16],
    ],
  },
  nova: { shooterX: 400, aim: { power: 100 } },
  lance: { aim: { angle: 356, power: 60 } },
  glider: { ...GUIDED_SCENARIO, undershootPx: 70 },
  plummet: { ...GUIDED_SCENARIO, undershootPx: -90 },
  beacon: { ...GUIDED_SCENARIO, aim: { angle: 85, power: 69 } },
  parachute: { weapon: 'quarry' },
  fuse: { weapon: 'shell', shield: 'mirror' },
  sentry: { weapon: 'shell', shield: 'bubble' },
};

export interface ItemDemo {
  run: Run<State, Input, CraterEvent>;
  /** Input source that plays the scenario in a loop. */
  getInput(): Input;
  showItem(id: ItemId): void;
}

/** The shooter has the color and hat of the tank at `shopperIndex`. */
export function createItemDemo(initialItemId: ItemId, shopperIndex = 0): ItemDemo {
  const run = createRun('crater', rules, { mode: 'range', world: 'hills' }, 1);
  const { state } = run;
  shopperStyleIndices.set(state.config, shopperIndex);
  let currentItemId = initialItemId;
  let input = IDLE_INPUT;

  function showItem(id: ItemId): void {
    const scenario = { ...SCENARIOS_BY_FAMILY[ITEMS[SLOT_INDICES[id]].family], ...SCENARIOS_BY_ITEM[id] };
    const weaponId = isWeapon(id) ? id : (scenario.weapon ?? ('pebble' satisfies WeaponId));
    const [shieldId, guidanceId] = [
      SHIELD_IDS.find((candidateId) => candidateId === id),
      GUIDANCE_IDS.find((candidateId) => candidateId === id),
    ];
    currentItemId = id;
    Object.assign(state, {
      turnCycle: 1,
      round: 1,
      phase: 'aim',
      phaseTicks: 0,
      winningTeam: NO_INDEX,
      shells: [],
      blasts: [],
      landslideSpans: [],
    });
    loadPuzzle(state, {
      terrain: 'hills',
      name: '',
      seed: 1,
      heightProfile: scenario.heightProfile ?? [12, 12, 12, 12, 12, 15, 13, 10, 9, 11, 13],
      edits: scenario.edits ?? [],
      tanks: [{ x: scenario.shooterX ?? SHOOTER_X, guidance: guidanceId }],
      targets: [{ x: TARGET_X, shield: scenario.shield ?? shieldId }],
      wind: 0,
      walls: 'concrete',
      kit: { [weaponId]: 1 },
    });
    const [player, target] = state.tanks;
    target.health = target.maxHealth = MAX_HEALTH;
    target.ammo = createAmmoCounts({ parachute: Number(id === 'parachute') });
    player.hasFuse = id === 'fuse';
    if (id === 'battery') player.health = MAX_HEALTH / 2;
    const isUsedAlone = id === 'battery' || id === 'fuel';
    if (isUsedAlone) player.ammo[SLOT_INDICES[id]] = 5;
    const { x, y } = getTankCenter(target);
    const { angle, power } = solveShot(state, 0, { x: x - (scenario.undershootPx ?? 0), y }, 0, [50]);
    input = { angle, power, weapon: SLOT_INDICES[isUsedAlone ? id : weaponId], fire: false, trade: 0, ...scenario.aim };
  }

  showItem(initialItemId);
  return {
    run,
    showItem,
    getInput() {
      const isAmmoDepleted = state.tanks[0].ammo[input.weapon] === 0;
      const isIdle = state.phase === 'aim' || state.phase === 'ending';
      if (isAmmoDepleted && isIdle && state.tanks[0].remainingDrivePx === 0 && state.phaseTicks > RESTART_DELAY_TICKS)
        showItem(currentItemId);
      return {
        ...input,
        fire: !isAmmoDepleted && state.phaseTicks > 0 && state.phaseTicks % FIRE_INTERVAL_TICKS === 0,
      };
    },
  };
}
