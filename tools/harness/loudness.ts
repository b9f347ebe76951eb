import { spawnSync } from 'node:child_process';
import { SAMPLE_RATE_HZ } from '../../src/engine/audio/synth.ts';

export interface Loudness {
  integratedLufs: number;
  rangeLu: number;
  truePeakDbtp: number;
}

/** Runs ffmpeg on `pcmBase64`, which is 16-bit stereo, and returns ffmpeg's log. */
export function runFfmpeg(pcmBase64: string, outputArguments: string[]): string {
  const inputArguments = ['-f', 's16le', '-ar', `${SAMPLE_RATE_HZ}`, '-ac', '2', '-i', '-'];
  const { error, status, stderr } = spawnSync('ffmpeg', ['-y', '-nostats', ...inputArguments, ...outputArguments], {
    input: Uint8Array.fromBase64(pcmBase64),
  });
  if (error || status !== 0) throw new Error(`ffmpeg failed with exit status ${status}: ${stderr ?? error?.message}`);
  return String(stderr);
}

/** Measures `pcmBase64` by EBU R 128. */
export function measureLoudness(pcmBase64: string): Loudness {
  const log = runFfmpeg(pcmBase64, ['-af', 'ebur128=peak=true:framelog=verbose', '-f', 'null', '-']);
  const readValue = (label: string): number => Number(new RegExp(`\\s${label}:\\s+(\\S+)`).exec(log)?.[1]);
  return { integratedLufs: readValue('I'), rangeLu: readValue('LRA'), truePeakDbtp: readValue('Peak') };
}
