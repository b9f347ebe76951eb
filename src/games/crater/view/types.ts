import type { GameDefinition } from '../../../engine/game-definition.ts';
import type { CraterEvent } from '../rules/events.ts';
import type { Input } from '../rules/input.ts';
import type { CraterOptions } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import type { ActionName } from './controls.ts';

export type CraterDefinition = GameDefinition<State, Input, CraterEvent, ActionName, CraterOptions>;
