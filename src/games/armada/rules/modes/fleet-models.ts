import type { EmitEvent } from '../events.ts';
import type { State } from '../state.ts';
import { stepClassicFleet } from './classic/fleet.ts';
import { spawnClassicWave } from './classic/spawning.ts';
import { spawnMarchWave, stepMarchFleet } from './march/fleet.ts';
import type { FleetModelId } from './mode-config.ts';
import { stepSwarmFleet } from './swarm/fleet.ts';
import { spawnSwarmWave } from './swarm/spawning.ts';

interface FleetModel {
  /** Adds the aliens of `state.wave` to an empty field. */
  spawnWave(state: State): void;
  /** Moves the aliens and starts their attacks. Called once per tick of the `fighting` phase. */
  stepFleet(state: State, emit: EmitEvent): void;
}

export const FLEET_MODELS: Record<FleetModelId, FleetModel> = {
  classic: { spawnWave: spawnClassicWave, stepFleet: stepClassicFleet },
  march: { spawnWave: spawnMarchWave, stepFleet: stepMarchFleet },
  swarm: { spawnWave: spawnSwarmWave, stepFleet: stepSwarmFleet },
};
