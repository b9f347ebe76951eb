import { clamp, lerp } from '../../core/math/geometry.ts';
import { applyDucking, createDucker, type Ducker } from './ducking.ts';
import { createMusicOutput, type MusicOutput, setMusicMuted } from './music/music-output.ts';
import { type Sound, toPitchRatio } from './sound.ts';
import { createSaturationCurve, synthesiseSound } from './synth.ts';

/** Warnings have the volume of effects, but their own voices, and are never ducked. */
export type Bus = 'effects' | 'warnings' | 'music';

/** Each is 0..1. */
export type Volumes = Record<'master' | 'effects' | 'music', number>;

export interface Mixer {
  context: BaseAudioContext;
  masterGainNode: GainNode;
  buses: Record<Bus, { dryNode: GainNode; wetNode: GainNode; ducker: Ducker }>;
  musicOutput: MusicOutput;
  /** The active voices of each bus, oldest first. */
  voices: Record<Bus, Voice[]>;
  loops: Map<Sound, Voice & { isRequested: boolean }>;
}

interface Voice {
  sound: Sound;
  bus: Bus;
  source: AudioBufferSourceNode;
  gainNode: GainNode;
  panner: StereoPannerNode;
  startSeconds: number;
  pitch: number;
  isSpatial?: boolean;
}

const MAX_VOICES_PER_BUS = 24;
/** A repeat of the same sound and pitch within this window is dropped, because the repeat would only add volume. */
const DUPLICATE_WINDOW_SECONDS = 0.012;
const SMOOTHING_SECONDS = 0.03;
const ECHO_DELAYS_SECONDS = [0.19, 0.31];
const ECHO_FEEDBACK = 0.5;
const ECHO_LOWPASS_HZ = 2400;
const LIMITER_OPTIONS: DynamicsCompressorOptions = { threshold: -9, knee: 4, ratio: 20, attack: 0.002, release: 0.15 };
/** The compressor passes transients during its attack, so a soft clipper follows the compressor. */
const CLIP_CEILING = 0.8;
/** The clipper's gain for quiet signals. */
const CLIP_SLOPE = 0.95;
const CLIP_CURVE_POINT_COUNT = 257;
const CLIP_HEADROOM = 2;
/** The levels to which a sound of each priority ducks the other buses, at full gain. */
const DUCK_LEVELS = { major: { music: 0.55 }, warning: { music: 0.35, effects: 0.6 } };
const MAX_DUCK_SECONDS = 0.6;
/** A loop renews its ducking on every frame, for this duration. */
const LOOP_DUCK_SECONDS = 0.15;
/** A sound with `variation` passes through one random peaking filter in this range. */
const VARIATION = { minHz: 500, octaveCount: 3, maxFilterDb: 6, maxGainChange: 0.12 };

const buffers = new WeakMap<Sound, AudioBuffer | null>();

export async function prepareSound(sound: Sound): Promise<void> {
  if (buffers.has(sound)) return;
  buffers.set(sound, null);
  buffers.set(sound, await synthesiseSound(sound));
}

