import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const SWING_BEAT = { snap: 'backbeat', ride: 'swingRide', kick: 'shuffleKick', brush: 'comping', bass: 'walk' };
const BLUES_CHORDS = 'i7 iv7 i7 i7 iv7 iv7 i7 i7 VI7* V7* i7 V7*';

/** A twelve-bar minor blues. The motif approaches the fifth by semitones and then drops a sixth. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Small Change',
  bpm: 108,
  key: 'G minor',
  stepsPerBeat: 3,
  delaySteps: 2,
  gainDb: 1.7,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.uprightBass, octave: 2 },
    piano: { instrument: INSTRUMENTS.electricPiano, octave: 3, pan: -0.25, releaseSeconds: 0.15 },
    organ: { instrument: INSTRUMENTS.organ, octave: 3, minIntensity: 0.65, gain: 0.6, pan: 0.3 },
    vibes: { instrument: INSTRUMENTS.vibraphone, octave: 4, pan: 0.2, delay: 0.18, releaseSeconds: 0.35 },
    clarinet: { instrument: INSTRUMENTS.clarinet, octave: 4, pan: -0.1, delay: 0.12 },
    cabinet: { instrument: INSTRUMENTS.cabinet, octave: 6, pan: -0.7 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    walkUp: 'v1!:3 v3:3 v4:3 v5:2 v3_',
    walkDown: '1!:3 v7:3 v5:3 v3:3',
    walk: 'walkUp/walkDown | v4!:3 v6:3 1:3 v#7:3 | 1!:3 v5:3 v7:3 2:3 | walkDown | v4!:3 v5:3 v6:3 1:3 | 3!:3 1:3 v6:2 v5_ v4:3 | walkUp | 1!:3 3:3 1:3 v7:3 | v6!:3 1:3 3:3 v6:3 | v5!:3 v#7:3 2:3 v5:3 | walkDown | v2!:3 v4:3 v5:3 v2:3',
    twoFeel: 'v1!:5 v1_ v5:5 . | v4!:5 v4_ v6:3 v5:3',
    charleston: ['c:2 .:3 c_:2 .:5', '.:3 c:2 .:3 c_:2 .:2'],
    offbeat: ['.:2 c .:5 c_:3 .', '.:5 c:2 .:4 c_'],
    motif: '.:2 4 #4:2 5! .:2 8 3:3',
    turn: '.:2 6 8:2 10! b12:2 11 10:3 | 9!:2 #7 5:2 4 ~5:3 .:3 | 3:2 1 v7:2 1!:4 .:3 | .:12',
    head: 'motif | 4:2 3 1:3 .:6 | motif | 7!:2 5 b5:2 4 3:3 .:3 | .:2 7 #7:2 8! .:2 11 6:3 | 8:2 6 4:3 .:6 | motif | 1:5 .:7 | turn',
    lickA: '.:2 5 7:2 8 10!:2 8 7:2 5 | b5 4 3 4:2 1:4 .:3',
    lickB: '.:3 8! 7 5 8 7 5 b5:2 4 | 3:2 4 3:2 1:3 .:4',
    lickC: '10!:2 8 .:2 8 10:2 11 b12:2 11 | 10:2 8:4 .:6',
    lickD: '.:5 1 3:2 4 #4:2 5 | 7!:3 8:2 4:4 .:3',
    fourthA: '.:2 4 6:2 8 10!:3 11:2 10 | 8:2 6 5:2 4:4 .:3',
    fourthB: '11!:3 10 8 7 8:5 . | .:2 6 8:2 6 4:3 .:3',
    chipFill: '.:6 1:0.5 3:0.5 5:0.5 8:0.5 .:4',
  },
  sections: {
    intro: { chords: 'i7 iv7', play: { bass: 'twoFeel', snap: 'backbeat', cabinet: '.:12 chipFill' } },
    head: { chords: BLUES_CHORDS, play: { ...SWING_BEAT, vibes: 'head', piano: 'charleston', cabinet: '.:132 chipFill' }, fill: { brush: 'brushFill' } },
    duet: { chords: BLUES_CHORDS, play: { ...SWING_BEAT, clarinet: 'head', piano: 'offbeat/charleston', organ: 'c_:11 .', vibes: '.:12 | .:6 11 10 8 10:3 | .:36 | .:6 13 11 10 11:3 | .:12 | .:5 12 b12:2 11 10:2 8 | .:36 | .:3 9:2 11 12:2 #14:4' } },
    bridge: { key: 'Bb major', chords: 'ii7 V7 I IV viidim7 III7* vi7 III7*', play: { ...SWING_BEAT, kick: 'x:12', piano: 'c:11 .', bass: 'v2:6 v6:6 | v5:6 v2:6 | v1:6 v3:6 | v4:6 v6:6 | v7:6 v4:6 | v3:6 v#5:6 | v6:6 v4:6 | v3:3 v2:3 v1:3 vv7:3', clarinet: '.:3 4:2 6 8!:5 6 | 7:5 5 2:3 .:3 | .:3 3:2 5 9!:5 8 | 6:8 .:4 | .:3 2:2 4 6!:5 4 | #5:5 3 2:3 .:3 | 1:2 3 6:2 5:4 3:3 | 3:3 .:9' }, fill: { brush: 'brushFill' } },
    solo: { chords: BLUES_CHORDS, play: { ...SWING_BEAT, piano: 'offbeat/charleston', vibes: 'lickA/lickD lickB/lickC fourthA/fourthB lickA/lickB/lickD turn' } },
    shout: { chords: BLUES_CHORDS, play: { ...SWING_BEAT, brush: '.:3 x!:2 x_', organ: 'c!:2 .:3 c!:3 .:4', clarinet: 'lickC/lickB .:24 fourthA/fourthB .:24 turn', vibes: '.:24 lickA/lickB .:24 lickC/lickD .:48' }, fill: { brush: 'brushFill' } },
    stopTime: { chords: 'i7 i7 i7 i7 iv7 iv7 VI7* V7*', play: { snap: 'backbeat', kick: 'x!:24', piano: 'c!:2 .:22 c!:2 .:22 c!:2 .:22 c:6 .:6 c:6 .:6', bass: 'motif<7 | v4:2 v3 v1:3 .:6 | motif<7 | v7:2 v5 vb5:2 v4 v3:3 .:3 | .:2 v7 v#7:2 1! .:2 4 v6:3 | 1:2 v6 v4:3 .:6 | v6:6 3:6 | v5:3 v4:3 v3:3 v2:3', vibes: '.:12 | .:6 8+10_:3 .:3 | .:48 | 8+10:6 .:6 | #7+9:6 .:6', cabinet: '.:36 chipFill .:12 chipFill ...' }, fill: { brush: 'brushFill' } },
  },
  form: 'intro head duet bridge solo stopTime shout',
  stingers: {
    clear: { vibes: '4 #4 5 8:2 10+12!:4', piano: '.:5 c!:4' },
    death: { clarinet: '5:2 b5 4:2 3 ~1:4', bass: '.:6 v1!:4' },
  },
};
