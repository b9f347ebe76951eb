import * as v from 'valibot';
import { COMMON_OPTION_ENTRIES } from '../../../core/simulation/options.ts';
import type { Options } from '../../../core/simulation/rules.ts';
import { createIntegerSchema } from '../../../core/validation.ts';
import { CHECKPOINT_SCHEMA } from './checkpoint.ts';
import { MODE_CONFIGS } from './modes/mode-config.ts';
import { SHIP_TYPE_IDS, type ShipTypeId } from './ship-types.ts';
import type { Checkpoint } from './state.ts';

export interface ArmadaOptions extends Options {
  players: number;
  /** The ships of seats 0 and 1. Classic and March ignore them. */
  ship: ShipTypeId;
  secondShip: ShipTypeId;
  /** Index of the starting sector within the tier of `level`. */
  branch: number;
  checkpoint?: Checkpoint;
}

const SHIP_TYPE_SCHEMA = v.optional(v.picklist(SHIP_TYPE_IDS), 'lancer');

export const OPTIONS_SCHEMA = v.pipe(
  v.object({
    ...COMMON_OPTION_ENTRIES,
    players: v.optional(createIntegerSchema(1, 2), 1),
    ship: SHIP_TYPE_SCHEMA,
    secondShip: SHIP_TYPE_SCHEMA,
    branch: v.optional(createIntegerSchema(0, 1), 0),
    checkpoint: v.optional(CHECKPOINT_SCHEMA),
  }),
  v.check(
    ({ mode, checkpoint }) => !checkpoint || checkpoint.level <= (MODE_CONFIGS[mode].finalLevel ?? checkpoint.level),
    'The saved wave is past the last one',
  ),
);
