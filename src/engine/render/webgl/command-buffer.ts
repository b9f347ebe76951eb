// Encodes draw commands for commands.vert, which expands them to quads. Lines need no work per point on the CPU.
//
// A block holds the coordinates unchanged, then one texel of four words per command, then a table with the texel address
// of each primitive's command. A primitive is a segment, an ellipse, a box, or a triangle or edge of a fill.
//
//   word 0: index of the first primitive (20 bits), alpha (12)
//   word 1: address of the first point, in pairs of words (20), line width in 1/32 (12)
//   word 2: colour (24), glow in 1/32 (8)
//   word 3: kind (4), payload (28)
import earcut from 'earcut';
import type { DrawCommand, Geometry } from '../../graphics/draw-list.ts';
import { findFanOrigin, getSignedArea } from './triangles.ts';

const WORDS_PER_TEXEL = 4;
export const TEXELS_PER_ROW = 128;
export const WORDS_PER_ROW = WORDS_PER_TEXEL * TEXELS_PER_ROW;

// The kinds of commands.vert.
const KIND_PATH = 0;
const KIND_LOOP = 1;
const KIND_FILL = 2;
const KIND_DOT = 3;
const KIND_LIGHT = 4;
const KIND_GRADIENT = 5;
const KIND_IMAGE = 6;
const KIND_GEOMETRY = 7;

// A fill's payload is its point count (16 bits), its fan origin (4), and these flags.
const FILL_IS_CLOCKWISE = 1 << 20;
/** The command's texel is followed by one texel of point indices per triangle. */
const FILL_IS_INDEXED = 1 << 21;

const INITIAL_WORD_COUNT = 16 * WORDS_PER_ROW;

export interface CommandBuffer {
  /** Its length is a multiple of `WORDS_PER_ROW`. */
  words: Uint32Array;
  /** A view of the same memory. */
  floats: Float32Array;
  wordCount: number;
  /** The open block's coordinates, their word address, and its primitive table. */
  coordinates: Float32Array;
  coordinatesAddress: number;
  primitiveTable: Uint32Array;
  primitiveCount: number;
}

/** The location of a geometry's block in the retained buffer. */
export interface EncodedGeometry {
  version: number;
  tableAddress: number;
  primitiveCount: number;
}

export type GeometryResolver = (geometry: Geometry) => EncodedGeometry;

export function createCommandBuffer(): CommandBuffer {
  const words = new Uint32Array(INITIAL_WORD_COUNT);
  const floats = new Float32Array(words.buffer);
  const primitiveTable = new Uint32Array(INITIAL_WORD_COUNT);
  return { words, floats, wordCount: 0, coordinates: floats, coordinatesAddress: 0, primitiveTable, primitiveCount: 0 };
}

export function beginBlock(buffer: CommandBuffer, coordinates: Float32Array, coordinateCount: number): void {
  buffer.coordinates = coordinates;
  buffer.coordinatesAddress = allocateWords(buffer, coordinateCount);
  buffer.floats.set(coordinates.subarray(0, coordinateCount), buffer.coordinatesAddress);
  buffer.primitiveCount = 0;
}

/** Appends the block's primitive table, and returns its word address. */
export function endBlock(buffer: CommandBuffer): number {
  const address = allocateWords(buffer, buffer.primitiveCount);
  buffer.words.set(buffer.primitiveTable.subarray(0, buffer.primitiveCount), address);
  return address;
}

