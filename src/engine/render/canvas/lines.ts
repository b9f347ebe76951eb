import { lerp } from '../../../core/math/geometry.ts';
import type { DrawCommand, DrawLayer, DrawList } from '../../graphics/draw-list.ts';
import { getLineWidthPx } from '../renderer.ts';

type CanvasContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Lines up to this width are drawn as parallel hairlines. Without a GPU, one wide stroke costs as much as ten. */
const MAX_MULTI_HAIRLINE_PX = 2.5;
/** Hairlines per pixel of width, because a diagonal hairline covers less than one pixel. */
const HAIRLINE_DENSITY = 1.3;

/** State shared by consecutive commands. As arguments, these numbers would be boxed. */
export const strokeState = { scale: 0.5, alpha: 0.5, lineWidth: 0.5, offsetPx: 0.5 };

export function isLine(command: DrawCommand): boolean {
  return command.kind === 'path' || command.kind === 'loop';
}

/** Strokes the run of commands with the same style that starts at `firstIndex`, and returns its last index. */
export function strokeLines(
  context: CanvasContext,
  drawList: DrawList,
  layer: DrawLayer,
  firstIndex: number,
  isBloomPass: boolean,
): number {
  const { commands, commandCount } = layer;
  const command = commands[firstIndex];
  let lastIndex = firstIndex;
  while (lastIndex + 1 < commandCount && hasSameStyle(command, commands[lastIndex + 1])) lastIndex++;

  const widthPx = isBloomPass
    ? 1
    : Math.max(1, (getLineWidthPx(drawList, command) * strokeState.scale) / drawList.pixelRatio);
  const hairlineCount =
    widthPx === 1 || widthPx > MAX_MULTI_HAIRLINE_PX ? 1 : Math.max(2, Math.round(widthPx * HAIRLINE_DENSITY));
  const lineWidth = hairlineCount > 1 ? 1 : widthPx;
  if (lineWidth !== strokeState.lineWidth) context.lineWidth = strokeState.lineWidth = lineWidth;
  // Overlapping opaque hairlines do not add up, so the compensation decreases with alpha.
  if (hairlineCount > 1)
    context.globalAlpha = strokeState.alpha * lerp((widthPx * HAIRLINE_DENSITY) / hairlineCount, 1, strokeState.alpha);
  context.beginPath();
  for (let hairlineIndex = 0; hairlineIndex < hairlineCount; hairlineIndex++) {
    strokeState.offsetPx = (widthPx - 1) * (hairlineIndex / (hairlineCount - 1 || 1) - 0.5);
    for (let i = firstIndex; i <= lastIndex; i++) {
      if (hairlineCount > 1) traceOffsetPath(context, drawList.coordinates, commands[i]);
      else tracePath(context, drawList.coordinates, commands[i]);
    }
  }
  context.stroke();
  return lastIndex;
}

function hasSameStyle(command: DrawCommand, nextCommand: DrawCommand): boolean {
  return (
    isLine(nextCommand) &&
    nextCommand.color === command.color &&
    nextCommand.alpha === command.alpha &&
    nextCommand.width === command.width &&
    nextCommand.glow === command.glow
  );
}

function tracePath(
  context: CanvasContext,
  coordinates: Float32Array,
  { startIndex, endIndex, kind }: DrawCommand,
): void {
  const { scale } = strokeState;
  if (startIndex === endIndex) return;
  context.moveTo(coordinates[startIndex] * scale, coordinates[startIndex + 1] * scale);
  for (let i = startIndex + 2; i < endIndex; i += 2) context.lineTo(coordinates[i] * scale, coordinates[i + 1] * scale);
  // In a long path `closePath` is slow, and with round caps and joins a line back to the start looks the same.
  if (kind === 'loop') context.lineTo(coordinates[startIndex] * scale, coordinates[startIndex + 1] * scale);
}

function traceOffsetPath(
  context: CanvasContext,
  coordinates: Float32Array,
  { startIndex, endIndex, kind }: DrawCommand,
): void {
  const { scale, offsetPx } = strokeState;
  const isClosed = kind === 'loop' && startIndex < endIndex;
  for (let unwrappedIndex = startIndex; unwrappedIndex < (isClosed ? endIndex + 2 : endIndex); unwrappedIndex += 2) {
    const coordinateIndex = unwrappedIndex < endIndex ? unwrappedIndex : startIndex;
    const previousIndex =
      coordinateIndex > startIndex ? coordinateIndex - 2 : isClosed ? endIndex - 2 : coordinateIndex;
    const nextIndex = coordinateIndex + 2 < endIndex ? coordinateIndex + 2 : isClosed ? startIndex : coordinateIndex;
    const x = coordinates[coordinateIndex];
    const y = coordinates[coordinateIndex + 1];
    const incomingDeltaX = x - coordinates[previousIndex];
    const incomingDeltaY = y - coordinates[previousIndex + 1];
    const outgoingDeltaX = coordinates[nextIndex] - x;
    const outgoingDeltaY = coordinates[nextIndex + 1] - y;
    const incomingLength = Math.sqrt(incomingDeltaX * incomingDeltaX + incomingDeltaY * incomingDeltaY) || 1;
    const outgoingLength = Math.sqrt(outgoingDeltaX * outgoingDeltaX + outgoingDeltaY * outgoingDeltaY) || 1;
    const tangentX = incomingDeltaX / incomingLength + outgoingDeltaX / outgoingLength;
    const tangentY = incomingDeltaY / incomingLength + outgoingDeltaY / outgoingLength;
    // Miter join, limited at sharp corners.
    const miterScale =
      offsetPx *
      (previousIndex === coordinateIndex || nextIndex === coordinateIndex
        ? 1
        : 2 / Math.max(1, tangentX * tangentX + tangentY * tangentY));
    if (unwrappedIndex === startIndex)
      context.moveTo(x * scale - tangentY * miterScale, y * scale + tangentX * miterScale);
    else context.lineTo(x * scale - tangentY * miterScale, y * scale + tangentX * miterScale);
  }
}
