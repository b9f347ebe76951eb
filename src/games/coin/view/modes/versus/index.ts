import { getLength, getWrappedDelta } from '../../../../../core/math/geometry.ts';
import { TAU } from '../../../../../core/math/trigonometry.ts';
import { formatTicks } from '../../../../../core/simulation/format-ticks.ts';
import { TICKS_PER_SECOND } from '../../../../../core/simulation/rules.ts';
import type { Summary } from '../../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import type { Controls, Device } from '../../../../../engine/input/controls.ts';
import type { MultiplayerInfo, ViewContext } from '../../../../../engine/view-context.ts';
import { toTicks } from '../../../rules/field.ts';
import { getPilotSeat, getSeatScore, getThrowerSeat, ROUND_TICKS } from '../../../rules/modes/versus/match.ts';
import type { ShipControls, State, VersusState } from '../../../rules/state.ts';
import { type CabinetLayout, toWorldAngle } from '../../camera.ts';
import type { ActionName } from '../../controls.ts';
import { drawBanners, drawGlassBanner, drawIntroBanner, getTicksSinceEnding } from '../../draw/banners.ts';
import type { PanelRow } from '../../draw/panels.ts';
import { ONLINE_PILOT_PROMPT, PILOT_PROMPT, THROWER_PROMPT } from '../../help.ts';
import { getPilotCells } from '../../hud.ts';
import { AIM_BLUE, BEAM_WHITE, COIN_GOLD, HINT_PINK } from '../../palette.ts';
import type { ModeView } from '../mode-view.ts';

const STICK_TURN_THRESHOLD = 0.3;
const STICK_THRUST_THRESHOLD = 0.8;
const HEADING_TOLERANCE_RADIANS = 0.08;
const THRUST_TOLERANCE_RADIANS = 0.7;
const GREETING_TICKS = toTicks(4);
const COUNTDOWN_TICKS = toTicks(10);

function getSeatName(seat: number, multiplayerInfo?: MultiplayerInfo): string {
  if (!multiplayerInfo) return `Player ${seat + 1}`;
  return seat === multiplayerInfo.localSeat ? 'You' : multiplayerInfo.playerNames[seat];
}

function getWinningSeats({ seatScores: [firstScore, secondScore] }: VersusState): number[] {
  return firstScore === secondScore ? [] : [firstScore > secondScore ? 0 : 1];
}

function formatResult(versusState: VersusState, multiplayerInfo?: MultiplayerInfo): string {
  const [seat] = getWinningSeats(versusState);
  if (seat === undefined) return 'A dead heat';
  return `${getSeatName(seat, multiplayerInfo)} ${seat === multiplayerInfo?.localSeat ? 'win' : 'wins'}`;
}

/** Formats the remaining time of the round, rounded up to whole seconds. */
function formatRemainingTime({ phase, phaseTicks }: State): string {
  return formatTicks(ROUND_TICKS - (phase === 'playing' ? phaseTicks - (TICKS_PER_SECOND - 1) : 0));
}

function drawCountdown(drawList: DrawList, state: State, layout: CabinetLayout): void {
  const remainingTimeText = formatRemainingTime(state);
  const elapsedTicks = state.phaseTicks - (ROUND_TICKS - COUNTDOWN_TICKS);
  drawGlassBanner(drawList, layout, { title: remainingTimeText, color: COIN_GOLD, size: 32, y: -130, elapsedTicks });
}

/** Turns the ship toward the stick's direction, and thrusts once the deflection exceeds `STICK_THRUST_THRESHOLD`. */
function applyGamepadControls(controls: Controls<ActionName>, heading: number, shipControls: ShipControls): void {
  const { x, y } = controls.stick;
  const headingError = getWrappedDelta(heading, Math.atan2(y, x), TAU);
  if (getLength(x, y) > STICK_TURN_THRESHOLD && Math.abs(headingError) > HEADING_TOLERANCE_RADIANS)
    shipControls.turn = Math.sign(headingError);
  if (getLength(x, y) > STICK_THRUST_THRESHOLD && Math.abs(headingError) < THRUST_TOLERANCE_RADIANS)
    shipControls.thrust = 1;
  shipControls.fire ||= controls.isHeld('A') || controls.isHeld('RB');
  shipControls.jump ||= controls.getPressCount('B') > 0;
}

