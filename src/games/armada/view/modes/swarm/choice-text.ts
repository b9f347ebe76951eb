import { SECTORS, type Sector } from '../../../rules/levels/sectors.ts';
import type { Choice, ChoiceOffer } from '../../../rules/state.ts';
import { SECTOR_REPAIR_HEALTH } from '../../../rules/systems/choices.ts';
import { SECTOR_POINTS_MULTIPLIER } from '../../../rules/systems/scoring.ts';
import { getSectorArt } from '../../modules.ts';
import { AMBER, ROSE, SHIP_GREEN, TEXT_COLOR } from '../../palette.ts';
import { MODULE_CARDS } from './module-cards.ts';

export const CHOICE_TITLES: Record<ChoiceOffer['kind'], string> = {
  module: 'Choose a module',
  sector: 'Choose your route',
};

const REWARD_TEXTS: Record<NonNullable<Sector['reward']>, string> = {
  repair: `regain ${SECTOR_REPAIR_HEALTH} lives`,
  missiles: 'all specials refilled',
  module: 'an extra module',
  points: `kills score ×${SECTOR_POINTS_MULTIPLIER}`,
};

export interface OptionText {
  name: string;
  color: number;
  paragraphs: { text: string; color: number }[];
}

export function getOptionText(offer: ChoiceOffer, optionIndex: number): OptionText {
  if (offer.kind === 'module') {
    const { name, color, description } = MODULE_CARDS[offer.optionIds[optionIndex]];
    return { name, color, paragraphs: [{ text: description, color: TEXT_COLOR }] };
  }
  const sectorId = offer.optionIds[optionIndex];
  const { name, reward, hazard } = SECTORS[sectorId];
  const { riskText, bossSprite } = getSectorArt(sectorId);
  const paragraphs = [{ text: `${hazard ? 'High risk' : 'Risk'}: ${riskText}.`, color: hazard ? ROSE : AMBER }];
  if (reward) paragraphs.push({ text: `Reward: ${REWARD_TEXTS[reward]}.`, color: SHIP_GREEN });
  return { name, color: bossSprite.bodyColor, paragraphs };
}

/** Returns the highlighted or chosen option of `seat` as text for a screen reader. */
export function formatSeatSelection({ offer, selections }: Choice, seat: number): string {
  const { optionIndex, isConfirmed } = selections[seat];
  const { name, paragraphs } = getOptionText(offer, optionIndex);
  if (isConfirmed) return `${name} chosen.`;
  return `${name}, ${optionIndex + 1} of ${offer.optionIds.length}. ${paragraphs.map(({ text }) => text).join(' ')}`;
}

export function formatChoiceAnnouncement(choice: Choice): string {
  return `${CHOICE_TITLES[choice.offer.kind]}. ${formatSeatSelection(choice, 0)}`;
}
