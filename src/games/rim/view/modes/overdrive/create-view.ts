import { getWrappedDelta, inverseLerp, lerp } from '../../../../../core/math/geometry.ts';
import { getSmoothingFactor } from '../../../../../engine/clock.ts';
import { drawFeedback } from '../../../../../engine/graphics/distortion.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawRect, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawWithTransform } from '../../../../../engine/graphics/transform.ts';
import { getLevelInLoop, getSetIndex, LEVELS_PER_SET } from '../../../rules/levels/sets.ts';
import { isBossDefeated } from '../../../rules/modes/overdrive/boss.ts';
import type { State } from '../../../rules/state.ts';
import { DIVE_END_Z } from '../../../rules/step.ts';
import { getChainMultiplier, MAX_MULTIPLIER } from '../../../rules/systems/scoring.ts';
import { DEPTH_Z } from '../../../rules/well-geometry.ts';
import { drawWarpStreaks } from '../../draw/background.ts';
import { showHint } from '../../hints.ts';
import type { OverdriveView, ViewState } from '../../view-state.ts';
import { drawBonusCourse, showBonusRoundHint } from './bonus-course.ts';
import { drawBoss, drawBossLimbs } from './boss.ts';
import { getMaxDeformationStrength, sampleDeformation } from './deformation.ts';
import { drawEnding, getEndingBrightness, getEndingTheme, launchFirework } from './ending.ts';
import { drawOverdriveEnemies } from './enemies.ts';
import { emitBossExplosion, handleOverdriveEvent } from './event-effects.ts';
import { BOSS_HINT, OVERDRIVE_ENEMY_HINTS } from './help.ts';
import { drawBossGauge, drawOverdriveHud } from './hud.ts';
import { drawPowerUps } from './power-ups.ts';
import type { AnimationClock, Theme } from './theme.ts';
import { THEMES } from './themes/index.ts';
import { getOverdriveBanner, getOverdriveLevelTitle } from './titles.ts';
import { createTunnelDrawer } from './tunnel.ts';

/** The tempo without music. With music, `animationClock` is phase-locked to the music's beat. */
const DEFAULT_BEATS_PER_SECOND = 140 / 60;
const BEAT_LOCK_RATE_PER_SECOND = 8;
const BEAT_PULSE_DECAY_PER_BEAT = 4;
const HIT_FLASH_DECAY_PER_SECOND = 3;

/** Reduces the deformation of a boss's well, so that each eye is drawn near the eye's lane. */
const BOSS_DEFORMATION_STRENGTH = 0.45;
/** The backdrop's longer side spans twice this many units. */
const BACKDROP_HALF_SIZE_UNITS = 100;
const HIGH_CONTRAST_BRIGHTNESS = 0.25;
const HUD_SHADE_ALPHA = 0.28;
const HUD_HEIGHT_UNITS = 100;
const WARP_STAR_SPEED = 1.2;
/** The strength of the trails at the highest multiplier. */
const MAX_CHAIN_FEEDBACK_STRENGTH = 0.55;
const CHAIN_FEEDBACK_ZOOM_PER_SECOND = 0.5;

export function getTheme(state: State): Theme {
  return state.phase === 'ending' ? getEndingTheme(state) : THEMES[getSetIndex(state.level)];
}

/** Returns a brightness from 0 to 1, which is 0 at a change of theme. */
function getBackdropBrightness({ transition, context }: ViewState, state: State): number {
  if (state.phase === 'ending') return getEndingBrightness(state);
  const isFirstLevel = (getLevelInLoop(state.level) - 1) % LEVELS_PER_SET === 0 && state.checkpoint !== null;
  const exitFactor = state.boss ? inverseLerp(transition.diveZ, DIVE_END_Z, DEPTH_Z) : 1;
  const fadeFactor = isFirstLevel && !state.bonusRound ? 1 - transition.approachRemaining : exitFactor;
  return fadeFactor * (context.highContrast ? HIGH_CONTRAST_BRIGHTNESS : 1);
}

function drawBackdrop(
  drawList: DrawList,
  theme: Theme,
  animationClock: AnimationClock,
  brightness: number,
  isDemo: boolean,
): void {
  const { width, height } = drawList;
  const scale = Math.max(width, height) / 2 / BACKDROP_HALF_SIZE_UNITS;
  const [halfWidth, halfHeight] = [width / 2 / scale, height / 2 / scale];
  drawWithTransform(drawList, { scale, x: width / 2, y: height / 2 }, () => {
    theme.drawBackdrop(drawList, { ...animationClock, halfWidth, halfHeight, isDetailed: drawList.quality === 'high' });
    if (!isDemo && height > width) {
      // In portrait, the HUD lies over the backdrop's features.
      setStyle(drawList, 0, HUD_SHADE_ALPHA, 1, 0);
      const hudHeight = (drawList.safeArea.y + HUD_HEIGHT_UNITS * drawList.uiScale) / scale;
      for (const heightFactor of [1, 1.1, 1.2])
        drawRect(drawList, 'fill', -halfWidth, -halfHeight, 2 * halfWidth, hudHeight * heightFactor);
    }
    if (brightness === 1) return;
    setStyle(drawList, 0, 1 - brightness, 1, 0);
    drawRect(drawList, 'fill', -halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight);
  });
}

