import { type ComponentChild, h } from 'preact';
import { showFloatingText } from '../../../../../engine/effects/floating-text.ts';
import type { Summary } from '../../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../../engine/graphics/text.ts';
import { createMenuQueue } from '../../../../../engine/input/menu-queue.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { HALF_HEIGHT, HALF_WIDTH, toTicks } from '../../../rules/field.ts';
import { MAX_UPGRADES, PRICE_CENTS, type UpgradeId } from '../../../rules/modes/career/upgrades.ts';
import type { State } from '../../../rules/state.ts';
import { TANTRUM_FINE_CENTS } from '../../../rules/systems/customer.ts';
import { isFireJammed } from '../../../rules/systems/ship.ts';
import { type CabinetLayout, toWorldPoint } from '../../camera.ts';
import { drawGlassBanner } from '../../draw/banners.ts';
import { BEAM_WHITE, COIN_GOLD, HINT_PINK } from '../../palette.ts';
import { SOUNDS } from '../../sounds.ts';
import { UpgradeShop } from '../../ui/shop.tsx';
import type { ModeView } from '../mode-view.ts';
import { applyCostume, drawAttractScreen, getGreeting } from '../named-customers.ts';
import { handleTipEvent } from '../tips.ts';
import { ICON_SIZE, UPGRADE_DESCRIPTIONS } from './upgrade-descriptions.ts';

/** Delay after the customer leaves, so that late throw presses do not activate a shop button. */
const SHOP_OPEN_DELAY_TICKS = toTicks(1.5);

function drawUpgradeIcon(drawList: DrawList, upgradeId: UpgradeId, x: number, y: number, scale: number): void {
  const halfIconSize = (ICON_SIZE / 2) * scale;
  for (const stroke of UPGRADE_DESCRIPTIONS[upgradeId].icon)
    drawShape(drawList, 'path', stroke, x - halfIconSize, y - halfIconSize, 0, scale);
}

function isShopOpen({ shopOffer, phaseTicks }: State): boolean {
  return shopOffer.length > 0 && phaseTicks >= SHOP_OPEN_DELAY_TICKS;
}

export function createModeView(context: ViewContext, layout: CabinetLayout): ModeView {
  const shopMenu = createMenuQueue<number>(context);
  return {
    customizeAppearance: applyCostume,
    adjustInput(input, _, state) {
      const { level, shopOffer, upgrades, statistics } = state;
      input.buy = shopMenu.takeChoice() ?? 0;
      const renderMenu = (onChoose: (choiceNumber: number) => void): ComponentChild =>
        h(UpgradeShop, {
          shopOffer,
          upgrades,
          cents: statistics.cents,
          hasKeyboard: context.device === 'keyboard',
          onChoose,
        });
      shopMenu.syncMenu(isShopOpen(state) ? { id: level, renderMenu } : null);
    },
    handleEvent(event, state) {
      handleTipEvent(context, layout, event, state);
      if (event.kind === 'upgradePurchased') {
        showFloatingText(context.floatingTexts, `${UPGRADE_DESCRIPTIONS[event.id].name} -${PRICE_CENTS[event.id]}¢`, {
          x: 0,
          y: 150,
          size: 22,
          color: COIN_GOLD,
        });
        context.playSound(SOUNDS.clank);
        if (state.upgrades.length >= MAX_UPGRADES) context.unlockAchievement('rigged');
      } else if (event.kind === 'tantrumFined') {
        showFloatingText(context.floatingTexts, `SWEAR JAR +${TANTRUM_FINE_CENTS}¢`, {
          x: 0,
          y: 150,
          size: 18,
          color: COIN_GOLD,
        });
        context.playSound(SOUNDS.coin, 0, 1.25, 0.6);
      } else if (event.kind === 'fuseTriggered')
        showFloatingText(context.floatingTexts, 'SAVED BY THE FUSE', { x: 0, y: 150, size: 16, color: HINT_PINK });
    },
    getMessage: getGreeting,
    getPanelRows: ({ level, goldStreak, statistics }) => [
      ['CUSTOMER', level],
      ['STREAK', goldStreak],
      ['TIPS', `${statistics.tipCents}¢`],
      ['WRECKS', statistics.wreckCount],
      ['SAUCERS', statistics.ufoCount],
    ],
    drawBanners(drawList, state) {
      const { shopOffer, upgrades, phase, ship } = state;
      const bottomY = toWorldPoint(layout, HALF_WIDTH, HALF_HEIGHT).y;
      setStyle(drawList, COIN_GOLD, 0.75, 1, 0.3);
      for (let i = 0; i < upgrades.length; i++) {
        drawUpgradeIcon(drawList, upgrades[i], (i - (upgrades.length - 1) / 2) * 42, bottomY - 24, 1.2);
      }
      if (phase === 'playing' && ship.wreckTicks === 0 && isFireJammed(state)) {
        const { x, y } = toWorldPoint(layout, ship.x, ship.y);
        drawUpgradeIcon(drawList, 'sticky', x, y - 32, 0.8);
      }
      if (shopMenu.isOpen) return;
      if (!isShopOpen(state)) {
        drawAttractScreen(drawList, state, layout, context.device);
        return;
      }
      // Spectators and replays have no shop menu, so the offer is drawn.
      const elapsedTicks = state.phaseTicks - SHOP_OPEN_DELAY_TICKS;
      drawGlassBanner(drawList, layout, { title: 'FOR SALE', color: COIN_GOLD, size: 30, y: -130, elapsedTicks });
      for (const [i, upgradeId] of shopOffer.entries()) {
        setStyle(drawList, BEAM_WHITE, 1, 1.5, 0.6);
        drawUpgradeIcon(drawList, upgradeId, -170, -50 + i * 70, 1.8);
        drawText(
          drawList,
          `${UPGRADE_DESCRIPTIONS[upgradeId].name} ${PRICE_CENTS[upgradeId]}¢`,
          -125,
          -50 + i * 70,
          19,
        );
      }
    },
  };
}

export function getModeSummary({ spentCents, statistics }: State, baseSummary: Summary): Summary {
  return {
    ...baseSummary,
    statistics: [...baseSummary.statistics, ['Tips', `${statistics.tipCents}¢`], ['Spent', `${spentCents}¢`]],
    totals: { ...baseSummary.totals, 'Cents spent': spentCents },
  };
}
