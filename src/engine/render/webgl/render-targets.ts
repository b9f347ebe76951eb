import { BLOOM_LEVEL_SAMPLERS, createTexture, type Device } from './device.ts';

export interface RenderTarget {
  framebuffer: WebGLFramebuffer;
  /** One per colour attachment. */
  textures: WebGLTexture[];
  width: number;
  height: number;
}

/** The targets of one view, which all depend on its size. */
export interface RenderTargets {
  /** Two attachments: the matte colours in sRGB, and the emitted light. */
  scene: RenderTarget;
  /** The reflection layer before it is blurred. */
  reflection: RenderTarget;
  /** The blurred reflection and the scene's `light` commands, in sRGB. */
  ambient: RenderTarget;
  /** The current trail, then the previous one. */
  trails: RenderTarget[];
  /** The bloom pyramid, largest first. */
  bloomLevels: RenderTarget[];
  /** The sum of the levels. */
  bloom: RenderTarget;
}

/** Without float targets, light is stored in 8-bit sRGB, divided by this. */
const FALLBACK_LIGHT_RANGE = 4;
const AMBIENT_SHORT_SIDE_PX = 360;
/** Blurs the reflection enough that it does not compete with the beams. */
const REFLECTION_TEXEL_SCALE = 1.4;

/** Returns the linear light that a value of 1 in a light target represents. */
export function getLightRange({ hasFloatTargets }: Device): number {
  return hasFloatTargets ? 1 : FALLBACK_LIGHT_RANGE;
}

/** `unitPx` is the number of pixels per UI unit. */
export function createRenderTargets(device: Device, width: number, height: number, unitPx: number): RenderTargets {
  const { gl, hasFloatTargets } = device;
  const lightFormat = hasFloatTargets ? gl.RGBA16F : gl.SRGB8_ALPHA8;
  const createScaledTarget = (divisor: number, ...formats: GLenum[]): RenderTarget =>
    createRenderTarget(device, Math.ceil(width / divisor), Math.ceil(height / divisor), formats);
  const ambientDivisor = Math.max(1, Math.min(width, height) / AMBIENT_SHORT_SIDE_PX);
  // One texel per UI unit, so that trails and bloom have the same look and cost at every resolution.
  const trailDivisor = Math.max(1, unitPx);
  return {
    scene: createScaledTarget(1, gl.RGBA8, lightFormat),
    reflection: createScaledTarget(ambientDivisor * REFLECTION_TEXEL_SCALE, gl.RGBA8),
    ambient: createScaledTarget(ambientDivisor, hasFloatTargets ? gl.RGBA16F : gl.RGBA8),
    trails: [createScaledTarget(trailDivisor, lightFormat), createScaledTarget(trailDivisor, lightFormat)],
    bloomLevels: BLOOM_LEVEL_SAMPLERS.map((_, index) => createScaledTarget(trailDivisor * (2 << index), lightFormat)),
    bloom: createScaledTarget(trailDivisor * 2, lightFormat),
  };
}

function createRenderTarget(device: Device, width: number, height: number, formats: GLenum[]): RenderTarget {
  const { gl } = device;
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  const textures = formats.map((format, index) => {
    const texture = createTexture(device, 'source', gl.LINEAR);
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + index, gl.TEXTURE_2D, texture, 0);
    return texture;
  });
  gl.drawBuffers(formats.map((_, index) => gl.COLOR_ATTACHMENT0 + index));
  return { framebuffer, textures, width, height };
}

export function deleteRenderTargets({ gl }: Device, targets: RenderTargets): void {
  for (const { framebuffer, textures } of Object.values(targets).flat() as RenderTarget[]) {
    gl.deleteFramebuffer(framebuffer);
    for (const texture of textures) gl.deleteTexture(texture);
  }
}

export function bindRenderTarget({ gl }: Device, { framebuffer, width, height }: RenderTarget): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.viewport(0, 0, width, height);
}