export function createOverdriveView(view: ViewState): OverdriveView {
  const { context } = view;
  const animationClock: AnimationClock = { seconds: 0, beatPosition: 0, beatPulse: 0 };
  const drawTunnel = createTunnelDrawer(view, animationClock);
  let bossHitFlashIntensity = 0;
  let chainFeedbackStrength = 0;
  let deformationStrength = 1;

  function advanceBeat(state: State, elapsedSeconds: number): void {
    const previousBeatIndex = Math.floor(animationClock.beatPosition);
    const beatPhase = context.getBeatPhase();
    const expectedBeatPosition = animationClock.beatPosition + DEFAULT_BEATS_PER_SECOND * elapsedSeconds;
    const phaseError = beatPhase === null ? 0 : getWrappedDelta(expectedBeatPosition, beatPhase, 1);
    const phaseCorrection = phaseError * getSmoothingFactor(BEAT_LOCK_RATE_PER_SECOND, elapsedSeconds);
    animationClock.beatPosition = Math.max(animationClock.beatPosition, expectedBeatPosition + phaseCorrection);
    animationClock.beatPulse =
      view.effectIntensity * Math.exp(-BEAT_PULSE_DECAY_PER_BEAT * (animationClock.beatPosition % 1));
    const beatIndex = Math.floor(animationClock.beatPosition);
    if (beatIndex === previousBeatIndex) return;
    if (state.phase === 'ending') launchFirework(view, state, beatIndex);
    else if (state.boss && isBossDefeated(state.boss) && state.boss.idleTicks > 0)
      emitBossExplosion(view, state, 5 * beatIndex);
  }

  return {
    advanceAnimation(state, { seconds, elapsedSeconds }) {
      bossHitFlashIntensity *= Math.exp(-HIT_FLASH_DECAY_PER_SECOND * elapsedSeconds);
      const multiplierFraction = inverseLerp(getChainMultiplier(state), 1, MAX_MULTIPLIER);
      chainFeedbackStrength = lerp(
        chainFeedbackStrength,
        MAX_CHAIN_FEEDBACK_STRENGTH * multiplierFraction,
        getSmoothingFactor(3, elapsedSeconds),
      );
      // Bright lanes that move sideways count as flashes, so the flash limiter also reduces `targetStrength`.
      const targetStrength =
        (state.boss ? BOSS_DEFORMATION_STRENGTH : getMaxDeformationStrength(view.projection)) *
        lerp(0.5, 1, view.effectIntensity);
      deformationStrength = lerp(deformationStrength, targetStrength, getSmoothingFactor(2, elapsedSeconds));
      showBonusRoundHint(view, state);
      if (state.boss && state.phase === 'playing') showHint(view, BOSS_HINT, true);
      if (context.reducedMotion) return;
      animationClock.seconds = seconds;
      advanceBeat(state, elapsedSeconds);
    },
    getPalette: (state) => getTheme(state).palette,
    getDeformation: (state) => sampleDeformation(getTheme(state), animationClock, deformationStrength),
    getLevelTitle: getOverdriveLevelTitle,
    getBanner: getOverdriveBanner,
    getEnemyHint: (kind) => OVERDRIVE_ENEMY_HINTS[kind],

    handleEvent(event, state) {
      if (event.kind === 'bossHit') bossHitFlashIntensity = 1;
      handleOverdriveEvent(view, event, state);
    },

    drawScenery(drawList, state) {
      const theme = getTheme(state);
      const { vanishingPoint } = view.projection;
      const warpFraction = context.reducedMotion ? 0 : view.transition.warpFraction;
      drawBackdrop(drawList, theme, animationClock, getBackdropBrightness(view, state), context.isDemo);
      drawWarpStreaks(
        drawList,
        vanishingPoint,
        WARP_STAR_SPEED * animationClock.seconds,
        theme.palette.rim,
        warpFraction,
      );
      drawTunnel(drawList, theme, theme.wallColors[(state.level - 1) % theme.wallColors.length]);
      if (state.boss) drawBossLimbs(drawList, view, state.boss, theme.boss, animationClock);
      const { x, y } = vanishingPoint;
      if (chainFeedbackStrength > 0.01)
        drawFeedback(
          drawList,
          x,
          y,
          chainFeedbackStrength * view.effectIntensity,
          CHAIN_FEEDBACK_ZOOM_PER_SECOND,
          theme.feedbackRadiansPerSecond,
        );
    },

    drawObjects(drawList, state, frame) {
      if (state.phase === 'ending') drawEnding(drawList, view, state, animationClock);
      if (state.boss)
        drawBoss(drawList, view, state, state.boss, getTheme(state).boss, animationClock, frame, bossHitFlashIntensity);
      if (state.bonusRound) drawBonusCourse(drawList, view, state.bonusRound, frame);
      drawPowerUps(drawList, view, state, frame);
    },

    drawEnemies: (drawList, state, frame) => drawOverdriveEnemies(drawList, view, state, frame),

    drawHud(drawList, rightColumn, centerColumn, state) {
      drawOverdriveHud(drawList, rightColumn, state);
      if (state.boss) drawBossGauge(drawList, centerColumn, state.boss);
    },
  };
}
