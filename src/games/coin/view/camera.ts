import { clamp, type Point, type Rect } from '../../../core/math/geometry.ts';
import { RAIL_HALF_HEIGHT, RAIL_HALF_WIDTH } from '../rules/field.ts';

// Lengths are in world units.
const GLASS_MARGIN = 38;
export const BEZEL_WIDTH = 10;
const PANEL_GAP = 10;
const PANEL_HEIGHT = 200;
const MIN_COLUMN_WIDTH = 160;
const MAX_COLUMN_WIDTH = 260;
/** Top margin of a column, which reserves space for the title and the pause button. */
const COLUMN_TOP_MARGIN = 92;
const COLUMN_SCOREBOARD_HEIGHT = 160;
const HEADER_SCOREBOARD_HEIGHT = 76;
const PAUSE_BUTTON_WIDTH = 84;
const LOWER_PANEL_HEIGHT = 270;
const MAX_ROTATED_ASPECT_RATIO = 0.82;
const MAX_STACKED_ASPECT_RATIO = 1.2;
/** Above this ratio, panels below the glass would reduce the scale of the field. */
const MAX_LOWER_PANELS_ASPECT_RATIO = 0.52;
/** Side columns are illegible below this width, as on a phone with touch buttons at both sides. */
const MIN_COLUMNS_WIDTH_PX = 640;

/** Positions of the cabinet's parts in world units. The origin is the center of the glass, which no part overlaps. */
export interface CabinetLayout {
  /** In a tall window the field is rotated by 90°, which allows a larger scale. */
  isRotated: boolean;
  /** Whether the other parts are above and below the glass rather than in columns at its sides. */
  isStacked: boolean;
  /** Whether `earningsPanel` and `statisticsPanel` are hidden for lack of space. */
  isCompact: boolean;
  cameraBounds: Rect;
  glass: Rect;
  marquee: Rect;
  scoreboard: Rect;
  earningsPanel: Rect;
  statisticsPanel: Rect;
}

type PartLayout = Omit<CabinetLayout, 'isRotated' | 'isStacked' | 'glass'>;

/** Fits the cabinet to `safeArea`. `isGlassOnly` crops to the glass. */
export function computeLayout(safeArea: Pick<Rect, 'width' | 'height'>, isGlassOnly = false): CabinetLayout {
  const aspectRatio = safeArea.width / safeArea.height;
  const isRotated = aspectRatio < MAX_ROTATED_ASPECT_RATIO;
  const isStacked = aspectRatio < MAX_STACKED_ASPECT_RATIO || safeArea.width < MIN_COLUMNS_WIDTH_PX;
  const halfWidth = (isRotated ? RAIL_HALF_HEIGHT : RAIL_HALF_WIDTH) + GLASS_MARGIN;
  const halfHeight = (isRotated ? RAIL_HALF_WIDTH : RAIL_HALF_HEIGHT) + GLASS_MARGIN;
  const glass = { x: -halfWidth, y: -halfHeight, width: 2 * halfWidth, height: 2 * halfHeight };
  const bezelBounds = {
    x: glass.x - BEZEL_WIDTH,
    y: glass.y - BEZEL_WIDTH,
    width: glass.width + 2 * BEZEL_WIDTH,
    height: glass.height + 2 * BEZEL_WIDTH,
  };
  const partLayout = isStacked
    ? computeStackedParts(glass, bezelBounds, aspectRatio)
    : computeColumnParts(bezelBounds, aspectRatio);
  return {
    ...partLayout,
    isRotated,
    isStacked,
    glass,
    cameraBounds: isGlassOnly ? bezelBounds : partLayout.cameraBounds,
  };
}

function computeStackedParts(glass: Rect, bezelBounds: Rect, aspectRatio: number): PartLayout {
  const isCompact = aspectRatio > MAX_LOWER_PANELS_ASPECT_RATIO;
  const scoreboard = {
    ...glass,
    y: bezelBounds.y - HEADER_SCOREBOARD_HEIGHT - PANEL_GAP / 2,
    height: HEADER_SCOREBOARD_HEIGHT,
  };
  const marquee = {
    ...scoreboard,
    y: scoreboard.y - scoreboard.height - PANEL_GAP / 2,
    width: glass.width - PAUSE_BUTTON_WIDTH,
  };
  const earningsPanel = {
    x: glass.x,
    y: PANEL_GAP - bezelBounds.y,
    width: (glass.width - PANEL_GAP) / 2,
    height: LOWER_PANEL_HEIGHT,
  };
  const topY = marquee.y - PANEL_GAP / 2;
  const bottomY = isCompact ? -bezelBounds.y : earningsPanel.y + earningsPanel.height + PANEL_GAP;
  return {
    isCompact,
    cameraBounds: { ...bezelBounds, y: topY, height: bottomY - topY },
    marquee,
    scoreboard,
    earningsPanel,
    statisticsPanel: { ...earningsPanel, x: PANEL_GAP / 2 },
  };
}

function computeColumnParts(bezelBounds: Rect, aspectRatio: number): PartLayout {
  const innerX = bezelBounds.width / 2 + PANEL_GAP;
  const availableWidth = (bezelBounds.height * aspectRatio) / 2 - innerX - PANEL_GAP;
  const width = Math.floor(clamp(availableWidth, MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH));
  const halfWidth = innerX + MIN_COLUMN_WIDTH + PANEL_GAP / 2;
  const topY = bezelBounds.y + COLUMN_TOP_MARGIN + BEZEL_WIDTH;
  const earningsPanel = { x: -innerX - width, y: topY, width, height: PANEL_HEIGHT };
  const scoreboard = { x: innerX, y: topY, width, height: COLUMN_SCOREBOARD_HEIGHT };
  const statisticsY = topY + scoreboard.height + PANEL_GAP;
  const marquee = { ...earningsPanel, y: topY + PANEL_HEIGHT + PANEL_GAP };
  return {
    isCompact: false,
    cameraBounds: { ...bezelBounds, x: -halfWidth, width: 2 * halfWidth },
    marquee,
    scoreboard,
    earningsPanel,
    statisticsPanel: { ...scoreboard, y: statisticsY, height: marquee.y + marquee.height - statisticsY },
  };
}

/** Converts a point or vector from field space to world space. */
export function toWorldPoint({ isRotated }: CabinetLayout, x: number, y: number): Point {
  return isRotated ? { x: -y, y: x } : { x, y };
}

export function toWorldAngle({ isRotated }: CabinetLayout, angle: number): number {
  return isRotated ? angle + Math.PI / 2 : angle;
}
