import { type CommandBuffer, createCommandBuffer, TEXELS_PER_ROW, WORDS_PER_ROW } from './command-buffer.ts';
import { bindTexture, createTexture, type Device, type Sampler, selectTexture } from './device.ts';

/** A command buffer and its copy on the GPU. */
export interface DataTexture {
  sampler: Sampler;
  texture: WebGLTexture;
  buffer: CommandBuffer;
  rowCount: number;
  uploadedWordCount: number;
}

export function createDataTexture(device: Device, sampler: Sampler): DataTexture {
  const texture = createTexture(device, sampler, device.gl.NEAREST);
  return { sampler, texture, buffer: createCommandBuffer(), rowCount: 0, uploadedWordCount: 0 };
}

export function clearDataTexture(dataTexture: DataTexture): void {
  dataTexture.buffer.wordCount = dataTexture.uploadedWordCount = 0;
}

/** Uploads the rows that were appended since the last call, and binds the texture. */
export function uploadDataTexture(device: Device, dataTexture: DataTexture): void {
  const { gl } = device;
  const { sampler, texture } = dataTexture;
  const { words, wordCount } = dataTexture.buffer;
  if (dataTexture.rowCount * WORDS_PER_ROW < words.length) {
    dataTexture.rowCount = words.length / WORDS_PER_ROW;
    dataTexture.uploadedWordCount = 0;
    selectTexture(device, sampler, texture);
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      gl.RGBA32UI,
      TEXELS_PER_ROW,
      dataTexture.rowCount,
      0,
      gl.RGBA_INTEGER,
      gl.UNSIGNED_INT,
      null,
    );
  }
  if (dataTexture.uploadedWordCount === wordCount) {
    bindTexture(device, sampler, texture);
    return;
  }
  const firstRowIndex = Math.floor(dataTexture.uploadedWordCount / WORDS_PER_ROW);
  const endRowIndex = Math.ceil(wordCount / WORDS_PER_ROW);
  const rowWords = words.subarray(firstRowIndex * WORDS_PER_ROW, endRowIndex * WORDS_PER_ROW);
  selectTexture(device, sampler, texture);
  gl.texSubImage2D(
    gl.TEXTURE_2D,
    0,
    0,
    firstRowIndex,
    TEXELS_PER_ROW,
    endRowIndex - firstRowIndex,
    gl.RGBA_INTEGER,
    gl.UNSIGNED_INT,
    rowWords,
  );
  dataTexture.uploadedWordCount = wordCount;
}