export function encodeCommand(buffer: CommandBuffer, command: DrawCommand, resolveGeometry: GeometryResolver): void {
  if (!(command.alpha > 0)) return;
  const { kind } = command;
  const pointCount = (command.endIndex - command.startIndex) >> 1;
  if (kind === 'path') addCommandRecord(buffer, command, KIND_PATH, pointCount, pointCount - 1);
  else if (kind === 'dot') addCommandRecord(buffer, command, KIND_DOT, 0, 1);
  else if (kind === 'loop') addCommandRecord(buffer, command, KIND_LOOP, pointCount, pointCount);
  else if (kind === 'fill') encodeFill(buffer, command, pointCount);
  else if (kind === 'light') addCommandRecord(buffer, command, KIND_LIGHT, 0, 1);
  else if (kind === 'gradient') addCommandRecord(buffer, command, KIND_GRADIENT, command.bottomColor, 1);
  else if (kind === 'image') addCommandRecord(buffer, command, KIND_IMAGE, command.bitmap?.isLit ? 1 : 0, 1);
  else {
    const { tableAddress, primitiveCount } = resolveGeometry(command.geometry as Geometry);
    addCommandRecord(buffer, command, KIND_GEOMETRY, tableAddress, primitiveCount);
  }
}

/** A fill has `pointCount` edges, which antialias it, and `pointCount - 2` triangles. */
function encodeFill(buffer: CommandBuffer, command: DrawCommand, pointCount: number): void {
  const { coordinates } = buffer;
  const { startIndex, endIndex } = command;
  const signedArea = getSignedArea(coordinates, startIndex, endIndex);
  if (!signedArea) return;
  const payload = pointCount | (signedArea > 0 ? FILL_IS_CLOCKWISE : 0);
  const fanOriginIndex = findFanOrigin(coordinates, startIndex, endIndex, signedArea);
  if (fanOriginIndex >= 0) {
    addCommandRecord(buffer, command, KIND_FILL, payload | (fanOriginIndex << 16), 2 * pointCount - 2);
    return;
  }
  // `earcut` allocates per vertex, so is called only if `findFanOrigin` finds no origin.
  const triangleIndices = earcut(coordinates.subarray(startIndex, endIndex));
  addCommandRecord(buffer, command, KIND_FILL, payload | FILL_IS_INDEXED, pointCount + triangleIndices.length / 3);
  const address = allocateWords(buffer, (triangleIndices.length / 3) * WORDS_PER_TEXEL);
  for (let i = 0; i < triangleIndices.length; i++) buffer.words[address + i + Math.floor(i / 3)] = triangleIndices[i];
}

function addCommandRecord(
  buffer: CommandBuffer,
  command: DrawCommand,
  kindCode: number,
  payload: number,
  addedPrimitiveCount: number,
): void {
  if (addedPrimitiveCount <= 0) return;
  const address = allocateWords(buffer, WORDS_PER_TEXEL);
  const { words, primitiveCount } = buffer;
  words[address] = primitiveCount | (Math.min(0xfff, command.alpha * 0xfff + 0.5) << 20);
  words[address + 1] =
    ((buffer.coordinatesAddress + command.startIndex) >> 1) | (Math.min(0xfff, command.width * 32) << 20);
  words[address + 2] = command.color | (Math.max(0, Math.min(0xff, command.glow * 32 + 0.5)) << 24);
  words[address + 3] = kindCode | (payload << 4);
  buffer.primitiveCount += addedPrimitiveCount;
  if (buffer.primitiveCount > buffer.primitiveTable.length)
    buffer.primitiveTable = growArray(buffer.primitiveTable, buffer.primitiveCount);
  const { primitiveTable } = buffer;
  for (let i = primitiveCount; i < primitiveCount + addedPrimitiveCount; i++) primitiveTable[i] = address >> 2;
}

/** Reserves `requestedWordCount` words, rounded up to whole texels, and returns their address. */
function allocateWords(buffer: CommandBuffer, requestedWordCount: number): number {
  const address = buffer.wordCount;
  buffer.wordCount += (requestedWordCount + 3) & ~3;
  if (buffer.wordCount > buffer.words.length) {
    buffer.words = growArray(buffer.words, buffer.wordCount);
    buffer.floats = new Float32Array(buffer.words.buffer);
  }
  return address;
}

/** Returns a copy of `array` whose length is the smallest power of two that is at least `minLength`. */
function growArray(array: Uint32Array, minLength: number): Uint32Array {
  const grownArray = new Uint32Array(2 ** Math.ceil(Math.log2(minLength)));
  grownArray.set(array);
  return grownArray;
}
