import { signal } from '@preact/signals';
import { ValidationError } from '../core/errors.ts';
import { MAX_SEED } from '../core/math/random.ts';
import { MAX_LOG_TICKS } from '../core/replay/input-log.ts';
import { SKILLS, type Skill } from '../core/simulation/rules.ts';
import { getById, parseInteger } from '../core/validation.ts';
import { RENDERER_KINDS, type RendererKind } from '../engine/render/renderer.ts';
import { isGameInBuild } from '../games/load-game.ts';
import { GAME_REGISTRY, type GameMetadata, getGameMetadata } from '../games/registry.ts';
import { HAS_BACKEND } from '../net/has-backend.ts';

/** The parameters of a game's URL. `mode` and `level` are validated after the game's rules have loaded. */
export interface GameRoute {
  metadata: GameMetadata;
  mode?: string;
  level?: string;
  seed?: number;
  /** The `with` parameter of a shared link. */
  encodedOptions?: string;
  /** The `watch` parameter. */
  leaderboardEntryId?: string;
  /** A room's code, or `new`. */
  roomCode?: string;
  botSkill?: Skill;
  /** The tick at which a bot's run or a replay starts. */
  tick: number;
  rendererKind?: RendererKind;
  isDebug: boolean;
}

export const AVAILABLE_GAMES = GAME_REGISTRY.filter(({ id }) => isGameInBuild(id));
/** False in a single-file build, which contains one game. */
export const HAS_HOME_SCREEN = AVAILABLE_GAMES.length > 1;

export const currentHash = signal(location.hash);
addEventListener('hashchange', () => {
  currentHash.value = location.hash;
});

/** True if the route sets `level`, `seed` or `encodedOptions`. Runs of such a route are unranked. */
export function isPracticeRoute({ level, seed, encodedOptions }: GameRoute): boolean {
  return level !== undefined || seed !== undefined || encodedOptions !== undefined;
}

function parseQuery(hash: string): URLSearchParams {
  return new URLSearchParams(hash.split('?').slice(1).join('?'));
}

/** Returns the renderer that `hash` forces, on any screen. Throws a `ValidationError` for an unknown `painter`. */
export function parseRendererKind(hash: string): RendererKind | undefined {
  const rendererId = parseQuery(hash).get('painter');
  return rendererId === null ? undefined : getById('painter', rendererId, RENDERER_KINDS, String);
}

/** Returns null for the home screen. Throws a `ValidationError` for an unknown game or an invalid parameter. */
export function parseRoute(hash: string): GameRoute | null {
  const gameId = hash.split('?')[0].replace(/^#\/?|\/$/g, '');
  if (!gameId && HAS_HOME_SCREEN) return null;
  const query = parseQuery(hash);
  const readParameter = <Value>(name: string, parseValue: (text: string) => Value): Value | undefined =>
    query.has(name) ? parseValue(query.get(name) as string) : undefined;
  if (query.has('room') && !HAS_BACKEND) throw new ValidationError('This copy has no server, so no online rooms.');
  return {
    metadata: gameId
      ? getById('game', getGameMetadata(gameId).id, AVAILABLE_GAMES, (game) => game.id)
      : AVAILABLE_GAMES[0],
    mode: readParameter('mode', String),
    level: readParameter('level', String),
    seed: readParameter('seed', (text) => parseInteger('seed', text, 0, MAX_SEED)),
    encodedOptions: readParameter('with', String),
    leaderboardEntryId: readParameter('watch', String),
    roomCode: readParameter('room', String),
    botSkill: readParameter('bot', (text) => getById('bot', text, SKILLS, String)),
    tick: readParameter('tick', (text) => parseInteger('tick', text, 0, MAX_LOG_TICKS)) ?? 0,
    rendererKind: parseRendererKind(hash),
    isDebug: query.has('debug'),
  };
}
