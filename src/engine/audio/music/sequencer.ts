// Schedules the arranger's bars on the audio clock.
import { applyDucking } from '../ducking.ts';
import type { Mixer } from '../mixer.ts';
import {
  type Arranger,
  applySwing,
  arrangeNextBar,
  arrangeStinger,
  type Bar,
  createArranger,
  createSilentBar,
  getChord,
} from './arranger.ts';
import type { Chord } from './harmony.ts';
import { registerChannel, setMusicMuted } from './music-output.ts';
import { connectPart, type Piece, playNote } from './sampler.ts';
import { getStepSeconds, getStepsPerBar, getStepsPerBeat, type Song, type StingerName } from './song.ts';

/** The scheduling horizon. A main-thread stall of nearly this duration does not delay any note. */
export const LOOKAHEAD_SECONDS = 0.35;
/** The audio thread may already have rendered a time that is closer than this to `currentTime`. */
const MIN_LEAD_SECONDS = 0.02;
const DEFAULT_DELAY_STEPS = 3;
const OPEN_FILTER_HZ = 20000;
const SIDECHAIN = { attackSeconds: 0.003, holdSeconds: 0.04, releaseSeconds: 0.06 };
const STINGER_DUCK_LEVEL = 0.3;

/** One piece's position in its form, and its parts' input nodes. */
interface Playback {
  piece: Piece;
  arranger: Arranger;
  channels: Record<string, AudioNode>;
}

export interface TimedBar {
  playback: Playback;
  bar: Bar;
  startSeconds: number;
  endSeconds: number;
  /** The index in `bar.notes` of the first note that is not yet scheduled. */
  noteIndex: number;
}

export interface Sequencer {
  mixer: Mixer;
  seed: number;
  /** The piece of the next bar. Assign `piece` to change the piece on a bar line. */
  piece: Piece;
  /** Negative while the music is muted. */
  intensity: number;
  /** The bars that have not ended, in order. */
  bars: TimedBar[];
  /** One per piece played, so that a piece resumes its form when it is selected again. */
  arrangers: Map<Song, Arranger>;
}

/** Also disconnects the notes of the previous sequencer of `mixer`, which unmuting would make audible again. */
export function createSequencer(mixer: Mixer, piece: Piece, seed: number): Sequencer {
  for (const channel of mixer.musicOutput.channels.splice(0)) channel.disconnect();
  return { mixer, seed, piece, intensity: 0, bars: [], arrangers: new Map() };
}

/** Schedules the notes within `LOOKAHEAD_SECONDS`. Call on every frame. A negative `intensity` mutes the music. */
export function scheduleMusic(sequencer: Sequencer, intensity: number): void {
  const { context, musicOutput } = sequencer.mixer;
  sequencer.intensity = intensity;
  setMusicMuted(musicOutput, intensity < 0);
  const nowSeconds = context.currentTime;
  const horizonSeconds = nowSeconds + LOOKAHEAD_SECONDS;
  getBarAtTime(sequencer, horizonSeconds);
  while (sequencer.bars[0].endSeconds <= nowSeconds) sequencer.bars.shift();

  for (const timedBar of sequencer.bars) {
    const { playback, bar } = timedBar;
    const { song } = playback.piece;
    for (; timedBar.noteIndex < bar.notes.length; timedBar.noteIndex++) {
      const note = bar.notes[timedBar.noteIndex];
      const startSeconds = timedBar.startSeconds + note.step * getStepSeconds(song);
      if (startSeconds >= horizonSeconds) break;
      // Notes missed during a pause are dropped, so that the others stay on the beat.
      if (startSeconds < nowSeconds || intensity < 0) continue;
      playNote(playback.piece, note, startSeconds, playback.channels[note.partName]);
      const { sidechain } = song.parts[note.partName];
      if (sidechain)
        musicOutput.sidechainInput.gain
          .setTargetAtTime(1 - sidechain, startSeconds, SIDECHAIN.attackSeconds)
          .setTargetAtTime(1, startSeconds + SIDECHAIN.holdSeconds, SIDECHAIN.releaseSeconds);
    }
  }
}

/** Plays a stinger from the next beat, in the key of that beat, and ducks the arrangement under it. */
export function playStinger(sequencer: Sequencer, stingerName: StingerName): void {
  const { context, musicOutput } = sequencer.mixer;
  const { timedBar, timeSeconds, chord } = findNextGridPosition(sequencer, 'beat');
  const { piece, arranger } = timedBar.playback;
  const notes = arrangeStinger(piece.song, stingerName, timedBar.bar.key, chord, arranger.random);
  if (notes.length === 0) return;
  const stepSeconds = getStepSeconds(piece.song);
  for (const [partName, partNotes] of Map.groupBy(notes, (note) => note.partName)) {
    const channel = new GainNode(context);
    connectPart(channel, piece.song, partName, musicOutput.stingerInputs);
    registerChannel(musicOutput, channel);
    for (const note of partNotes) playNote(piece, note, timeSeconds + note.step * stepSeconds, channel);
  }
  const stepCount = Math.max(...notes.map((note) => note.step + note.stepCount));
  applyDucking(musicOutput.stingerDucker, STINGER_DUCK_LEVEL, timeSeconds, timeSeconds + stepCount * stepSeconds);
}

