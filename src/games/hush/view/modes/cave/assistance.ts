import { TICKS_PER_SECOND } from '../../../../../core/simulation/rules.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import type { Controls } from '../../../../../engine/input/controls.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import type { CaveState } from '../../../rules/state.ts';
import { type ActionName, isTap } from '../../controls.ts';
import { type AudioAids, createAudioAids } from './audio-aids.ts';
import type { SpatialListener } from './spatial-listener.ts';

/** This long after the par time, the beacon also plays for a player who is not playing by ear. */
const BEACON_DELAY_SECONDS = 20;
const TURN_MODE_HINT = 'By ear: {left} {right} turn, and {up} walks. {ear} goes back to sight';

/** Decides which audio aids are active, and handles their controls. */
interface Assistance {
  isByEar(): boolean;
  /** Returns true if left and right turn the listener instead of walking. */
  isTurnMode(): boolean;
  /** Returns the instructions for a screen reader. */
  getInstructions(): string;
  /** Must be called once per tick, after the input reader has updated `listener.heading`. */
  updateAids(controls: Controls<ActionName>, state: CaveState): void;
  resetAids(): void;
  drawAids(drawList: DrawList, state: CaveState): void;
}

/** Returns true once the attempt has exceeded the par time by `BEACON_DELAY_SECONDS`. */
function isBeaconDelayElapsed({ tick, level }: CaveState): boolean {
  return tick > (level.parSeconds + BEACON_DELAY_SECONDS) * TICKS_PER_SECOND;
}

export function createAssistance(context: ViewContext, listener: SpatialListener): Assistance {
  /** The `ear` action inverts the setting of the same name for this run. */
  let isSettingInverted = false;
  let previousHeading = listener.heading;
  /** Created lazily, because `createAudioAids` synthesizes sounds that most runs never play. */
  let audioAids: AudioAids | undefined;
  const isByEar = (): boolean => (context.getSetting('ear') === 'On') !== isSettingInverted;
  const isTurnMode = (): boolean => isByEar() && context.getSetting('turns') === 'Turn' && context.device !== 'mouse';
  const isActive = (state: CaveState): boolean =>
    state.phase === 'playing' && (isByEar() || isBeaconDelayElapsed(state));

  function getInstructions(): string {
    const { getActionLabel } = context;
    const isTouch = context.device === 'touch';
    if (!isByEar()) return `To play by ear, ${isTouch ? 'pause and open Settings' : `press ${getActionLabel('ear')}`}.`;
    const turnText = isTouch
      ? 'Drag sideways to turn until the bell clicks, then drag up to walk.'
      : 'Turn with left and right until the bell clicks, then walk with up.';
    return [
      'Playing by ear.',
      isTurnMode() ? turnText : 'Walk toward the bell.',
      `Beeps are a monster: sneak with ${getActionLabel('sneak')}.`,
      `${isTouch ? 'A tap' : getActionLabel('survey')} gives your bearings.`,
    ].join(' ');
  }

  return {
    isByEar,
    isTurnMode,
    getInstructions,
    updateAids(controls, state) {
      if (controls.getPressCount('ear') > 0) {
        isSettingInverted = !isSettingInverted;
        context.announceText(getInstructions());
        // The key is adjacent to the throw key, so an accidental press must explain why the arrows now turn.
        if (isTurnMode()) context.showHint(TURN_MODE_HINT);
      }
      if (!isActive(state)) return;
      audioAids ??= createAudioAids(context, listener);
      if (!isByEar()) {
        context.showHint('Lost? Follow the bell, and its yellow rings');
        audioAids.updateBeacon(state);
        return;
      }
      if (previousHeading !== listener.heading) audioAids.resetBeaconTimer();
      previousHeading = listener.heading;
      if (controls.getPressCount('survey') > 0 || (context.device === 'touch' && isTap(controls.pointer)))
        audioAids.announceBearings(state);
      if (controls.getPressCount('mark') > 0) audioAids.addMarker(state);
      audioAids.updateAids(state);
    },
    resetAids: () => audioAids?.resetAids(),
    drawAids(drawList, state) {
      if (isActive(state)) audioAids?.drawPings(drawList, state);
    },
  };
}
