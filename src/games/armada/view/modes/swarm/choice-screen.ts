// The cards of the `choosing` phase, drawn in screen space from the state, so that spectators and replays show them.
import type { Rect } from '../../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import { mixColors } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawLight, drawRect, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawText, fitTextSize, MIN_TEXT_PX, measureText } from '../../../../../engine/graphics/text.ts';
import { drawWithTransform, SCREEN_TRANSFORM } from '../../../../../engine/graphics/transform.ts';
import { getFadeAlpha } from '../../../../../engine/hud/banner.ts';
import { drawGauge } from '../../../../../engine/hud/gauge.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { POWERS } from '../../../rules/alien-types.ts';
import { getCampaignWave } from '../../../rules/levels/campaign/index.ts';
import { type SectorId, WAVES_PER_SECTOR } from '../../../rules/levels/sectors.ts';
import { MAX_MODULE_RANKS, MODULE_IDS, type ModuleId } from '../../../rules/module-types.ts';
import type { Choice, Ship, State } from '../../../rules/state.ts';
import { CHOICE_RESOLVED_TICKS, CHOICE_TIMEOUT_TICKS } from '../../../rules/systems/choices.ts';
import { createAlienPose, drawAlienSprite } from '../../draw/alien-sprite.ts';
import { createRig, drawBossRig } from '../../draw/bosses/index.ts';
import type { Effects } from '../../effects.ts';
import { getSectorArt } from '../../modules.ts';
import { AMBER, BACKGROUND_COLOR, POWER_COLORS, SEAT_COLORS, STONE_GRAY, TEXT_COLOR } from '../../palette.ts';
import { CHOICE_TITLES, getOptionText, type OptionText } from './choice-text.ts';
import { hasSynergy, MODULE_CARDS } from './module-cards.ts';

/** Lengths are in UI units. */
const CARD_SIZES = { module: { width: 280, height: 300 }, sector: { width: 400, height: 390 } };
const STACKED_CARD_HEIGHTS_PX = { module: 136, sector: 250 };
const CARD_GAP = 22;
const CARD_PADDING = 12;
/** Heights reserved for the title above the cards, and for the prompt and installed modules below them. */
const HEADER_HEIGHT = 100;
const FOOTER_HEIGHT = 100;
const LINE_SPACING = 1.7;
/** Below this safe area width, the cards are stacked vertically. */
const MIN_SIDE_BY_SIDE_WIDTH_PX = 520;
const UNIT_LAYOUT = { stretchX: 1, stretchY: 1, spriteScaleX: 1, spriteScaleY: 1 };
/** The size of a boss's sprite, including its limbs. */
const BOSS_EXTENT = { width: 600, height: 340 };

function computeCardBounds({ safeArea, uiScale }: DrawList, { offer }: Choice): Rect[] {
  const cardCount = offer.optionIds.length;
  const gapPx = CARD_GAP * uiScale;
  const isStacked = safeArea.width < MIN_SIDE_BY_SIDE_WIDTH_PX;
  const [columnCount, rowCount] = isStacked ? [1, cardCount] : [cardCount, 1];
  const availableHeight = safeArea.height - (HEADER_HEIGHT + FOOTER_HEIGHT) * uiScale;
  const maxWidth = isStacked ? Infinity : CARD_SIZES[offer.kind].width * Math.max(1, uiScale);
  const maxHeight = isStacked
    ? STACKED_CARD_HEIGHTS_PX[offer.kind]
    : CARD_SIZES[offer.kind].height * Math.max(1, uiScale);
  const width = Math.min(maxWidth, (safeArea.width - gapPx * (columnCount + 1)) / columnCount);
  const height = Math.min(maxHeight, (availableHeight - gapPx * (rowCount - 1)) / rowCount);
  const leftX = safeArea.x + (safeArea.width - columnCount * (width + gapPx) + gapPx) / 2;
  const topY = safeArea.y + HEADER_HEIGHT * uiScale + (availableHeight - rowCount * (height + gapPx) + gapPx) / 2;
  return offer.optionIds.map((_, i) => ({
    x: leftX + (isStacked ? 0 : i * (width + gapPx)),
    y: topY + (isStacked ? i * (height + gapPx) : 0),
    width,
    height,
  }));
}