/** Returns the next step or beat that can still be scheduled. */
export function findNextGridPosition(
  sequencer: Sequencer,
  gridUnit: 'step' | 'beat',
): { timedBar: TimedBar; timeSeconds: number; chord: Chord } {
  const minSeconds = sequencer.mixer.context.currentTime + MIN_LEAD_SECONDS;
  let timedBar = getBarAtTime(sequencer, minSeconds);
  const { song } = timedBar.playback.piece;
  const stepsPerUnit = gridUnit === 'beat' ? getStepsPerBeat(song) : 1;
  let stepIndex = Math.ceil((minSeconds - timedBar.startSeconds) / getStepSeconds(song) / stepsPerUnit) * stepsPerUnit;
  if (stepIndex >= getStepsPerBar(song)) {
    timedBar = getBarAtTime(sequencer, timedBar.endSeconds);
    stepIndex = 0;
  }
  return {
    timedBar,
    timeSeconds: timedBar.startSeconds + applySwing(song, stepIndex) * getStepSeconds(song),
    chord: getChord(song, timedBar.bar, stepIndex),
  };
}

/** Returns the first bar that ends after `timeSeconds`, and arranges any missing bars up to that bar. */
export function getBarAtTime(sequencer: Sequencer, timeSeconds: number): TimedBar {
  for (const timedBar of sequencer.bars) if (timeSeconds < timedBar.endSeconds) return timedBar;
  appendBar(sequencer);
  return getBarAtTime(sequencer, timeSeconds);
}

function appendBar(sequencer: Sequencer): void {
  const { mixer, piece, intensity, bars } = sequencer;
  const { song } = piece;
  const previousBar = bars.at(-1);
  const isSamePiece = previousBar?.playback.piece === piece;
  const playback = isSamePiece ? previousBar.playback : createPlayback(sequencer);
  // After a pause, the next bar starts now.
  const nowSeconds = mixer.context.currentTime;
  const startSeconds =
    previousBar && previousBar.endSeconds >= nowSeconds ? previousBar.endSeconds : nowSeconds + MIN_LEAD_SECONDS;
  const endSeconds = startSeconds + getStepsPerBar(song) * getStepSeconds(song);
  // While muted, `formIndex` does not advance, but bars continue so that stingers stay on the beat.
  const bar =
    intensity < 0
      ? createSilentBar(song, isSamePiece ? previousBar.bar.key : undefined)
      : arrangeNextBar(playback.arranger, intensity);
  bars.push({ playback, bar, startSeconds, endSeconds, noteIndex: 0 });

  if (!isSamePiece)
    for (const { delayTime } of mixer.musicOutput.delayNodes)
      delayTime.setValueAtTime((song.delaySteps ?? DEFAULT_DELAY_STEPS) * getStepSeconds(song), startSeconds);
  for (const [partName, channel] of Object.entries(playback.channels)) {
    if (!(channel instanceof BiquadFilterNode)) continue;
    const [fromHz, toHz] = song.sections[bar.sectionName]?.sweep?.[partName] ?? [OPEN_FILTER_HZ, OPEN_FILTER_HZ];
    const getCutoffHz = (barIndex: number): number => fromHz * (toHz / fromHz) ** (barIndex / bar.sectionBarCount);
    channel.frequency.setValueAtTime(getCutoffHz(bar.index), startSeconds);
    if (fromHz !== toHz)
      channel.frequency.exponentialRampToValueAtTime(getCutoffHz(bar.index + 1), endSeconds - MIN_LEAD_SECONDS);
  }
}

function createPlayback({ mixer: { context, musicOutput }, piece, seed, arrangers }: Sequencer): Playback {
  const { song } = piece;
  const channels: Playback['channels'] = {};
  for (const partName of Object.keys(piece.samplesByPart)) {
    const isSwept = Object.values(song.sections).some(({ sweep }) => sweep?.[partName]);
    const channel = isSwept ? new BiquadFilterNode(context, { frequency: OPEN_FILTER_HZ }) : new GainNode(context);
    // Computes the filter's coefficients once per block instead of once per sample.
    if (channel instanceof BiquadFilterNode) channel.frequency.automationRate = 'k-rate';
    const dryInput =
      song.parts[partName].octave === undefined ? musicOutput.arrangementInputs.dryInput : musicOutput.sidechainInput;
    connectPart(channel, song, partName, { ...musicOutput.arrangementInputs, dryInput });
    registerChannel(musicOutput, channel);
    channels[partName] = channel;
  }
  const arranger = arrangers.get(song) ?? createArranger(song, seed);
  arrangers.set(song, arranger);
  // A resumed piece starts with its next section, at the current intensity.
  arranger.pendingBars = [];
  arranger.intensity = 0;
  return { piece, arranger, channels };
}
