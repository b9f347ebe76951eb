import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { getStarCount } from '../../../rules/modes/puzzles/scoring.ts';
import type { State } from '../../../rules/state.ts';
import { drawLabel, getSmallTextSize } from '../../draw/label.ts';
import { WIDE_STATUS_LINE_MIN_WIDTH_PX } from '../../layout.ts';
import { FLASH_COLOR, TEXT_COLOR } from '../../palette.ts';

/** Each puzzle's name and clue. A clue has at most 29 characters. */
export const PUZZLE_CARDS = [
  ['First light', 'One shot. Hit the target'],
  ['Over the top', 'Go high'],
  ['Head wind', 'A low shot feels it less'],
  ['Under the porch', 'Let the hill do it'],
  ['Three in a row', 'The heads fan out'],
  ['The back door', 'Rubber gives it all back'],
  ['Hang time', 'Things fall slowly here'],
  ['Low ceiling', 'Over one, under the other'],
  ['Skimming stones', 'Start at the near one'],
  ['Buried treasure', 'It steers once it is in'],
  ['The long way round', 'Out left is in right'],
  ['Walk the plank', 'Tanks cannot swim'],
  ['Dead in line', 'Dirt is no cover'],
  ['Dominoes', 'Wrecks explode'],
  ['Fondue', 'Fire runs downhill'],
  ['Boomerang', 'Let the wind carry it in'],
  ['Trapdoor', 'No shield stops a fall'],
  ['Letterbox', 'It levels out as it drops'],
  ['Down the well', 'Just get over it'],
  ['Grand finale', 'Nine heads, three targets'],
];

export function drawPuzzleCard(drawList: DrawList, { round, turnCycle, config }: State): void {
  const { safeArea } = drawList;
  const [name, clue] = config.map ? [config.map.name, 'One shot. Hit every target'] : PUZZLE_CARDS[round - 1];
  const textSize = getSmallTextSize(drawList);
  const x = safeArea.x + safeArea.width / 2;
  // Puzzle 1 has a larger offset, because a hint is shown above the card.
  const y =
    safeArea.y + ((safeArea.width < WIDE_STATUS_LINE_MIN_WIDTH_PX ? 9 : 2.2) + (round === 1 ? 5 : 0)) * textSize;
  drawLabel(drawList, `${name} ${'★'.repeat(getStarCount(turnCycle))}`, x, y, textSize * 1.25, FLASH_COLOR, 1);
  drawLabel(drawList, clue, x, y + 2.25 * textSize, textSize, TEXT_COLOR, 1);
}
