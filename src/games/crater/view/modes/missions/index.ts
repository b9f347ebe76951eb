import { showFloatingText } from '../../../../../engine/effects/floating-text.ts';
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import { replayCache, storeCache } from '../../../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import type { Banner } from '../../../../../engine/hud/banner.ts';
import type { CraterEvent } from '../../../rules/events.ts';
import { getMission, getMissionOutcome, getStarConditions } from '../../../rules/modes/missions/goals.ts';
import type { State } from '../../../rules/state.ts';
import type { Battlefield } from '../../battlefield.ts';
import { drawLabel, getSmallTextSize } from '../../draw/label.ts';
import { createPose, drawTank } from '../../draw/tank-sprite.ts';
import { capitalizeWord, formatResultMessage } from '../../labels.ts';
import { LAST_HINTED_MISSION, WIDE_STATUS_LINE_MIN_WIDTH_PX } from '../../layout.ts';
import { FLASH_COLOR, MUTED_TEXT_COLOR, TANK_STYLES, TEXT_COLOR } from '../../palette.ts';
import { addPoseDependencies } from '../../poses.ts';
import { SOUNDS } from '../../sounds.ts';
import { getStyleIndex, getTankColor } from '../../tank-styles.ts';
import { countRevealedCharacters, drawBriefing } from './briefing.ts';
import { drawGoalMarkers } from './goal-markers.ts';
import { FAILURE_MESSAGES, formatGoal, formatStarConditions, getSpeaker, MISSION_SCRIPTS, RIVALS } from './script.ts';
import { drawStructure, FIELD_COLOR } from './structures.ts';

export { getMissionHelpEntries } from './help-entries.ts';

const CHARACTERS_PER_SYLLABLE = 4;
const STAR_INTERVAL_TICKS = 14;
/** Height of the keep's middle wall, on which the rival is drawn. */
const KEEP_ROOF_HEIGHT_PX = 28;
const DOME_HIT_SECONDS = 0.6;
/** The goal label's distance from the top, in multiples of the text size. It moves down to leave its row to a hint. */
const GOAL_OFFSETS = { wide: { withoutHint: 2.2, withHint: 7 }, narrow: { withoutHint: 9, withHint: 15 } };

export interface MissionView {
  handleEvent(event: CraterEvent, state: State): void;
  /** Draws the structures and goal markers, in world space. */
  drawField(drawList: DrawList, state: State, frame: FrameTiming): void;
  /** Draws the briefing or the goal, in screen space. */
  drawOverlay(drawList: DrawList, state: State): void;
}

/** Returns the result, with the stars or the cause of failure, and the rival's last line. */
export function getDebriefingBanner(state: State): Banner {
  const mission = getMission(state);
  const outcome = getMissionOutcome(state) ?? 'outOfTurns';
  const { rivalId, tankIndex } = getSpeaker(mission);
  const speechText = outcome === 'won' ? MISSION_SCRIPTS[state.round - 1][2] : RIVALS[rivalId].victoryLine;
  const conditionTexts = formatStarConditions(mission);
  const resultLines =
    outcome === 'won'
      ? getStarConditions(state).map((isMet, i) => ({
          content: `${isMet ? '★' : '-'} ${conditionTexts[i]}`,
          color: isMet ? FLASH_COLOR : MUTED_TEXT_COLOR,
          delayTicks: i * STAR_INTERVAL_TICKS,
        }))
      : [{ content: FAILURE_MESSAGES[outcome] }];
  const speechLine = { content: `${capitalizeWord(rivalId)}: ${speechText}`, color: getTankColor(state, tankIndex) };
  return {
    title: formatResultMessage(state),
    color: TEXT_COLOR,
    size: 28,
    elapsedTicks: state.phaseTicks,
    lines: [...resultLines, speechLine],
  };
}

export function createMissionView(battlefield: Battlefield): MissionView {
  const { context } = battlefield;
  let syllableIndex = -1;
  let announcedRoundNumber = 0;
  let domeHitSeconds = 0;

  function playSpeech(state: State): void {
    const mission = getMission(state);
    const { rivalId } = getSpeaker(mission);
    const [name, openingLine] = MISSION_SCRIPTS[state.round - 1];
    if (announcedRoundNumber !== state.round)
      context.announceText(
        `${name}. ${capitalizeWord(rivalId)}: ${openingLine} ${formatStarConditions(mission).join('. ')}.`,
      );
    announcedRoundNumber = state.round;
    const previousSyllableIndex = syllableIndex;
    syllableIndex = Math.floor(countRevealedCharacters(state) / CHARACTERS_PER_SYLLABLE);
    // `pitchFactor` is derived from the code points of `openingLine`, so each line has a deterministic pitch sequence.
    const pitchFactor = 1 + ((openingLine.codePointAt(syllableIndex * CHARACTERS_PER_SYLLABLE) ?? 0) % 5) / 14;
    if (syllableIndex !== previousSyllableIndex)
      context.playSound(SOUNDS.speech, 0, RIVALS[rivalId].voicePitch * pitchFactor);
  }

  return {
    handleEvent(event, state) {
      if (event.kind === 'reinforced') {
        battlefield.poses[event.tankIndex] = createPose(state.tanks[event.tankIndex]);
        context.announceText('A new attacker drops in.');
      } else if (event.kind === 'damageBlocked' && domeHitSeconds === 0) {
        const { x, y } = state.tanks[event.tankIndex];
        domeHitSeconds = DOME_HIT_SECONDS;
        showFloatingText(context.floatingTexts, 'Shielded', { x, y: y - 76, size: 9, color: FIELD_COLOR });
      }
    },
    drawField(drawList, state, { seconds, elapsedSeconds }) {
      domeHitSeconds = Math.max(0, domeHitSeconds - elapsedSeconds);
      for (const [tankIndex, { body, isAlive }] of state.tanks.entries()) {
        if (body === 'tank') continue;
        const pose = battlefield.poses[tankIndex];
        const cache = battlefield.tankCaches[tankIndex].body;
        addPoseDependencies(cache, pose);
        if (replayCache(drawList, cache)) continue;
        const styleIndex = getStyleIndex(state, tankIndex);
        if (body === 'keep' && isAlive)
          drawTank(drawList, { ...pose, y: pose.y - KEEP_ROOF_HEIGHT_PX, tilt: 0 }, styleIndex, 1);
        drawStructure(drawList, body, pose, TANK_STYLES[styleIndex].color);
        storeCache(drawList, cache);
      }
      drawGoalMarkers(drawList, state, context.reducedMotion ? 0 : seconds, domeHitSeconds / DOME_HIT_SECONDS);
    },
    drawOverlay(drawList, state) {
      if (state.phase === 'briefing') {
        playSpeech(state);
        drawBriefing(drawList, context, state);
      } else if (state.phase !== 'ending') {
        const { safeArea } = drawList;
        const textSize = getSmallTextSize(drawList);
        const offsets = GOAL_OFFSETS[safeArea.width < WIDE_STATUS_LINE_MIN_WIDTH_PX ? 'narrow' : 'wide'];
        const y = safeArea.y + (state.round > LAST_HINTED_MISSION ? offsets.withoutHint : offsets.withHint) * textSize;
        drawLabel(
          drawList,
          formatGoal(getMission(state)),
          safeArea.x + safeArea.width / 2,
          y,
          textSize,
          FLASH_COLOR,
          1,
        );
      }
    },
  };
}
