import type { MultiplayerInfo, ViewContext } from '../../../engine/view-context.ts';
import { CHARACTER_IDS } from '../rules/ai/characters.ts';
import { getStarCount } from '../rules/modes/puzzles/scoring.ts';
import { NO_INDEX, type State } from '../rules/state.ts';
import { getMatchWinningTeam } from '../rules/systems/scoring.ts';
import { findSoleHumanIndex, isHuman, isRoundDecided } from '../rules/systems/teams.ts';
import { TANK_STYLES } from './palette.ts';

export const LOCAL_PLAYER_NAME = 'You';
export const TEAM_LETTERS = 'ABCDE';

/** Set by the view of an online match, in which a human's seat equals its tank index. */
export const onlineMatch: { multiplayer?: MultiplayerInfo } = {};

/** Set by the view. `seatNames` contains the names from the set-up page, by tank index. */
export const localMatch: { seatNames: string[] } = { seatNames: [] };

/** The shop's item previews are runs of the `range` mode, which are local even during an online match. */
export function getMultiplayer({ config }: State): MultiplayerInfo | undefined {
  return config.mode === 'range' ? undefined : onlineMatch.multiplayer;
}

/** Returns the tank index of the only local player, or `NO_INDEX`. */
export function getLocalTankIndex(state: State): number {
  return getMultiplayer(state)?.localSeat ?? findSoleHumanIndex(state);
}

export function capitalizeWord(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

/** A computer tank that is neither anonymous nor a duplicate uses its character's name; others use their color's. */
export function getTankName(state: State, tankIndex: number): string {
  const { tanks, config } = state;
  const multiplayer = getMultiplayer(state);
  const seatName = !multiplayer && isHuman(tanks[tankIndex]) && localMatch.seatNames[tankIndex];
  if (seatName) return seatName;
  if (tankIndex === getLocalTankIndex(state) && (multiplayer || !config.isClassic)) return LOCAL_PLAYER_NAME;
  const { characterIndex, controller, team, body } = tanks[tankIndex];
  if (config.mode === 'missions' && characterIndex === NO_INDEX)
    return team === tanks[0].team ? 'Pip' : capitalizeWord(body === 'tank' ? 'guard' : body);
  if (controller === 'dummy') return 'Target';
  if (controller === 'human' && multiplayer) return multiplayer.playerNames[tankIndex];
  const isFirstWithCharacter =
    tanks.findIndex((tank) => tank.characterIndex === characterIndex && !tank.isAnonymous) === tankIndex;
  return characterIndex !== NO_INDEX && isFirstWithCharacter
    ? capitalizeWord(CHARACTER_IDS[characterIndex])
    : TANK_STYLES[tankIndex].name;
}

export function hasTeams({ tanks, config }: State): boolean {
  return config.mode === 'war' && tanks.some((tank, tankIndex) => tank.team !== tankIndex);
}

export function formatPickMessage(state: State, tankIndex: number): string {
  const name = getTankName(state, tankIndex);
  return name === LOCAL_PLAYER_NAME ? 'Your pick' : `${name} picks`;
}

/** Returns the label of the skip or confirm control for `context.device`. */
export function formatConfirmControl(context: ViewContext): string {
  return { touch: 'Tap', mouse: 'Click' }[context.device as string] ?? context.getActionLabel('fire');
}

export function formatMoney(amount: number): string {
  return `$${amount.toLocaleString('en')}`;
}

export function formatTurnMessage(state: State): string {
  const { tanks, activeTankIndex, config } = state;
  if (config.turns === 'live') return 'Fire at will';
  if (config.turns === 'volley' && (getMultiplayer(state) || !isHuman(tanks[activeTankIndex]))) return 'All aim';
  return activeTankIndex === getLocalTankIndex(state) ? 'Your turn' : `${getTankName(state, activeTankIndex)}'s turn`;
}

/** Describes the result of the round or match in one line. */
export function formatResultMessage(state: State): string {
  const { tanks, config, phase, round, winningTeam } = state;
  if (config.mode === 'range') return phase === 'ending' ? 'Fresh targets' : 'Range closed';
  if (phase !== 'ending' && phase !== 'over') return 'Cease fire';
  if (config.mode === 'missions') {
    if (winningTeam !== tanks[0].team) return 'Mission failed';
    return phase === 'over' ? 'Six worlds at peace' : 'Mission complete';
  }
  if (config.mode === 'puzzles') {
    if (winningTeam === NO_INDEX) return 'Out of tries';
    return phase === 'over' && !config.map
      ? 'The last one solved'
      : `Solved ${'★'.repeat(getStarCount(state.turnCycle))}`;
  }
  const isMatchOver = phase === 'over' || config.rounds === 1;
  const teamIndex = isMatchOver ? getMatchWinningTeam(state) : winningTeam;
  if (teamIndex === NO_INDEX)
    return config.isClassic && isRoundDecided(state) && tanks.some((tank) => tank.isAlive) ? 'Knocked out' : 'A draw';
  const name = hasTeams(state) ? `Team ${TEAM_LETTERS[teamIndex]}` : getTankName(state, teamIndex);
  const verbSuffix = name === LOCAL_PLAYER_NAME ? '' : 's';
  return isMatchOver ? `${name} win${verbSuffix}` : `${name} take${verbSuffix} round ${round}`;
}
