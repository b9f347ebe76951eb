import { createDucker, type Ducker } from '../ducking.ts';

const DELAY_FEEDBACK = 0.45;
const DELAY_LOWPASS_HZ = 3200;
/** Removes bass frequencies from the delay's repeats. */
const DELAY_HIGHPASS_HZ = 280;
const DELAY_PAN = 0.7;
const MAX_DELAY_SECONDS = 3;
const MUTE_TIME_CONSTANT_SECONDS = 0.08;
/** More than the channels of two pieces and their stingers. Older channels are silent and can be garbage-collected. */
const MAX_CHANNEL_COUNT = 64;

/** The destinations of a part's channel. */
export interface MusicInputs {
  dryInput: GainNode;
  delayInput: GainNode;
  echoInput: GainNode;
}

/** The nodes between the parts of any piece and the music bus. One per mixer, because the delay is a feedback loop. */
export interface MusicOutput {
  /** Stingers are not muted or ducked with the arrangement. */
  stingerInputs: MusicInputs;
  arrangementInputs: MusicInputs;
  /** Replaces `arrangementInputs.dryInput` for the parts that the kick ducks. */
  sidechainInput: GainNode;
  stingerDucker: Ducker;
  muteNodes: GainNode[];
  delayNodes: DelayNode[];
  /** The most recent input nodes of parts and stingers, which the next sequencer disconnects. */
  channels: AudioNode[];
  isMuted: boolean;
}

export function createMusicOutput(context: BaseAudioContext, dryNode: GainNode, echoNode: GainNode): MusicOutput {
  // A ping-pong delay: each repeat feeds the other side.
  const delayInput = new GainNode(context, { channelCount: 1, channelCountMode: 'explicit' });
  const delayNodes: DelayNode[] = [];
  let lastNode: AudioNode = delayInput
    .connect(new BiquadFilterNode(context, { frequency: DELAY_LOWPASS_HZ, Q: -3 }))
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: DELAY_HIGHPASS_HZ, Q: -3 }));
  for (const pan of [-DELAY_PAN, DELAY_PAN]) {
    const delayNode = new DelayNode(context, { maxDelayTime: MAX_DELAY_SECONDS });
    lastNode.connect(delayNode).connect(new StereoPannerNode(context, { pan })).connect(dryNode);
    lastNode = delayNode.connect(new GainNode(context, { gain: DELAY_FEEDBACK }));
    delayNodes.push(delayNode);
  }
  lastNode.connect(delayInput);

  const muteNodes: GainNode[] = [];
  const createInput = (destination: GainNode): GainNode => {
    const [inputNode, muteNode] = [new GainNode(context), new GainNode(context)];
    inputNode.connect(muteNode).connect(destination);
    muteNodes.push(muteNode);
    return inputNode;
  };
  const arrangementInputs = {
    dryInput: createInput(dryNode),
    delayInput: createInput(delayInput),
    echoInput: createInput(echoNode),
  };
  const sidechainInput = new GainNode(context);
  sidechainInput.connect(arrangementInputs.dryInput);
  return {
    stingerInputs: { dryInput: dryNode, delayInput, echoInput: echoNode },
    arrangementInputs,
    sidechainInput,
    stingerDucker: createDucker(...Object.values(arrangementInputs)),
    muteNodes,
    delayNodes,
    channels: [],
    isMuted: false,
  };
}

export function registerChannel({ channels }: MusicOutput, channel: AudioNode): void {
  if (channels.push(channel) > MAX_CHANNEL_COUNT) channels.shift();
}

/** Fades the arrangement out or in, including notes that are already scheduled. */
export function setMusicMuted(output: MusicOutput, isMuted: boolean): void {
  if (output.isMuted === isMuted) return;
  output.isMuted = isMuted;
  for (const { gain, context } of output.muteNodes)
    gain.setTargetAtTime(isMuted ? 0 : 1, context.currentTime, MUTE_TIME_CONSTANT_SECONDS);
}