export function createMixer(context: BaseAudioContext): Mixer {
  const mixNode = new GainNode(context);
  const masterGainNode = new GainNode(context);
  const curve = createSaturationCurve(
    CLIP_CURVE_POINT_COUNT,
    (CLIP_HEADROOM * CLIP_SLOPE) / CLIP_CEILING,
    CLIP_CEILING,
  );
  mixNode
    .connect(new DynamicsCompressorNode(context, LIMITER_OPTIONS))
    .connect(new GainNode(context, { gain: 1 / CLIP_HEADROOM }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(masterGainNode)
    .connect(context.destination);

  const echoFilter = new BiquadFilterNode(context, { frequency: ECHO_LOWPASS_HZ, Q: -6 });
  for (const [i, delayTime] of ECHO_DELAYS_SECONDS.entries()) {
    const delayNode = echoFilter.connect(new DelayNode(context, { delayTime }));
    const feedbackGainNode = delayNode.connect(new GainNode(context, { gain: ECHO_FEEDBACK }));
    feedbackGainNode.connect(delayNode);
    feedbackGainNode.connect(new StereoPannerNode(context, { pan: i ? 0.5 : -0.5 })).connect(mixNode);
  }

  const createBus = (): Mixer['buses'][Bus] => {
    const [dryNode, wetNode, duckNode] = [new GainNode(context), new GainNode(context), new GainNode(context)];
    dryNode.connect(duckNode).connect(mixNode);
    wetNode.connect(echoFilter);
    return { dryNode, wetNode, ducker: createDucker(duckNode) };
  };
  const buses = { effects: createBus(), warnings: createBus(), music: createBus() };
  return {
    context,
    masterGainNode,
    buses,
    musicOutput: createMusicOutput(context, buses.music.dryNode, buses.music.wetNode),
    voices: { effects: [], warnings: [], music: [] },
    loops: new Map(),
  };
}

export function setVolumes(mixer: Mixer, volumes: Volumes): void {
  // Squaring approximates perceived loudness.
  mixer.masterGainNode.gain.value = volumes.master ** 2;
  for (const [busName, { dryNode, wetNode }] of Object.entries(mixer.buses))
    dryNode.gain.value = wetNode.gain.value = (busName === 'music' ? volumes.music : volumes.effects) ** 2;
}

export function playSound(
  mixer: Mixer,
  bus: Bus,
  sound: Sound,
  pan: number,
  pitch: number,
  gain: number,
  startSeconds = mixer.context.currentTime,
): void {
  const voices = mixer.voices[getBus(sound, bus)];
  const isDuplicate = (voice: Voice): boolean =>
    voice.sound === sound &&
    voice.pitch === pitch &&
    Math.abs(voice.startSeconds - startSeconds) < DUPLICATE_WINDOW_SECONDS;
  if (voices.some(isDuplicate)) return;
  const voice = startVoice(mixer, bus, sound, pan, pitch, gain, startSeconds);
  if (voice) registerVoice(mixer, voice);
}

export function registerVoice(mixer: Mixer, voice: Voice): void {
  const voices = mixer.voices[voice.bus];
  if (voices.length === MAX_VOICES_PER_BUS) fadeOutVoice(mixer, voices.shift() as Voice);
  voices.push(voice);
  voice.source.onended = () => {
    if (voices.includes(voice)) voices.splice(voices.indexOf(voice), 1);
  };
}

/** Starts or updates the loop of `sound`. `stopIdleLoops` stops each loop not requested since its previous call. */
export function playLoop(mixer: Mixer, sound: Sound, gain: number, pitch: number, pan: number): void {
  const nowSeconds = mixer.context.currentTime;
  let loop = mixer.loops.get(sound);
  if (!loop) {
    const voice = startVoice(mixer, 'effects', sound, pan, pitch, 0, nowSeconds);
    if (!voice) return;
    voice.source.loop = true;
    loop = { ...voice, isRequested: true };
    mixer.loops.set(sound, loop);
  }
  loop.isRequested = true;
  loop.gainNode.gain.setTargetAtTime(gain, nowSeconds, SMOOTHING_SECONDS);
  loop.source.playbackRate.setTargetAtTime(pitch, nowSeconds, SMOOTHING_SECONDS);
  loop.panner.pan.setTargetAtTime(clamp(pan, -1, 1), nowSeconds, SMOOTHING_SECONDS);
  duckBuses(mixer, sound, gain, nowSeconds, LOOP_DUCK_SECONDS);
}

/** `shouldStopAll` stops every loop, and mutes the music until the next `scheduleMusic`. */
export function stopIdleLoops(mixer: Mixer, shouldStopAll = false): void {
  if (shouldStopAll) setMusicMuted(mixer.musicOutput, true);
  if (mixer.loops.size === 0) return;
  for (const loop of mixer.loops.values()) {
    if (shouldStopAll || !loop.isRequested) {
      fadeOutVoice(mixer, loop);
      mixer.loops.delete(loop.sound);
    }
    loop.isRequested = false;
  }
}

export function startVoice(
  mixer: Mixer,
  defaultBus: Bus,
  sound: Sound,
  pan: number,
  pitch: number,
  gain: number,
  startSeconds: number,
): Voice | null {
  const { context } = mixer;
  const buffer = buffers.get(sound);
  if (!buffer) {
    void prepareSound(sound);
    return null;
  }
  const bus = getBus(sound, defaultBus);
  const { variation = 0 } = sound;
  const generateOffset = (max: number): number => (variation ? max * (2 * Math.random() - 1) : 0);
  const source = new AudioBufferSourceNode(context, {
    buffer,
    playbackRate: pitch * toPitchRatio(generateOffset(variation)),
  });
  const gainNode = new GainNode(context, { gain: gain * (1 + generateOffset(VARIATION.maxGainChange)) });
  const panner = new StereoPannerNode(context, { pan: clamp(pan, -1, 1) });
  let outputNode: AudioNode = source;
  if (variation) {
    const frequencyHz = VARIATION.minHz * 2 ** (VARIATION.octaveCount * Math.random());
    outputNode = source.connect(
      new BiquadFilterNode(context, {
        type: 'peaking',
        frequency: frequencyHz,
        gain: generateOffset(VARIATION.maxFilterDb),
      }),
    );
  }
  outputNode.connect(gainNode).connect(panner).connect(mixer.buses[bus].dryNode);
  if (gain > 0) duckBuses(mixer, sound, gain, startSeconds, Math.min(MAX_DUCK_SECONDS, buffer.duration / pitch));
  if (sound.echo) gainNode.connect(new GainNode(context, { gain: sound.echo })).connect(mixer.buses[bus].wetNode);
  source.start(startSeconds);
  return { sound, bus, source, gainNode, panner, startSeconds, pitch };
}

function duckBuses(
  mixer: Mixer,
  { priority }: Sound,
  gain: number,
  startSeconds: number,
  durationSeconds: number,
): void {
  if (!priority) return;
  const endSeconds = startSeconds + durationSeconds;
  for (const [busName, level] of Object.entries(DUCK_LEVELS[priority]))
    applyDucking(mixer.buses[busName as Bus].ducker, lerp(1, level, Math.min(1, gain)), startSeconds, endSeconds);
}

function getBus({ priority }: Sound, defaultBus: Bus): Bus {
  return priority === 'warning' ? 'warnings' : defaultBus;
}

export function fadeOutVoice({ context }: Mixer, voice: Voice): void {
  voice.gainNode.gain.setTargetAtTime(0, context.currentTime, SMOOTHING_SECONDS);
  voice.source.stop(context.currentTime + SMOOTHING_SECONDS * 6);
}
