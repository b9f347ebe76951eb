import type { Bitmap } from '../../graphics/bitmap.ts';
import type { DrawCommand, DrawLayer, DrawList, Geometry } from '../../graphics/draw-list.ts';
import { isImmediate } from '../../graphics/geometry.ts';
import { type BitmapTextures, bindBitmap, evictBitmaps } from './bitmap-textures.ts';
import { beginBlock, type EncodedGeometry, encodeCommand, endBlock } from './command-buffer.ts';
import { clearDataTexture, createDataTexture, uploadDataTexture } from './data-texture.ts';
import type { Device, Program } from './device.ts';
import { getLightRange } from './render-targets.ts';

const VERTICES_PER_PRIMITIVE = 6;
/** The retained buffer is append-only. Above this size, the buffer is cleared and refilled on demand. */
const MAX_RETAINED_WORD_COUNT = 1 << 18;

/** A layer's ranges in the primitive table: shapes from `startIndex`, then lights from `lightsStartIndex`. */
export interface EncodedLayer {
  startIndex: number;
  lightsStartIndex: number;
  endIndex: number;
}

export interface CommandRenderer {
  scene: EncodedLayer;
  reflection: EncodedLayer;
  overlay: EncodedLayer;
  /** Encodes and uploads a frame's commands. */
  uploadCommands(drawList: DrawList): void;
  /** Renders primitives `startIndex` to `endIndex` to the bound target, at `pixelRatio` pixels per CSS pixel. */
  renderPrimitives(startIndex: number, endIndex: number, pixelRatio: number): void;
  hasLitImage(): boolean;
  dispose(): void;
}

export function createCommandRenderer(device: Device, program: Program): CommandRenderer {
  const { gl } = device;
  const frameDataTexture = createDataTexture(device, 'frameData');
  const retainedDataTexture = createDataTexture(device, 'retainedData');
  const bitmapTextures: BitmapTextures = new Map();
  const [sceneRanges, reflectionRanges, overlayRanges] = Array.from({ length: 3 }, () => ({
    startIndex: 0,
    lightsStartIndex: 0,
    endIndex: 0,
  }));
  /** The frame's images in drawing order. A draw call can use only one bitmap. */
  const images: { bitmap: Bitmap; primitiveIndex: number }[] = [];
  const lightCommands: DrawCommand[] = [];
  let encodedGeometries = new WeakMap<Geometry, EncodedGeometry>();

  function resolveGeometry(geometry: Geometry): EncodedGeometry {
    const cachedGeometry = encodedGeometries.get(geometry);
    if (cachedGeometry?.version === geometry.version) return cachedGeometry;
    const { buffer } = retainedDataTexture;
    beginBlock(buffer, geometry.coordinates, geometry.coordinateCount);
    for (let i = 0; i < geometry.commandCount; i++) {
      if (!isImmediate(geometry.commands[i])) encodeCommand(buffer, geometry.commands[i], resolveGeometry);
    }
    const encodedGeometry = {
      version: geometry.version,
      tableAddress: endBlock(buffer),
      primitiveCount: buffer.primitiveCount,
    };
    encodedGeometries.set(geometry, encodedGeometry);
    return encodedGeometry;
  }

  function encodeLayer(encodedLayer: EncodedLayer, { commands, commandCount }: DrawLayer): void {
    const { buffer } = frameDataTexture;
    let lightCount = 0;
    encodedLayer.startIndex = buffer.primitiveCount;
    for (let i = 0; i < commandCount; i++) {
      const command = commands[i];
      if (command.bitmap) images.push({ bitmap: command.bitmap, primitiveIndex: buffer.primitiveCount });
      if (command.kind === 'light') lightCommands[lightCount++] = command;
      else encodeCommand(buffer, command, resolveGeometry);
    }
    encodedLayer.lightsStartIndex = buffer.primitiveCount;
    for (let i = 0; i < lightCount; i++) encodeCommand(buffer, lightCommands[i], resolveGeometry);
    encodedLayer.endIndex = buffer.primitiveCount;
  }

  function drawPrimitiveRange(startIndex: number, endIndex: number): void {
    if (endIndex > startIndex)
      gl.drawArrays(
        gl.TRIANGLES,
        startIndex * VERTICES_PER_PRIMITIVE,
        (endIndex - startIndex) * VERTICES_PER_PRIMITIVE,
      );
  }

  return {
    scene: sceneRanges,
    reflection: reflectionRanges,
    overlay: overlayRanges,
    uploadCommands(drawList) {
      if (retainedDataTexture.buffer.wordCount > MAX_RETAINED_WORD_COUNT) {
        clearDataTexture(retainedDataTexture);
        encodedGeometries = new WeakMap();
      }
      images.length = 0;
      clearDataTexture(frameDataTexture);
      beginBlock(frameDataTexture.buffer, drawList.coordinates, drawList.coordinateCount);
      encodeLayer(sceneRanges, drawList.sceneLayer);
      encodeLayer(reflectionRanges, drawList.reflectionLayer);
      encodeLayer(overlayRanges, drawList.overlayLayer);
      program
        .useProgram()
        .setUniform('tableAddress', endBlock(frameDataTexture.buffer))
        .setUniform('viewportPx', drawList.width, drawList.height)
        .setUniform('uiScale', drawList.uiScale)
        .setUniform('lightRange', getLightRange(device));
      uploadDataTexture(device, frameDataTexture);
      uploadDataTexture(device, retainedDataTexture);
      evictBitmaps(device, bitmapTextures);
    },
    renderPrimitives(startIndex, endIndex, pixelRatio) {
      if (startIndex === endIndex) return;
      program.useProgram().setUniform('pixelRatio', pixelRatio);
      let batchStartIndex = startIndex;
      let batchBitmap: Bitmap | undefined;
      for (const { bitmap, primitiveIndex } of images) {
        if (primitiveIndex < startIndex || primitiveIndex >= endIndex || bitmap === batchBitmap) continue;
        if (batchBitmap) {
          drawPrimitiveRange(batchStartIndex, primitiveIndex);
          batchStartIndex = primitiveIndex;
        }
        batchBitmap = bitmap;
        bindBitmap(device, bitmapTextures, bitmap);
      }
      drawPrimitiveRange(batchStartIndex, endIndex);
    },
    hasLitImage: () => images.some(({ bitmap }) => bitmap.isLit),
    dispose() {
      gl.deleteTexture(frameDataTexture.texture);
      gl.deleteTexture(retainedDataTexture.texture);
      evictBitmaps(device, bitmapTextures, 0);
    },
  };
}