export function drawChoice(
  drawList: DrawList,
  { context, layout }: Effects,
  state: State,
  choice: Choice,
  frame: FrameTiming,
): void {
  const { safeArea, uiScale } = drawList;
  const cardBounds = computeCardBounds(drawList, choice);
  layout.cardBounds = cardBounds;
  const centerX = safeArea.x + safeArea.width / 2;
  const bottomY = Math.max(...cardBounds.map(({ y, height }) => y + height));
  const smallTextSize = Math.max(MIN_TEXT_PX, 12 * uiScale);
  const drawCenteredText = (text: string, y: number, textSize: number): void =>
    drawText(drawList, text, centerX, y, fitTextSize(text, textSize, 0.94 * safeArea.width), 'center');
  drawWithTransform(drawList, SCREEN_TRANSFORM, () => {
    const isElite = choice.offer.kind === 'sector' && state.sector.isElite;
    setStyle(drawList, isElite ? AMBER : TEXT_COLOR, getFadeAlpha(state.phaseTicks), 1.6, 0.7);
    drawCenteredText(
      isElite ? 'Choose an elite route' : CHOICE_TITLES[choice.offer.kind],
      cardBounds[0].y - 34 * uiScale,
      24 * uiScale,
    );
    for (const [optionIndex, bounds] of cardBounds.entries())
      drawCard(drawList, context, state, choice, optionIndex, bounds, frame.seconds);
    setStyle(drawList, STONE_GRAY, 1, 1, 0);
    drawCenteredText(getPromptText(context, choice), bottomY + 26 * uiScale, smallTextSize);
    for (const [seat, ship] of state.ships.entries())
      drawInstalledModules(drawList, ship, centerX, bottomY + (58 + 26 * seat) * uiScale);
    if (state.ships.length === 1) return;
    const gaugeBounds = {
      x: centerX - 90 * uiScale,
      y: cardBounds[0].y - 14 * uiScale,
      width: 180 * uiScale,
      height: 2,
    };
    drawGauge(drawList, gaugeBounds, 1 - state.phaseTicks / CHOICE_TIMEOUT_TICKS, { color: STONE_GRAY });
  });
}

function getPromptText(context: ViewContext, { selections }: Choice): string {
  const confirmedCount = selections.filter(({ isConfirmed }) => isConfirmed).length;
  if (confirmedCount === selections.length) return '';
  if (confirmedCount > 0) return `Waiting for player ${1 + selections.findIndex(({ isConfirmed }) => !isConfirmed)}`;
  if (context.device === 'touch' || context.device === 'mouse')
    return `${context.device === 'touch' ? 'Tap' : 'Click'} a card`;
  return `← → to choose, ${selections.length > 1 ? 'fire' : context.getActionLabel('fire')} to take`;
}

