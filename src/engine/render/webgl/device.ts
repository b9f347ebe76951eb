// Minimal WebGL wrappers that skip redundant calls. A helper library would be larger than the whole renderer.

export const BLOOM_LEVEL_SAMPLERS = ['level0', 'level1', 'level2', 'level3', 'level4'] as const;
/** Each sampler has the same texture unit in every program. */
const SAMPLERS = [
  'source',
  'frameData',
  'retainedData',
  'image',
  'illumination',
  'ambient',
  'matte',
  'light',
  'trail',
  'bloom',
  ...BLOOM_LEVEL_SAMPLERS,
] as const;
export type Sampler = (typeof SAMPLERS)[number];

/** A context and the state that is bound in it. */
export interface Device {
  gl: WebGL2RenderingContext;
  hasFloatTargets: boolean;
  activeProgram: WebGLProgram | null;
  activeSampler: Sampler;
  boundTextures: Record<Sampler, WebGLTexture | null>;
}

export interface Program {
  useProgram(): Program;
  /** Sets a `float` or vector uniform. */
  setUniform(name: string, x: number, y?: number, z?: number, w?: number): Program;
}

export function createDevice(gl: WebGL2RenderingContext): Device {
  const floatExtension = gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float');
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  const boundTextures = Object.fromEntries(SAMPLERS.map((sampler) => [sampler, null])) as Device['boundTextures'];
  return {
    gl,
    hasFloatTargets: Boolean(floatExtension),
    activeProgram: null,
    activeSampler: SAMPLERS[0],
    boundTextures,
  };
}

export function createProgram(
  device: Device,
  programName: string,
  vertexSource: string,
  fragmentSource: string,
): Program {
  const { gl } = device;
  const program = gl.createProgram();
  for (const source of [vertexSource, fragmentSource]) {
    const shader = gl.createShader(source === vertexSource ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    const shaderLogs = gl.getAttachedShaders(program)?.map((shader) => gl.getShaderInfoLog(shader));
    throw new Error(
      `The WebGL program "${programName}" failed to compile or link: ${shaderLogs} ${gl.getProgramInfoLog(program)}`,
    );
  }
  gl.useProgram(program);
  device.activeProgram = program;
  for (const [textureUnitIndex, sampler] of SAMPLERS.entries())
    gl.uniform1i(gl.getUniformLocation(program, sampler), textureUnitIndex);

  const uniforms = new Map<string, { location: WebGLUniformLocation | null; values: Float64Array }>();
  const programWrapper: Program = {
    useProgram() {
      if (device.activeProgram !== program) gl.useProgram(program);
      device.activeProgram = program;
      return programWrapper;
    },
    setUniform(name, x, y, z, w) {
      let uniform = uniforms.get(name);
      if (!uniform) {
        uniform = { location: gl.getUniformLocation(program, name), values: new Float64Array(4) };
        uniforms.set(name, uniform);
      }
      const { location, values } = uniform;
      if (values[0] === x && values[1] === (y ?? 0) && values[2] === (z ?? 0) && values[3] === (w ?? 0))
        return programWrapper;
      values[0] = x;
      values[1] = y ?? 0;
      values[2] = z ?? 0;
      values[3] = w ?? 0;
      if (y === undefined) gl.uniform1f(location, x);
      else if (z === undefined) gl.uniform2f(location, x, y);
      else if (w === undefined) gl.uniform3f(location, x, y, z);
      else gl.uniform4f(location, x, y, z, w);
      return programWrapper;
    },
  };
  return programWrapper;
}

/** Binds `texture` for sampling. An unbound sampler reads opaque black. */
export function bindTexture(device: Device, sampler: Sampler, texture: WebGLTexture | null): void {
  if (device.boundTextures[sampler] !== texture) selectTexture(device, sampler, texture);
}

/** Binds `texture` and makes its unit the active one, for uploads. */
export function selectTexture(device: Device, sampler: Sampler, texture: WebGLTexture | null): void {
  const { gl, boundTextures } = device;
  if (device.activeSampler !== sampler) gl.activeTexture(gl.TEXTURE0 + SAMPLERS.indexOf(sampler));
  if (boundTextures[sampler] !== texture) gl.bindTexture(gl.TEXTURE_2D, texture);
  device.activeSampler = sampler;
  boundTextures[sampler] = texture;
}

/** Creates a texture, which remains bound to the active unit. */
export function createTexture(device: Device, sampler: Sampler, filter: GLenum): WebGLTexture {
  const { gl } = device;
  const texture = gl.createTexture();
  selectTexture(device, sampler, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}
