import type { Sound, Tone } from './sound.ts';

export const SAMPLE_RATE_HZ = 44100;

const DEFAULT_ATTACK_SECONDS = 0.003;
/** A tone decays exponentially to this fraction of its peak, then linearly to 0. */
const DECAY_FLOOR = 0.012;
const FADE_SECONDS = 0.01;
const LOOP_CROSSFADE_SECONDS = 0.08;
const NOISE_SECONDS = 2;
const NOISE_BAND_Q = 0.9;
const UNISON_PAN = 0.8;
/** Keeps the power of three detuned oscillators near that of one. */
const UNISON_GAIN = 0.6;
const DRIVE_CURVE_POINT_COUNT = 257;
/** A resonant filter exceeds the -1..1 range of a wave shaper's input by up to this factor. */
const DRIVE_HEADROOM = 4;

let noiseBuffer: AudioBuffer | undefined;

/** Renders `sound` to a buffer off the main thread. */
export async function synthesiseSound(sound: Sound): Promise<AudioBuffer> {
  const durationSeconds = Math.max(...sound.tones.map((tone) => (tone.delaySeconds ?? 0) + tone.seconds));
  const sampleCount = Math.ceil(durationSeconds * SAMPLE_RATE_HZ);
  const crossfadeSampleCount = sound.loop
    ? Math.min(sampleCount, Math.round(LOOP_CROSSFADE_SECONDS * SAMPLE_RATE_HZ))
    : 0;
  const channelCount = sound.tones.some((tone) => tone.detuneCents) && !sound.loop ? 2 : 1;
  const context = new OfflineAudioContext(channelCount, sampleCount + crossfadeSampleCount, SAMPLE_RATE_HZ);
  for (const tone of sound.tones) addTone(context, tone, Boolean(sound.loop));
  const renderedBuffer = await context.startRendering();
  if (!sound.loop) return renderedBuffer;

  // Crossfade the samples past the end into the start, to remove the discontinuity at the loop point.
  const samples = renderedBuffer.getChannelData(0);
  for (let i = 0; i < crossfadeSampleCount; i++)
    samples[i] += (samples[sampleCount + i] - samples[i]) * (1 - i / crossfadeSampleCount);
  const loopBuffer = context.createBuffer(1, sampleCount, SAMPLE_RATE_HZ);
  loopBuffer.copyToChannel(samples, 0);
  return loopBuffer;
}

function addTone(context: OfflineAudioContext, tone: Tone, isLoop: boolean): void {
  const startSeconds = tone.delaySeconds ?? 0;
  let outputNode = tone.detuneCents ? createUnison(context, tone, tone.detuneCents) : createSource(context, tone, 0);
  if (tone.lowpassHz) {
    const filter = new BiquadFilterNode(context, { Q: tone.resonance ?? 0 });
    scheduleRamp(filter.frequency, tone, tone.lowpassHz, tone.toLowpassHz, tone.filterSeconds);
    outputNode = outputNode.connect(filter);
  }
  if (tone.drive) {
    const maxInput = tone.drive * DRIVE_HEADROOM;
    const curve = createSaturationCurve(DRIVE_CURVE_POINT_COUNT, maxInput, 1 / Math.tanh(tone.drive));
    outputNode = outputNode
      .connect(new GainNode(context, { gain: 1 / DRIVE_HEADROOM }))
      .connect(new WaveShaperNode(context, { curve }));
  }
  if (tone.highpassHz)
    outputNode = outputNode.connect(new BiquadFilterNode(context, { type: 'highpass', frequency: tone.highpassHz }));

  const envelopeNode = new GainNode(context, { gain: isLoop ? tone.gain : 0 });
  if (!isLoop) scheduleEnvelope(envelopeNode.gain, tone, startSeconds, startSeconds + tone.seconds);
  outputNode.connect(envelopeNode).connect(context.destination);
}

