import bloomSource from './bloom.frag';
import commandsFragmentSource from './commands.frag';
import commandsVertexSource from './commands.vert';
import compositeSource from './composite.frag';
import { createProgram, type Device, type Program } from './device.ts';
import downsampleSource from './downsample.frag';
import fullscreenSource from './fullscreen.vert';
import trailSource from './trail.frag';

export type Programs = Record<'commands' | 'trail' | 'downsample' | 'bloom' | 'composite', Program>;

export function createPrograms(device: Device): Programs {
  return {
    commands: createProgram(device, 'commands', commandsVertexSource, commandsFragmentSource),
    trail: createProgram(device, 'trail', fullscreenSource, trailSource),
    downsample: createProgram(device, 'downsample', fullscreenSource, downsampleSource),
    bloom: createProgram(device, 'bloom', fullscreenSource, bloomSource),
    composite: createProgram(device, 'composite', fullscreenSource, compositeSource),
  };
}
