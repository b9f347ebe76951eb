import { setVisibleInterval } from '../visible-interval.ts';
import { createMixer, type Mixer, setVolumes, stopIdleLoops, type Volumes } from './mixer.ts';

const GAMEPAD_POLL_INTERVAL_MS = 250;

let mixer: Mixer | null = null;
let volumes: Volumes = { master: 1, effects: 1, music: 1 };

/** Browsers start audio only during a user gesture, and may suspend the context at any time, as for a phone call. */
export function resumeAudioOnGestures(): void {
  const resumeAudio = (): void => {
    if (!navigator.userActivation.isActive || document.hidden) return;
    mixer ??= createOutputMixer();
    setVolumes(mixer, volumes);
    if (mixer.context.state !== 'running') void (mixer.context as AudioContext).resume();
  };
  for (const gestureEventType of ['keydown', 'pointerdown', 'pointerup', 'click'])
    addEventListener(gestureEventType, resumeAudio, true);
  // A gamepad press can also count as user activation, but dispatches no event, so `resumeAudio` is polled.
  addEventListener('gamepadconnected', () => setVisibleInterval(resumeAudio, GAMEPAD_POLL_INTERVAL_MS), { once: true });
}

function createOutputMixer(): Mixer {
  // Safari's default session type follows the ring switch, which would mute the game without any sign on screen.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  const context = new AudioContext();
  const outputMixer = createMixer(context);
  // Views cannot stop a loop while the context is suspended, so the loop would resume during the pause menu.
  context.onstatechange = () => getMixer() || stopIdleLoops(outputMixer, true);
  // A running context uses the audio thread even when silent.
  document.addEventListener('visibilitychange', () => context[document.hidden ? 'suspend' : 'resume']());
  return outputMixer;
}

export function setOutputVolumes(newVolumes: Volumes): void {
  volumes = newVolumes;
  if (mixer) setVolumes(mixer, volumes);
}

/** Returns null unless the context is running, so that sounds are dropped instead of queued. */
export function getMixer(): Mixer | null {
  return mixer?.context.state === 'running' ? mixer : null;
}