function drawCard(
  drawList: DrawList,
  context: ViewContext,
  state: State,
  choice: Choice,
  optionIndex: number,
  bounds: Rect,
  timeSeconds: number,
): void {
  const { offer, selections, resolvedTicks } = choice;
  const { x, y, width, height } = bounds;
  const selectingSeats = [...selections.keys()].filter((seat) => selections[seat].optionIndex === optionIndex);
  const isHighlighted = selectingSeats.length > 0;
  const isConfirmed = selectingSeats.some((seat) => selections[seat].isConfirmed);
  // The fade-in is staggered by `optionIndex`. Cards that are not highlighted fade out with `resolvedTicks`.
  const alpha =
    getFadeAlpha(state.phaseTicks - 5 * optionIndex) *
    (isHighlighted ? 1 : Math.max(0, 1 - (3 * resolvedTicks) / CHOICE_RESOLVED_TICKS));
  if (alpha === 0) return;
  const optionText = getOptionText(offer, optionIndex);
  const outline = createCardOutline(bounds, CARD_PADDING * drawList.uiScale);
  setStyle(
    drawList,
    mixColors(BACKGROUND_COLOR, optionText.color, isConfirmed ? 0.22 : isHighlighted ? 0.11 : 0.03),
    0.92 * alpha,
    1,
    0,
  );
  drawShape(drawList, 'fill', outline);
  setStyle(drawList, optionText.color, alpha * (isHighlighted ? 1 : 0.4), isHighlighted ? 2 : 1, isHighlighted ? 1 : 0);
  drawShape(drawList, 'loop', outline);

  const isHorizontalLayout = offer.kind === 'module' && width > 1.6 * height;
  const illustrationBounds = isHorizontalLayout
    ? { x, y, width: 0.22 * width, height }
    : { x, y, width, height: (offer.kind === 'module' ? 0.38 : 0.54) * height };
  const textBounds = isHorizontalLayout
    ? { x: x + illustrationBounds.width, y, width: width - illustrationBounds.width, height }
    : { x, y: y + illustrationBounds.height, width, height: height - illustrationBounds.height };
  if (offer.kind === 'sector')
    drawSectorIllustration(drawList, offer.optionIds[optionIndex], illustrationBounds, alpha, timeSeconds);
  else {
    const moduleId = offer.optionIds[optionIndex];
    const ship = state.ships[Math.max(0, context.multiplayer?.localSeat ?? selectingSeats[0] ?? 0)];
    drawModuleIllustration(drawList, moduleId, ship, illustrationBounds, alpha);
    const synergyModuleId = MODULE_IDS.find((id) => ship.moduleRanks[id] > 0 && hasSynergy(id, moduleId));
    if (synergyModuleId)
      optionText.paragraphs.push({
        text: `Suits ${MODULE_CARDS[synergyModuleId].name}`,
        color: MODULE_CARDS[synergyModuleId].color,
      });
  }
  drawCardText(drawList, optionText, textBounds, alpha);
  if (selections.length > 1)
    for (const seat of selectingSeats) drawSeatMarker(drawList, seat, selections[seat].isConfirmed, bounds);
}

/** Returns the polygon of `bounds` with each corner chamfered by `bevelPx`. */
function createCardOutline({ x, y, width, height }: Rect, bevelPx: number): number[] {
  const rightX = x + width;
  const bottomY = y + height;
  return [
    [x + bevelPx, y],
    [rightX - bevelPx, y],
    [rightX, y + bevelPx],
    [rightX, bottomY - bevelPx],
    [rightX - bevelPx, bottomY],
    [x + bevelPx, bottomY],
    [x, bottomY - bevelPx],
    [x, y + bevelPx],
  ].flat();
}

function drawSeatMarker(drawList: DrawList, seat: number, isConfirmed: boolean, { x, y, width }: Rect): void {
  const textSize = Math.max(MIN_TEXT_PX, 13 * drawList.uiScale);
  const markerX = seat ? x + width - 1.7 * textSize : x + 1.7 * textSize;
  setStyle(drawList, SEAT_COLORS[seat], 1, 1, 0);
  drawRect(
    drawList,
    isConfirmed ? 'fill' : 'loop',
    markerX - 0.9 * textSize,
    y + 0.8 * textSize,
    1.8 * textSize,
    1.8 * textSize,
  );
  setStyle(drawList, isConfirmed ? BACKGROUND_COLOR : SEAT_COLORS[seat], 1, 1.6, 0);
  drawText(drawList, String(seat + 1), markerX, y + 1.7 * textSize, textSize, 'center');
}

