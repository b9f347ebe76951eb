import './shop.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SKIP_PURCHASE } from '../../rules/modes/career/shop.ts';
import { MAX_UPGRADES, PRICE_CENTS, type UpgradeId } from '../../rules/modes/career/upgrades.ts';
import { MODE_CONFIGS } from '../../rules/modes/config.ts';
import { ICON_SIZE, UPGRADE_DESCRIPTIONS } from '../modes/career/upgrade-descriptions.ts';

interface ShopProps {
  shopOffer: UpgradeId[];
  upgrades: UpgradeId[];
  cents: number;
  hasKeyboard: boolean;
  onChoose(choiceNumber: number): void;
}

const SKIP_KEYWORD = 'keep';

function getKeyword(upgradeId: UpgradeId): string {
  return UPGRADE_DESCRIPTIONS[upgradeId].name.toLowerCase().split(' ')[0];
}

/** The upgrade shop. Typing the first word of a button's label also activates the button. */
export function UpgradeShop({ shopOffer, upgrades, cents, hasKeyboard, onChoose }: ShopProps): VNode {
  const [typedPrefix, setTypedPrefix] = useState('');
  useLayoutEffect(() => {
    const keywords = shopOffer.map(getKeyword);
    keywords[SKIP_PURCHASE - 1] = SKIP_KEYWORD;
    let prefix = '';
    const handleKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (key.length > 1 || ctrlKey || metaKey) return;
      const candidates = [prefix + key.toLowerCase(), key.toLowerCase()];
      prefix = candidates.find((candidate) => keywords.some((word) => word.startsWith(candidate))) ?? '';
      setTypedPrefix(prefix);
      if (keywords.includes(prefix)) onChoose(keywords.indexOf(prefix) + 1);
    };
    addEventListener('keydown', handleKeyDown);
    return () => removeEventListener('keydown', handleKeyDown);
  }, [shopOffer, onChoose]);

  const renderUnderlinedName = (name: string): VNode => {
    const matchLength = name.toLowerCase().startsWith(typedPrefix) ? typedPrefix.length : 0;
    return (
      <span>
        <u>{name.slice(0, matchLength)}</u>
        {name.slice(matchLength)}
      </span>
    );
  };
  return (
    <div class="coin-shop">
      <h2>The repairman calls</h2>
      <p class="secondary-text">
        {`The till holds ${cents}¢, which is your score. Each customer pays ${MODE_CONFIGS.career.fareIncrementCents}¢ more than the last, and gold throws earn tips, so a part can earn its price. `}
        {hasKeyboard && 'Pick one, or type its name.'}
      </p>
      <div class="upgrade-list">
        {shopOffer.map((upgradeId, i) => (
          <button
            key={upgradeId}
            type="button"
            disabled={PRICE_CENTS[upgradeId] > cents}
            onClick={() => onChoose(i + 1)}
          >
            <svg viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`} aria-hidden="true">
              {UPGRADE_DESCRIPTIONS[upgradeId].icon.map((stroke) => (
                <polyline key={stroke.join()} points={stroke.join(' ')} />
              ))}
            </svg>
            {renderUnderlinedName(UPGRADE_DESCRIPTIONS[upgradeId].name)}
            <b>{`${PRICE_CENTS[upgradeId]}¢`}</b>
            <span class="upgrade-description">{UPGRADE_DESCRIPTIONS[upgradeId].description}</span>
          </button>
        ))}
      </div>
      <p class="secondary-text">
        {`Fitted, ${upgrades.length} of ${MAX_UPGRADES}: ${upgrades.map((upgradeId) => UPGRADE_DESCRIPTIONS[upgradeId].name).join(', ') || 'nothing'}.`}
        {upgrades.length === MAX_UPGRADES && ` A new part replaces ${UPGRADE_DESCRIPTIONS[upgrades[0]].name}.`}
      </p>
      <button type="button" class="primary" data-exit onClick={() => onChoose(SKIP_PURCHASE)}>
        {renderUnderlinedName('Keep the coins')}
      </button>
    </div>
  );
}
