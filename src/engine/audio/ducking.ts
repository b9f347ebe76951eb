const ATTACK_SECONDS = 0.012;
const RELEASE_SECONDS = 0.12;

/** Gains that are lowered together while a more important sound plays. */
export interface Ducker {
  gainParams: AudioParam[];
  /** The gain until `endSeconds`. */
  targetGain: number;
  endSeconds: number;
}

export function createDucker(...nodes: GainNode[]): Ducker {
  return { gainParams: nodes.map((node) => node.gain), targetGain: 1, endSeconds: 0 };
}

/** Ducks to `targetGain` from `startSeconds` to `endSeconds`. Overlapping calls keep the lower gain and later end. */
export function applyDucking(ducker: Ducker, targetGain: number, startSeconds: number, endSeconds: number): void {
  ducker.targetGain = startSeconds < ducker.endSeconds ? Math.min(targetGain, ducker.targetGain) : targetGain;
  ducker.endSeconds = Math.max(endSeconds, ducker.endSeconds);
  for (const gain of ducker.gainParams)
    gain
      .cancelScheduledValues(startSeconds)
      .setTargetAtTime(ducker.targetGain, startSeconds, ATTACK_SECONDS)
      .setTargetAtTime(1, ducker.endSeconds, RELEASE_SECONDS);
}
