import { lerp } from '../../../../core/math/geometry.ts';
import { getSmoothingFactor } from '../../../../engine/clock.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../engine/graphics/text.ts';
import { drawGauge } from '../../../../engine/hud/gauge.ts';
import { CLASSIC_SHIP_SPEED, isSwarm } from '../../rules/modes/mode-config.ts';
import type { Ship, State } from '../../rules/state.ts';
import { getReviveDurationTicks, REVIVE_RADIUS } from '../../rules/systems/damage.ts';
import { canFire, MAX_HEAT } from '../../rules/systems/guns.ts';
import { getPowerDurationTicks } from '../../rules/systems/pickups.ts';
import { getColorSetSize } from '../../rules/systems/scoring.ts';
import { getHullOffsets, INVULNERABLE_TICKS } from '../../rules/systems/ships.ts';
import { getWorldPosition } from '../camera.ts';
import type { Effects } from '../effects.ts';
import { drawShipEquipment } from '../modes/swarm/ship-equipment.ts';
import { AMBER, DAMAGE_RED, ICE_BLUE, POWER_COLORS, SEAT_COLORS, STONE_GRAY } from '../palette.ts';
import { drawShipSprite } from './ship-sprite.ts';

const ROLL_SMOOTHING_PER_SECOND = 14;
const DAMAGE_FLASH_TICKS = 14;

/** `warpFraction`, from 0 to 1, increases `flameLength`. */
export function drawShips(
  drawList: DrawList,
  effects: Effects,
  state: State,
  frame: FrameTiming,
  warpFraction: number,
): void {
  const { context, layout, rollFractionBySeat: bankBySeat, recoilBySeat } = effects;
  const scale = (state.mode === 'classic' ? 1.05 : 1.25) * layout.uniformScale;
  const isTwoPlayer = state.ships.length > 1;
  for (const [seat, ship] of state.ships.entries()) {
    const { x, y } = getWorldPosition(layout, ship, frame);
    const color = SEAT_COLORS[seat];
    if (ship.isRemoved) {
      if (isTwoPlayer && state.phase !== 'dying' && state.phase !== 'over')
        drawWreck(drawList, ship, ship.x * layout.stretchX, y, scale, layout.stretchX, color, frame.seconds);
      continue;
    }
    const smoothingFactor = getSmoothingFactor(ROLL_SMOOTHING_PER_SECOND, frame.elapsedSeconds);
    bankBySeat[seat] = lerp(bankBySeat[seat], (ship.x - ship.previousX) / CLASSIC_SHIP_SPEED, smoothingFactor);
    const isFlashing =
      ship.specialTicks === 0 &&
      ship.invulnerableTicks > INVULNERABLE_TICKS - DAMAGE_FLASH_TICKS &&
      ship.invulnerableTicks <= INVULNERABLE_TICKS;
    for (const hullOffsetX of getHullOffsets(ship)) {
      const pose = {
        type: ship.type,
        x: x + hullOffsetX * layout.stretchX,
        y: y + 3 * recoilBySeat[seat],
        scale,
        rollFraction: bankBySeat[seat],
        flameLength: 13 + 2.5 * Math.sin(frame.seconds * 47) + 34 * warpFraction,
        canFire: isSwarm(state) ? ship.overheatTicks === 0 : canFire(state, seat),
      };
      drawShipSprite(drawList, pose, isFlashing ? DAMAGE_RED : color);
    }
    if (isTwoPlayer) {
      const label = seat === context.multiplayer?.localSeat ? 'You' : String(seat + 1);
      setStyle(drawList, color, 0.9, 1, 0.3);
      drawText(drawList, label, x + (10 + ship.halfWidth) * scale, y - 8 * scale, 9 * scale);
    }
    if (isSwarm(state)) {
      drawShipIndicators(drawList, ship, x, y, scale);
      drawShipEquipment(drawList, layout, state, seat, frame);
    }
    if (ship.invulnerableTicks > 0 || ship.power === 'shield')
      drawShieldRing(drawList, ship, x, y, scale, frame.seconds);
  }
}

/** Draws three rotating arcs: opaque for the shield power, otherwise fading with `ship.invulnerableTicks`. */
function drawShieldRing(
  drawList: DrawList,
  ship: Ship,
  x: number,
  y: number,
  scale: number,
  timeSeconds: number,
): void {
  if (ship.power === 'shield') setStyle(drawList, POWER_COLORS.shield, 1, 2);
  else setStyle(drawList, ICE_BLUE, (1.5 * ship.invulnerableTicks) / INVULNERABLE_TICKS);
  for (let i = 0; i < 3; i++) {
    const startAngle = timeSeconds * 6 + (i * 2 * Math.PI) / 3;
    drawArc(drawList, x, y, (14 + ship.halfWidth) * scale, startAngle, startAngle + 1.5);
  }
}

/** Draws below the ship a gauge of the power's remaining time or the gun's heat, and the color streak as dots. */
function drawShipIndicators(drawList: DrawList, ship: Ship, x: number, y: number, scale: number): void {
  const gaugeY = y + 20 * scale;
  const gaugeBounds = { x: x - 16 * scale, y: gaugeY, width: 32 * scale, height: 2.5 * scale };
  if (ship.power)
    drawGauge(drawList, gaugeBounds, ship.powerTicks / getPowerDurationTicks(ship), {
      color: POWER_COLORS[ship.power],
    });
  else if (ship.heat > 0.4 * MAX_HEAT || ship.overheatTicks > 0)
    drawGauge(drawList, gaugeBounds, ship.heat / MAX_HEAT, { color: ship.overheatTicks > 0 ? DAMAGE_RED : AMBER });
  if (!ship.streakColor || ship.streakLength === 0) return;
  setStyle(drawList, POWER_COLORS[ship.streakColor], 0.9, 1, 0.3);
  const setSize = getColorSetSize(ship);
  for (let i = 0; i < setSize; i++) {
    drawDot(
      drawList,
      x + (i - (setSize - 1) / 2) * 8 * scale,
      gaugeY + 7 * scale,
      (i < ship.streakLength ? 2.6 : 1) * scale,
    );
  }
}

/** Draws a destroyed ship with its revive radius and progress. */
function drawWreck(
  drawList: DrawList,
  ship: Ship,
  x: number,
  y: number,
  scale: number,
  stretchX: number,
  color: number,
  timeSeconds: number,
): void {
  drawShipSprite(
    drawList,
    { type: ship.type, x, y, scale, rollFraction: Math.sin(timeSeconds * 1.5), flameLength: 0, canFire: false },
    STONE_GRAY,
  );
  const radius = 0.8 * REVIVE_RADIUS * stretchX;
  setStyle(drawList, color, 0.5 + 0.3 * Math.sin(timeSeconds * 6));
  drawArc(drawList, x, y, radius);
  drawText(drawList, 'Help', x, y - radius - 12 * scale, 10 * scale, 'center');
  setStyle(drawList, color, 1, 3);
  drawArc(drawList, x, y, radius, -Math.PI / 2, 2 * Math.PI * (ship.reviveTicks / getReviveDurationTicks(ship) - 0.25));
}
