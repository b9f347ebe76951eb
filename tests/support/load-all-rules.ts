// Lets a unit test import any part of a game's rules without first loading the game's lazy modules.
import { loadRules } from '../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';

await Promise.all(GAME_REGISTRY.map(({ id }) => loadRules(id)));
