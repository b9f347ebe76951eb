import type { FrameTiming, Summary } from '../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import type { Controls, Device } from '../../../../engine/input/controls.ts';
import type { MultiplayerInfo, ViewContext } from '../../../../engine/view-context.ts';
import type { CoinEvent } from '../../rules/events.ts';
import type { Input } from '../../rules/input.ts';
import type { State } from '../../rules/state.ts';
import type { CabinetLayout } from '../camera.ts';
import type { ActionName } from '../controls.ts';
import type { Appearance } from '../customer/appearance.ts';
import type { PlayerScore } from '../draw/earnings-panel.ts';
import type { PanelRow } from '../draw/panels.ts';
import type { ScoreCell } from '../hud.ts';
import type { Message } from '../marquee/messages.ts';

/** Hooks through which a mode extends or overrides the `classic` view. */
export interface ModeView<ModeState extends State = State> {
  /** Modifies `input`, which contains the result of the `classic` controls. */
  adjustInput?(input: Input, controls: Controls<ActionName>, state: ModeState, seat: number): void;
  handleEvent?(event: CoinEvent, state: ModeState): void;
  /** Returns the device whose prompts the rail rocks show. The default is the last used device. */
  getThrowerDevice?(state: ModeState): Device;
  customizeAppearance?(appearance: Appearance, state: ModeState): Appearance;
  getMessage?(state: ModeState): Message | undefined;
  drawRailRocks?(drawList: DrawList, state: ModeState, frame: FrameTiming): void;
  drawBanners(drawList: DrawList, state: ModeState, frame: FrameTiming): void;
  /** Replaces the customer's score and ships on the scoreboard. */
  getScoreCells?(state: ModeState): ScoreCell[];
  /** Replaces the cents in the earnings panel. */
  getPlayerScore?(state: ModeState): PlayerScore;
  getPanelRows?(state: ModeState): PanelRow[];
}

/** The exports of a mode's view module. */
export interface ModeModule {
  createModeView(context: ViewContext, layout: CabinetLayout): ModeView;
  /** `baseSummary` is the summary of `classic`. */
  getModeSummary(state: State, baseSummary: Summary, multiplayerInfo?: MultiplayerInfo): Summary;
}
