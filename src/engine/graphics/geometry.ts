import { getBlue, getGreen, getRed } from './color.ts';
import {
  addCommand,
  addPoint,
  addSize,
  clearDrawList,
  createDrawList,
  type DrawCommand,
  type DrawList,
  type DrawStyle,
  type Geometry,
  hasSize,
} from './draw-list.ts';
import { setStyle } from './shapes.ts';

/** Arcs in a geometry are tessellated for this scale. */
const DEFAULT_PX_PER_UNIT = 4;

const recordingDrawList = createDrawList();

export function createEmptyGeometry(): Geometry {
  return {
    commands: [],
    commandCount: 0,
    coordinates: new Float32Array(),
    coordinateCount: 0,
    immediateCount: 0,
    version: 0,
  };
}

/**
 * Records what `drawContent` draws, for `drawGeometry`. The style starts as white, with an alpha, width and glow of 1,
 * so content that sets no style takes the style of each `drawGeometry` call. Calls must not be nested.
 */
export function createGeometry(drawContent: (drawList: DrawList) => void, pxPerUnit = DEFAULT_PX_PER_UNIT): Geometry {
  const geometry = createEmptyGeometry();
  clearDrawList(recordingDrawList);
  recordingDrawList.camera.scale = pxPerUnit;
  setStyle(recordingDrawList, 0xffffff);
  drawContent(recordingDrawList);
  captureGeometry(geometry, recordingDrawList, 0, 0);
  return geometry;
}

/** Replaces the content of `geometry` with the active layer's commands from `firstCommandIndex` on, in local units. */
export function captureGeometry(
  geometry: Geometry,
  { layer, transform, coordinates, coordinateCount }: DrawList,
  firstCommandIndex: number,
  firstCoordinateIndex: number,
): void {
  geometry.version++;
  geometry.commandCount = layer.commandCount - firstCommandIndex;
  geometry.coordinateCount = coordinateCount - firstCoordinateIndex;
  geometry.immediateCount = 0;
  if (geometry.coordinates.length < geometry.coordinateCount)
    geometry.coordinates = new Float32Array(geometry.coordinateCount + geometry.coordinates.length);
  for (let i = 0; i < geometry.commandCount; i++) {
    const sourceCommand = layer.commands[firstCommandIndex + i];
    geometry.commands[i] ??= { ...sourceCommand };
    const command = geometry.commands[i];
    command.kind = sourceCommand.kind;
    command.color = sourceCommand.color;
    command.alpha = sourceCommand.alpha;
    command.width = sourceCommand.width;
    command.glow = sourceCommand.glow;
    command.startIndex = sourceCommand.startIndex - firstCoordinateIndex;
    command.endIndex = sourceCommand.endIndex - firstCoordinateIndex;
    command.bottomColor = sourceCommand.bottomColor;
    command.bitmap = sourceCommand.bitmap;
    if (isImmediate(command)) geometry.immediateCount++;
    for (let coordinateIndex = sourceCommand.startIndex; coordinateIndex < sourceCommand.endIndex; coordinateIndex++) {
      const isSize = coordinateIndex >= sourceCommand.startIndex + 2 && hasSize(sourceCommand);
      const originCoordinate = isSize ? 0 : coordinateIndex & 1 ? transform.y : transform.x;
      geometry.coordinates[coordinateIndex - firstCoordinateIndex] =
        (coordinates[coordinateIndex] - originCoordinate) / transform.scale;
    }
  }
}

/** Lights and images are never retained: renderers skip them in a geometry, and `drawGeometry` appends them. */
export function isImmediate({ kind }: DrawCommand): boolean {
  return kind === 'light' || kind === 'image';
}

/**
 * Draws `geometry`: scaled, rotated clockwise by `angle` radians, then translated to (`x`, `y`). The current style's
 * colour, alpha, width and glow multiply those of its commands. Line widths are not scaled, and commands with a size,
 * such as dots, stay axis-aligned.
 */
export function drawGeometry(
  drawList: DrawList,
  geometry: Geometry,
  x = 0,
  y = 0,
  angle = 0,
  scaleX = 1,
  scaleY = scaleX,
): void {
  const cos = angle === 0 ? 1 : Math.cos(angle);
  const sin = angle === 0 ? 0 : Math.sin(angle);
  const { retainsGeometry, style } = drawList;
  if (retainsGeometry && geometry.commandCount > geometry.immediateCount) {
    addCommand(drawList, 'geometry').geometry = geometry;
    addPoint(drawList, x, y);
    addSize(drawList, cos * scaleX, sin * scaleX);
    addSize(drawList, -sin * scaleY, cos * scaleY);
  }
  if (retainsGeometry && geometry.immediateCount === 0) return;
  const { coordinates } = geometry;
  for (let i = 0; i < geometry.commandCount; i++) {
    const sourceCommand = geometry.commands[i];
    if (retainsGeometry && !isImmediate(sourceCommand)) continue;
    copyTintedStyle(addCommand(drawList, sourceCommand.kind), sourceCommand, style);
    const positionsEndIndex = hasSize(sourceCommand) ? sourceCommand.startIndex + 2 : sourceCommand.endIndex;
    for (
      let coordinateIndex = sourceCommand.startIndex;
      coordinateIndex < sourceCommand.endIndex;
      coordinateIndex += 2
    ) {
      const localX = coordinates[coordinateIndex] * scaleX;
      const localY = coordinates[coordinateIndex + 1] * scaleY;
      if (coordinateIndex < positionsEndIndex)
        addPoint(drawList, x + localX * cos - localY * sin, y + localX * sin + localY * cos);
      else addSize(drawList, localX * Math.sign(scaleX), localY * Math.sign(scaleY));
    }
  }
}

function copyTintedStyle(targetCommand: DrawCommand, sourceCommand: DrawCommand, tintStyle: DrawStyle): void {
  targetCommand.color = multiplyColors(sourceCommand.color, tintStyle.color);
  targetCommand.bottomColor = multiplyColors(sourceCommand.bottomColor, tintStyle.color);
  targetCommand.alpha = sourceCommand.alpha * tintStyle.alpha;
  targetCommand.width = sourceCommand.width * tintStyle.width;
  targetCommand.glow = sourceCommand.glow * tintStyle.glow;
  targetCommand.bitmap = sourceCommand.bitmap;
}

function multiplyColors(color: number, tintColor: number): number {
  return (
    (((getRed(color) * getRed(tintColor)) / 255) << 16) |
    (((getGreen(color) * getGreen(tintColor)) / 255) << 8) |
    ((getBlue(color) * getBlue(tintColor)) / 255)
  );
}