function wrapText(text: string, textSize: number, maxWidth: number): string[] {
  const maxLineLength = Math.max(1, Math.floor(maxWidth / (measureText('ab', textSize) - measureText('a', textSize))));
  return text.match(new RegExp(`\\S.{0,${maxLineLength - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
}

/** Draws `name` and `paragraphs` centered in `bounds`. The line height is reduced to prevent overflow. */
function drawCardText(drawList: DrawList, { name, color, paragraphs }: OptionText, bounds: Rect, alpha: number): void {
  const padding = CARD_PADDING * drawList.uiScale;
  const textWidth = bounds.width - 2 * padding;
  const centerX = bounds.x + bounds.width / 2;
  const textSize = Math.max(MIN_TEXT_PX, 13 * drawList.uiScale);
  const lines = paragraphs.flatMap((paragraph) =>
    wrapText(paragraph.text, textSize, textWidth).map((text) => ({ text, color: paragraph.color })),
  );
  const nameHeight = 2.8 * textSize;
  const lineHeight = Math.min(LINE_SPACING * textSize, (bounds.height - padding - nameHeight) / lines.length);
  const topY = bounds.y + Math.min(padding, (bounds.height - nameHeight - lineHeight * lines.length) / 2);
  setStyle(drawList, color, alpha, 1.6, 0.6);
  drawText(drawList, name, centerX, topY + textSize, fitTextSize(name, 1.5 * textSize, textWidth), 'center');
  for (const [i, line] of lines.entries()) {
    setStyle(drawList, line.color, alpha, 1, 0);
    drawText(
      drawList,
      line.text,
      centerX,
      topY + nameHeight + (i + 0.5) * lineHeight,
      Math.min(textSize, 0.8 * lineHeight),
      'center',
    );
  }
}

function drawModuleIcon(drawList: DrawList, moduleId: ModuleId, x: number, y: number, radius: number): void {
  for (const stroke of MODULE_CARDS[moduleId].iconStrokes) drawShape(drawList, 'path', stroke, x, y, 0, radius / 10);
}

/** Draws the icon of `moduleId` above one cell per rank, filled up to the next rank of `ship`. */
function drawModuleIllustration(drawList: DrawList, moduleId: ModuleId, ship: Ship, bounds: Rect, alpha: number): void {
  const { color } = MODULE_CARDS[moduleId];
  const radius = 0.3 * Math.min(bounds.width, bounds.height);
  const x = bounds.x + bounds.width / 2;
  const y = bounds.y + bounds.height / 2;
  setStyle(drawList, color, 0.22 * alpha);
  drawLight(drawList, x, y, 2.2 * radius);
  setStyle(drawList, color, alpha, 2, 1);
  drawModuleIcon(drawList, moduleId, x, y, radius);
  const maxRank = MAX_MODULE_RANKS[moduleId];
  setStyle(drawList, color, alpha, 1, 0);
  for (let i = 0; i < maxRank; i++)
    drawRect(
      drawList,
      i <= ship.moduleRanks[moduleId] ? 'fill' : 'loop',
      x + 0.5 * radius * (i - maxRank / 2 + 0.1),
      y + 1.35 * radius,
      0.4 * radius,
      0.13 * radius,
    );
}

/** Draws the boss of `sectorId` above a row of the sector's aliens. */
function drawSectorIllustration(
  drawList: DrawList,
  sectorId: SectorId,
  { x, y, width, height }: Rect,
  alpha: number,
  timeSeconds: number,
): void {
  const { bossSprite: sprite, flierSprites, sky } = getSectorArt(sectorId);
  const { boss: bossId = 'dreadnought' } = getCampaignWave(WAVES_PER_SECTOR, sectorId);
  const centerX = x + width / 2;
  setStyle(drawList, sky.cloudColors[0], 0.8 * alpha);
  drawLight(drawList, centerX, y + height / 2, width / 2, height / 2);
  const scale = Math.min(width / BOSS_EXTENT.width, (0.85 * height) / BOSS_EXTENT.height);
  const pose = {
    x: centerX,
    y: y + 0.42 * height,
    windupProgress: 0,
    gazeDirection: Math.sin(timeSeconds),
    scale,
    brightness: alpha,
  };
  drawBossRig(createRig(drawList, { bossId, sprite }, pose, UNIT_LAYOUT, timeSeconds));
  for (const [i, power] of POWERS.entries()) {
    const alienPose = {
      ...createAlienPose((alpha * height) / 190),
      x: centerX + 0.2 * width * (i - 1.5),
      y: y + 0.92 * height,
      stride: 0.5 + 0.5 * Math.sin(6 * timeSeconds + i),
    };
    drawAlienSprite(drawList, flierSprites[power], POWER_COLORS[power], alienPose);
  }
}

function drawInstalledModules(drawList: DrawList, { moduleRanks }: Ship, centerX: number, y: number): void {
  const installedModuleIds = MODULE_IDS.filter((id) => moduleRanks[id] > 0);
  const spacing = Math.min(28 * drawList.uiScale, (0.94 * drawList.safeArea.width) / installedModuleIds.length);
  for (const [i, moduleId] of installedModuleIds.entries()) {
    setStyle(drawList, MODULE_CARDS[moduleId].color, 0.9, 1, 0.3);
    drawModuleIcon(
      drawList,
      moduleId,
      centerX + spacing * (i - (installedModuleIds.length - 1) / 2),
      y,
      0.36 * spacing,
    );
  }
}
