import { createRandom } from '../../../core/math/random.ts';
import { cloneJson, restoreGround } from './checkpoint.ts';
import type { MatchConfig } from './match-config.ts';
import { beginDraft } from './modes/draft/draft.ts';
import { type CraterOptions, createMatchConfig } from './options.ts';
import { type Checkpoint, NO_INDEX, type State } from './state.ts';
import { generateRound } from './systems/spawning.ts';
import { advanceActiveTank } from './systems/teams.ts';
import { createTanks } from './tanks.ts';
import type { Ground } from './terrain/ground.ts';

/** Replaced by `generateRound`. */
const PLACEHOLDER_GROUND: Ground = {
  terrain: 'hills',
  seed: 0,
  bumps: 0,
  slope: 0,
  heightProfile: [],
  edits: [],
  depths: new Int8Array(),
};

export function createState(options: CraterOptions, seed: number): State {
  const config = createMatchConfig(options);
  const { checkpoint } = options;
  if (checkpoint)
    return { ...assembleState(config, cloneJson(checkpoint), restoreGround(checkpoint.ground)), checkpoint };
  const random = createRandom(seed);
  const tanks = createTanks(options, config, random);
  const initialFields = {
    random,
    tanks,
    wind: 0,
    round: options.level,
    turnCycle: 1,
    turnOrder: [],
    activeTankIndex: 0,
    draftPool: [],
  };
  const state = assembleState(config, { ...initialFields, walls: 'concrete', phase: 'aim' }, PLACEHOLDER_GROUND);
  generateRound(state);
  for (const tank of state.tanks) tank.history = [config.goal === 'points' ? 0 : tank.health];
  if (config.turns !== 'turns') advanceActiveTank(state, state.turnOrder.at(-1) ?? 0);
  if (tanks[0].cash > 0) state.phase = 'shop';
  if (config.mode === 'missions') state.phase = 'briefing';
  if (config.mode === 'draft') beginDraft(state);
  return state;
}

function assembleState(config: MatchConfig, savedFields: Omit<Checkpoint, 'ground'>, ground: Ground): State {
  const transientFields = {
    shells: [],
    blasts: [],
    landslideSpans: [],
    landslideTicks: 0,
    phaseTicks: 0,
    isLastDeathByAttack: false,
  };
  return {
    ...savedFields,
    ...transientFields,
    config,
    ground,
    lastBlastOwnerIndex: NO_INDEX,
    winningTeam: NO_INDEX,
    checkpoint: null,
  };
}