/** Returns a wave shaper's curve that maps -1..1 to `gain * tanh(maxInput * x)`. */
export function createSaturationCurve(pointCount: number, maxInput: number, gain: number): Float32Array<ArrayBuffer> {
  return Float32Array.from(
    { length: pointCount },
    (_, i) => gain * Math.tanh(maxInput * ((2 * i) / (pointCount - 1) - 1)),
  );
}

function createUnison(context: OfflineAudioContext, tone: Tone, detuneCents: number): AudioNode {
  const outputNode = new GainNode(context, { gain: UNISON_GAIN });
  for (const sideSign of [-1, 0, 1])
    createSource(context, tone, sideSign * detuneCents)
      .connect(new StereoPannerNode(context, { pan: sideSign * UNISON_PAN }))
      .connect(outputNode);
  return outputNode;
}

function createSource(context: OfflineAudioContext, tone: Tone, detuneCents: number): AudioNode {
  const { wave, hz, toHz, glideSeconds, fm } = tone;
  const startSeconds = tone.delaySeconds ?? 0;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: getWhiteNoise(context), loop: true })
      : new OscillatorNode(context, { type: wave, detune: detuneCents });
  source.start(startSeconds);
  if (!hz) return source;

  const tunedNode =
    source instanceof OscillatorNode
      ? source
      : (source.connect(new BiquadFilterNode(context, { type: 'bandpass', Q: NOISE_BAND_Q })) as BiquadFilterNode);
  scheduleRamp(tunedNode.frequency, tone, hz, toHz, glideSeconds);
  if (tone.vibratoHz) {
    const vibratoOscillator = new OscillatorNode(context, { frequency: tone.vibratoHz });
    vibratoOscillator.connect(new GainNode(context, { gain: tone.vibratoCents ?? 0 })).connect(tunedNode.detune);
    vibratoOscillator.start(startSeconds);
  }
  if (fm) {
    const modulatorHz = hz * fm.ratio;
    const modulator = new OscillatorNode(context, { frequency: modulatorHz, detune: detuneCents });
    const deviationGainNode = new GainNode(context);
    scheduleRamp(
      deviationGainNode.gain,
      tone,
      fm.index * modulatorHz,
      (fm.toIndex ?? fm.index) * modulatorHz,
      fm.seconds,
    );
    modulator.connect(deviationGainNode).connect(tunedNode.frequency);
    modulator.start(startSeconds);
  }
  return tunedNode;
}

/** Ramps exponentially from `fromHz` at the start of `tone` to `toHz` after `durationSeconds`. */
function scheduleRamp(
  param: AudioParam,
  tone: Tone,
  fromHz: number,
  toHz = fromHz,
  durationSeconds = tone.seconds,
): void {
  const startSeconds = tone.delaySeconds ?? 0;
  param.value = fromHz;
  if (toHz !== fromHz)
    param
      .setValueAtTime(fromHz, startSeconds)
      .exponentialRampToValueAtTime(Math.max(1, toHz), startSeconds + durationSeconds);
}

function scheduleEnvelope(gain: AudioParam, tone: Tone, startSeconds: number, endSeconds: number): void {
  const decayEndSeconds = endSeconds - Math.min(FADE_SECONDS, tone.seconds / 4);
  const attackEndSeconds = Math.min(decayEndSeconds, startSeconds + (tone.attackSeconds ?? DEFAULT_ATTACK_SECONDS));
  gain
    .setValueAtTime(0, startSeconds)
    .linearRampToValueAtTime(tone.gain, attackEndSeconds)
    .setValueAtTime(tone.gain, Math.min(decayEndSeconds, attackEndSeconds + (tone.holdSeconds ?? 0)))
    .exponentialRampToValueAtTime(tone.gain * DECAY_FLOOR + 1e-6, decayEndSeconds)
    .linearRampToValueAtTime(0, endSeconds);
}

function getWhiteNoise(context: BaseAudioContext): AudioBuffer {
  if (!noiseBuffer) {
    noiseBuffer = context.createBuffer(1, NOISE_SECONDS * SAMPLE_RATE_HZ, SAMPLE_RATE_HZ);
    noiseBuffer.copyToChannel(
      Float32Array.from({ length: noiseBuffer.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return noiseBuffer;
}
