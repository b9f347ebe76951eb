// Web Audio fakes that record what is scheduled, for tests without a browser.

class FakeAudioParam {
  value = 0;
  /** The arguments of each `setTargetAtTime`. */
  targets: { value: number; startSeconds: number }[] = [];
  setTargetAtTime(value: number, startSeconds: number): this {
    this.targets.push({ value, startSeconds });
    return this;
  }
  setValueAtTime = (): this => this;
  linearRampToValueAtTime = (): this => this;
  exponentialRampToValueAtTime = (): this => this;
  cancelScheduledValues = (): this => this;
}

export interface FakeAudioContext {
  currentTime: number;
  /** The nodes on which `start` was called, in order. */
  sources?: FakeAudioNode[];
}

export class FakeAudioNode {
  context: FakeAudioContext;
  options: object;
  gain = new FakeAudioParam();
  frequency = new FakeAudioParam();
  delayTime = new FakeAudioParam();
  playbackRate = new FakeAudioParam();
  pan = new FakeAudioParam();
  startSeconds?: number;
  isStopped = false;
  constructor(context: FakeAudioContext, options: object) {
    this.context = context;
    this.options = options;
  }
  connect = (destinationNode: unknown): unknown => destinationNode;
  disconnect = (): void => {};
  startRendering = async (): Promise<object> => ({ duration: 1 });
  start(startSeconds: number): void {
    this.startSeconds = startSeconds;
    this.context.sources?.push(this);
  }
  stop(): void {
    this.isStopped = true;
  }
}

const NODE_KINDS =
  'Gain DynamicsCompressor WaveShaper BiquadFilter Delay StereoPanner Panner AudioBufferSource Oscillator';

/** Replaces the Web Audio constructors through `stubGlobal`. */
export function installFakeAudio(stubGlobal: (name: string, value: unknown) => unknown): void {
  for (const kind of NODE_KINDS.split(' ')) stubGlobal(`${kind}Node`, class extends FakeAudioNode {});
  stubGlobal('OfflineAudioContext', FakeAudioNode);
}
