import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawArc, drawLine, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { getTicksUntilRoar } from '../../../rules/modes/classic/monsters.ts';
import { CALL_COOLDOWN_TICKS, ROAR_INTERVAL_TICKS } from '../../../rules/modes/classic/tuning.ts';
import { NORTH_RADIANS } from '../../../rules/spatial/direction.ts';
import { getMidpoint } from '../../../rules/spatial/polygons.ts';
import type { ClassicState, Ray } from '../../../rules/state.ts';
import { RAY_PX_PER_TICK } from '../../../rules/tuning.ts';
import { createChart } from '../../draw/chart.ts';
import { interpolatePosition } from '../../draw/interpolation.ts';
import { RED, WHITE } from '../../palette.ts';
import { SOUNDS } from '../../sounds.ts';
import type { ModeView } from '../mode-view.ts';
import { createClassicInputReader } from './controls.ts';
import { drawRipples, drawWallHits, type EchoTrace, getEchoTrace } from './echo-trace.ts';
import { createClassicEventHandler } from './event-effects.ts';
import { HINTS } from './hints.ts';
import { drawClassicMap, drawDebugMap, getClassicChartFeatures } from './level-map.ts';
import { drawRaySection, drawRays } from './rays.ts';
import { drawExit, drawMonster, drawPlayer } from './sprites.ts';
import { createAmbienceUpdater, playSoundAtPosition } from './stereo-audio.ts';

const FOLLOW_SCALE = 0.85;
/** The world size of the shorter side of a demo. The span is small, so that the rays fill the viewport. */
const DEMO_VISIBLE_SPAN_PX = 420;
const REVEAL_PX_PER_SECOND = 1100;
const EXIT_FADE_IN_TICKS = 15;

export function createClassicView(context: ViewContext): ModeView<ClassicState> {
  const readClassicInput = createClassicInputReader(context);
  const handleClassicEvent = createClassicEventHandler(context);
  const chart = createChart(getClassicChartFeatures);
  /** By exit index: the tick of this attempt at which a call first reached the exit. */
  const discoveryTicks = new Map<number, number>();

  function discoverExits(state: ClassicState, { exitDistancesPx }: EchoTrace, frontPx: number): void {
    for (const [exitIndex, distancePx] of exitDistancesPx.entries()) {
      if (distancePx > frontPx || discoveryTicks.has(exitIndex)) continue;
      discoveryTicks.set(exitIndex, state.tick);
      playSoundAtPosition(context, state, SOUNDS.exitFound, getMidpoint(state.level.exits[exitIndex]));
      context.showHint(HINTS.exit);
    }
  }

  function drawWavesAndRays(drawList: DrawList, state: ClassicState, interpolationAlpha: number, alpha: number): void {
    for (const wave of state.soundWaves) {
      const trace = getEchoTrace(state.level, wave);
      const frontPx = (state.tick - wave.tick + interpolationAlpha) * RAY_PX_PER_TICK;
      drawWallHits(drawList, trace, wave, frontPx, alpha);
      if (wave.owner === 'monster') continue;
      drawRipples(drawList, trace, frontPx, alpha);
      discoverExits(state, trace, frontPx);
    }
    drawRays(drawList, state.rays, 'player', interpolationAlpha, alpha);
    drawRays(drawList, state.rays, 'monster', interpolationAlpha, alpha);
  }

  return {
    readInput(controls, state, camera) {
      if (state.statistics.callCount === 0) context.showHint(HINTS.call);
      if (state.monsters.length > 0) context.showHint(HINTS.sleepers);
      return readClassicInput(controls, state, camera);
    },
    handleEvent(event, state) {
      if (event.kind === 'attemptStarted') discoveryTicks.clear();
      handleClassicEvent(event, state);
    },
    getFollowScale: ({ width, height }) =>
      context.isDemo ? Math.min(width, height) / DEMO_VISIBLE_SPAN_PX : FOLLOW_SCALE,
    getHeading: () => NORTH_RADIANS,
    isMusicMuted: () => false,
    drawMap(drawList, state, { secondsSinceEnd, revealProgress }) {
      chart.revealFeatures(state);
      if (revealProgress < 1) chart.drawChart(drawList, state, 1 - revealProgress);
      if (context.isDebug) drawDebugMap(drawList, state);
      if (state.scoreBreakdown) drawClassicMap(drawList, state, secondsSinceEnd * REVEAL_PX_PER_SECOND, 1);
    },
    drawScene(drawList, state, frame) {
      const { secondsSinceEnd, revealProgress } = frame;
      const waveAlpha = state.scoreBreakdown ? 1 - revealProgress : Math.max(0.4, 1 - secondsSinceEnd);
      if (waveAlpha > 0)
        drawWavesAndRays(drawList, state, state.phase === 'playing' ? frame.interpolationAlpha : 1, waveAlpha);
      for (const [exitIndex, exit] of state.level.exits.entries()) {
        const ageTicks = state.tick - (discoveryTicks.get(exitIndex) ?? state.tick);
        const alpha = Math.max(revealProgress, Math.min(1, ageTicks / EXIT_FADE_IN_TICKS));
        if (alpha > 0) drawExit(drawList, exit, alpha, frame.seconds);
      }
      drawBodies(drawList, state, frame);
      if (state.fatalRay) drawFatalRay(drawList, state.fatalRay);
    },
    playAmbientSounds: createAmbienceUpdater(context),
  };
}

function drawBodies(drawList: DrawList, state: ClassicState, { interpolationAlpha, seconds }: FrameTiming): void {
  for (const monster of state.monsters) {
    if (!monster.isAwake) continue;
    const { x, y } = interpolatePosition(monster, interpolationAlpha);
    drawMonster(drawList, x, y, 1 - getTicksUntilRoar(monster) / ROAR_INTERVAL_TICKS, seconds);
  }
  if (state.fatalRay) return;
  const { x, y } = interpolatePosition(state.player, interpolationAlpha);
  drawPlayer(drawList, x, y, 1 - state.player.cooldownTicks / CALL_COOLDOWN_TICKS, seconds);
}

/** Draws the whole path of the ray that killed the player, and a cross at its end. */
function drawFatalRay(drawList: DrawList, ray: Ray): void {
  const { x, y } = ray;
  setStyle(drawList, RED, 1, 2, 2);
  drawRaySection(drawList, ray, 0, ray.travelledPx);
  drawArc(drawList, x, y, 13);
  setStyle(drawList, WHITE, 1, 1.5);
  drawLine(drawList, x - 4, y - 4, x + 4, y + 4);
  drawLine(drawList, x - 4, y + 4, x + 4, y - 4);
}