export function createModeView(context: ViewContext, layout: CabinetLayout): ModeView {
  // Keyboard, mouse and touch input arrives on seat 0 and is routed by role. Each gamepad is bound to one seat.
  const sharedInput = { typed: '', turn: 0, thrust: 0, fire: false, jump: false };
  const hasGamepadBySeat = [false, false];
  const { multiplayer } = context;
  const localSeat = multiplayer?.localSeat ?? -1;
  const getSeatLabel = (seat: number): string => (seat === localSeat ? 'YOU' : `P${seat + 1}`);
  const formatRoles = (pilotSeat: number): string => {
    if (localSeat < 0) return `PLAYER ${2 - pilotSeat} THROWS, ${pilotSeat + 1} FLIES`;
    return localSeat === pilotSeat ? 'YOU FLY THE SHIP' : 'YOU THROW THE ROCKS';
  };
  return {
    getThrowerDevice: (state): Device =>
      hasGamepadBySeat[getThrowerSeat(state)] ? 'pad' : context.device === 'touch' ? 'touch' : 'keyboard',
    adjustInput(input, controls, state, seat) {
      const isThrower = localSeat === getThrowerSeat(state);
      context.showHint(!multiplayer ? PILOT_PROMPT : isThrower ? THROWER_PROMPT : ONLINE_PILOT_PROMPT);
      context.setTouchButtonsVisible(!isThrower);
      if (controls.isHeld('A') || controls.isHeld('B') || controls.stick.x !== 0) hasGamepadBySeat[seat] = true;
      if (/[a-z]/i.test(controls.typedText) || controls.taps.length > 0)
        hasGamepadBySeat[getThrowerSeat(state)] = false;
      if (seat === 0 || seat === localSeat) {
        sharedInput.turn = Number(controls.isHeld('right')) - Number(controls.isHeld('left'));
        sharedInput.thrust = Number(controls.isHeld('thrust'));
        sharedInput.fire = controls.isHeld('fire');
        sharedInput.jump = controls.getPressCount('jump') > 0;
      }
      if (seat === getPilotSeat(state)) {
        if (seat === 0) sharedInput.typed = input.typed;
        Object.assign(input, sharedInput, { typed: '' });
        applyGamepadControls(controls, toWorldAngle(layout, state.ship.heading), input);
      } else if (seat === 1) input.typed += sharedInput.typed;
    },
    handleEvent(event, state) {
      if (event.kind === 'customerLeft' && state.customer.spareShipCount > 0 && localSeat !== getThrowerSeat(state))
        context.unlockAchievement('airborne');
    },
    getMessage(state) {
      const { phase, phaseTicks, level } = state;
      const versusState = state.versus as VersusState;
      const pilotSeat = getPilotSeat(state);
      if (phase === 'intro') return { lines: ['TWO OF YOU?', 'THEN I GET PAID TWICE'], color: AIM_BLUE };
      if (phase === 'intermission') return { lines: ['SWAP PLACES', formatRoles(1 - pilotSeat)], color: HINT_PINK };
      if (phase !== 'playing')
        return {
          lines: [formatResult(versusState, multiplayer).toUpperCase(), 'I KEEP THE COINS EITHER WAY'],
          color: COIN_GOLD,
        };
      if (phaseTicks < GREETING_TICKS)
        return { lines: [`FLIGHT ${level} OF ${versusState.roundCount}`, formatRoles(pilotSeat)], color: AIM_BLUE };
      // The default messages are hints for the thrower.
      if (localSeat === pilotSeat) return { lines: ['SHOOT THE ROCKS', 'SMALL ONES PAY THE MOST'], color: HINT_PINK };
      return undefined;
    },
    drawBanners(drawList, state) {
      const { phase, phaseTicks, customer } = state;
      const pilotSeat = getPilotSeat(state);
      if (phase === 'intro') {
        const lineTexts = [formatRoles(pilotSeat), 'FOUR SHIPS, 90 SECONDS.', 'THE BETTER PILOT WINS.'];
        const lines = lineTexts.map((content) => ({ content, color: BEAM_WHITE }));
        const promptText =
          localSeat < 0 ? 'THROW OR FIRE TO START' : `${localSeat === pilotSeat ? 'FIRE' : 'THROW'} TO START`;
        drawIntroBanner(drawList, layout, phaseTicks, 'VERSUS', lines, promptText);
      } else if (phase === 'intermission') {
        drawGlassBanner(drawList, layout, {
          overline: {
            content: `${getSeatName(pilotSeat, multiplayer).toUpperCase()} SCORED ${customer.score}`,
            color: BEAM_WHITE,
            size: 18,
          },
          title: 'SWAP PLACES',
          lines: [{ content: formatRoles(1 - pilotSeat), color: HINT_PINK }],
          color: COIN_GOLD,
          size: 35,
          y: 0,
          elapsedTicks: phaseTicks,
        });
      } else if (phase === 'playing') {
        drawCountdown(drawList, state, layout);
        drawBanners(drawList, state, layout, context.device);
      } else {
        const title = formatResult(state.versus as VersusState, multiplayer);
        drawGlassBanner(drawList, layout, {
          title,
          color: COIN_GOLD,
          size: 32,
          y: 0,
          elapsedTicks: getTicksSinceEnding(state),
        });
      }
    },
    getScoreCells(state) {
      const pilotCells = getPilotCells(state);
      if (!layout.isCompact) return pilotCells;
      const seatCells = [0, 1].map((seat) => ({
        label: getSeatLabel(seat),
        value: String(getSeatScore(state, seat)),
        color: BEAM_WHITE,
      }));
      return [...seatCells, pilotCells[1], { label: 'TIME', value: formatRemainingTime(state), color: AIM_BLUE }];
    },
    getPanelRows(state) {
      const getScoreRow = (seat: number): PanelRow => [getSeatLabel(seat), getSeatScore(state, seat)];
      return [
        getScoreRow(0),
        getScoreRow(1),
        ['FLYING', `P${getPilotSeat(state) + 1}`],
        ['TIME', formatRemainingTime(state)],
      ];
    },
  };
}

export function getModeSummary(state: State, baseSummary: Summary, multiplayerInfo?: MultiplayerInfo): Summary {
  const versusState = state.versus as VersusState;
  const scores = [0, 1].map((seat) => getSeatScore(state, seat));
  return {
    headline: state.phase === 'over' ? formatResult(versusState, multiplayerInfo) : 'Match abandoned',
    statistics: [
      [getSeatName(0, multiplayerInfo), scores[0]],
      [getSeatName(1, multiplayerInfo), scores[1]],
      ['Ships wrecked', state.statistics.wreckCount],
    ],
    seatResults: { scores, winningSeats: getWinningSeats(versusState) },
    totals: baseSummary.totals,
  };
}
