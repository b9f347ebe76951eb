// Plays notes from samples of each instrument, so that a note costs two audio nodes however complex its sound is.
import { createRandom } from '../../../core/math/random.ts';
import { type Sound, toPitchRatio } from '../sound.ts';
import { synthesiseSound } from '../synth.ts';
import { arrangeSection, arrangeStinger, createSilentBar, type Note } from './arranger.ts';
import { toFrequencyHz } from './harmony.ts';
import type { MusicInputs } from './music-output.ts';
import { getStepSeconds, getVariantCount, type Song, type StingerName } from './song.ts';

/** A note is resampled by at most half of this, which also changes its envelope's duration by at most 19%. */
const SAMPLE_SPACING_SEMITONES = 6;
const DEFAULT_RELEASE_SECONDS = 0.08;
/** A release decays for this many time constants, to -43 dB. */
const RELEASE_TIME_CONSTANT_COUNT = 5;
const SLIDE_SECONDS = 0.07;

/** A song with the samples of its parts. */
export interface Piece {
  song: Song;
  samplesByPart: Record<string, { pitch: number; buffer: AudioBuffer }[]>;
}

/** Synthesises one sample per task, so that no frame is late. */
export async function preparePiece(song: Song): Promise<Piece> {
  const samplesByPart: Piece['samplesByPart'] = {};
  const addSamples = async (notes: Pick<Note, 'partName' | 'pitch'>[]): Promise<void> => {
    for (const note of notes) {
      const { instrument, octave } = song.parts[note.partName];
      const isPitched = octave !== undefined;
      const pitch = isPitched ? Math.round(note.pitch / SAMPLE_SPACING_SEMITONES) * SAMPLE_SPACING_SEMITONES : 0;
      samplesByPart[note.partName] ??= [];
      const samples = samplesByPart[note.partName];
      if (samples.some((sample) => sample.pitch === pitch)) continue;
      samples.push({
        pitch,
        buffer: await synthesiseSound(isPitched ? transposeSound(instrument, pitch) : instrument),
      });
    }
  };
  // Other seeds may draw other pitches, which use the nearest sample.
  const random = createRandom(0);
  for (const sectionName of Object.keys(song.sections))
    for (let variantIndex = 0; variantIndex < getVariantCount(song); variantIndex++)
      await addSamples(arrangeSection(song, sectionName, random, variantIndex).flatMap((bar) => bar.notes));
  const { key, chords } = createSilentBar(song);
  for (const stingerName of Object.keys(song.stingers ?? {}))
    await addSamples(arrangeStinger(song, stingerName as StingerName, key, chords[0], random));
  // A part whose notes are all optional may have had none drawn above.
  for (const [partName, { octave = 0 }] of Object.entries(song.parts))
    if (!samplesByPart[partName]) await addSamples([{ partName, pitch: 12 * (octave + 1) + key.tonicSemitones }]);
  return { song, samplesByPart };
}

function transposeSound(sound: Sound, pitch: number): Sound {
  const pitchRatio = toFrequencyHz(pitch) / (sound.rootHz as number);
  return {
    tones: sound.tones.map((tone) => ({
      ...tone,
      hz: tone.hz && tone.hz * pitchRatio,
      toHz: tone.toHz && tone.toHz * pitchRatio,
    })),
  };
}

/** Connects `input` to `destinations` with the pan and the send levels of a part. */
export function connectPart(input: AudioNode, song: Song, partName: string, destinations: MusicInputs): void {
  const { context } = input;
  const { pan = 0, delay, instrument } = song.parts[partName];
  input.connect(new StereoPannerNode(context, { pan })).connect(destinations.dryInput);
  if (delay) input.connect(new GainNode(context, { gain: delay })).connect(destinations.delayInput);
  if (instrument.echo) input.connect(new GainNode(context, { gain: instrument.echo })).connect(destinations.echoInput);
}

export function playNote({ song, samplesByPart }: Piece, note: Note, startSeconds: number, channel: AudioNode): void {
  const { context } = channel;
  const { octave, gain = 1, releaseSeconds = DEFAULT_RELEASE_SECONDS } = song.parts[note.partName];
  const { pitch, buffer } = samplesByPart[note.partName].reduce((nearest, sample) =>
    Math.abs(sample.pitch - note.pitch) < Math.abs(nearest.pitch - note.pitch) ? sample : nearest,
  );
  const playbackRate = toPitchRatio(note.pitch - pitch);
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  const envelopeNode = new GainNode(context, { gain: note.velocity * gain * 10 ** ((song.gainDb ?? 0) / 20) });
  if (note.slideFromPitch !== undefined)
    source.playbackRate
      .setValueAtTime(toPitchRatio(note.slideFromPitch - pitch), startSeconds)
      .exponentialRampToValueAtTime(playbackRate, startSeconds + SLIDE_SECONDS);
  source.connect(envelopeNode).connect(channel);
  source.start(startSeconds);
  if (octave === undefined) return;
  const endSeconds = startSeconds + note.stepCount * getStepSeconds(song);
  envelopeNode.gain.setTargetAtTime(0, endSeconds, releaseSeconds / RELEASE_TIME_CONSTANT_COUNT);
  source.stop(endSeconds + releaseSeconds);
}
