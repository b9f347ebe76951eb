import type { Sound } from '../../../engine/audio/sound.ts';
import { showFloatingScore } from '../../../engine/effects/floating-text.ts';
import { emitParticles, type ParticleEmitter } from '../../../engine/effects/particles.ts';
import type { GameDefinition } from '../../../engine/game-definition.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawShape, setStyle } from '../../../engine/graphics/shapes.ts';
import { rotatePoint } from '../../../engine/graphics/transform.ts';
import { drawBanner } from '../../../engine/hud/banner.ts';
import { createHudColumn } from '../../../engine/hud/layout.ts';
import { drawHudIcons, drawHudText } from '../../../engine/hud/rows.ts';
import { readAxis } from '../../../engine/input/axis.ts';
import { PLAYER_COUNT_OPTION } from '../../../engine/two-player.ts';
import type { Event, Options, State } from '../rules/index.ts';
import { getMeteorSpeed, rules, SHIELD, STAR_RADIUS, WAVE_TICKS } from '../rules/index.ts';

const TAU = 2 * Math.PI;
const SEAT_COLORS = [0x6cf0ff, 0x9dff6c];
const GOLD = 0xffd36c;
const SPARKS: ParticleEmitter = { kind: 'spark', color: GOLD, count: 24, seconds: 0.6, size: 1, speed: 260, drag: 3 };
const SOUNDS = {
  blocked: { rootHz: 880, tones: [{ wave: 'triangle', hz: 880, seconds: 0.25, gain: 0.4 }], echo: 0.3 },
  struck: { tones: [{ wave: 'sawtooth', hz: 140, toHz: 35, seconds: 0.6, gain: 0.4 }], caption: 'The star is hit' },
} satisfies Record<string, Sound>;
const parts = { bass: { instrument: SOUNDS.blocked, octave: 2, followsChords: true, gain: 0.6 } };
const sections = { calm: { chords: 'i VI', play: { bass: '1:3 5' } }, tense: { chords: 'i v', play: { bass: '1 8' } } };
const song = { title: 'Watch', bpm: 110, key: 'A minor', parts, patterns: {}, sections, form: 'calm/tense' } as const;
const CONTROLS_HINT = 'Turn the shield with {left} and {right}';

function drawMeteor(drawList: DrawList, angle = 0.85, radius = 0): void {
  setStyle(drawList, 0xff6c5c);
  drawShape(drawList, 'fill', [radius - 5, 0, radius, -5, radius + 20, 0, radius, 5], 0, 0, angle * TAU);
}

export const game: GameDefinition<State, { turn: number }, Event, 'left' | 'right', Options> = {
  rules,
  actions: {
    left: { label: 'Turn left', keys: ['ArrowLeft', 'KeyA'], secondKeys: ['KeyA'], pad: ['Left'] },
    right: { label: 'Turn right', keys: ['ArrowRight', 'KeyD'], secondKeys: ['KeyD'], pad: ['Right'] },
  },
  touchLayout: {
    buttons: [
      { action: 'left', label: '←', side: 'left' },
      { action: 'right', label: '→', side: 'right' },
    ],
  },
  postProcess: {},
  sounds: SOUNDS,
  music: { pieces: { watch: async () => ({ song }) }, getPieceId: () => 'watch' },
  getHelp: () => ({
    goal: 'Keep the meteors off the star.',
    controls: [CONTROLS_HINT],
    entries: [{ name: 'Meteor', description: 'Scores the number of its wave.', drawIcon: drawMeteor }],
    tips: ['Take the shorter way round.'],
    credit: 'An example for the tutorial.',
  }),
  getOptionDescriptors: () => [PLAYER_COUNT_OPTION],
  demo: { options: {}, fromTick: 200 },
  getSummary: ({ lives }) => ({ headline: lives > 0 ? 'Watch ended' : 'The star is out', statistics: [] }),
  createView: (context) => ({
    readInput: (controls) => ({ turn: readAxis(controls, 'left', 'right') }),
    handleEvent({ kind, angle, radius }, state) {
      const { x, y } = rotatePoint(radius, 0, angle * TAU);
      emitParticles(context.particles, SPARKS, x, y);
      context.playSound(SOUNDS[kind]);
      if (kind === 'struck') context.shakeScreen(0.6);
      else showFloatingScore(context.floatingTexts, state.wave, { x, y, size: 14, color: GOLD });
    },
    getCameraBounds: () => ({ x: -300, y: -300, width: 600, height: 600 }),
    drawFrame(drawList, state, { interpolationAlpha }) {
      setStyle(drawList, GOLD, state.lives / 3);
      drawDot(drawList, 0, 0, STAR_RADIUS);
      drawLight(drawList, 0, 0, SHIELD.radius * 2);
      const radiusOffset = getMeteorSpeed(state) * (1 - interpolationAlpha);
      for (const { angle, radius } of state.meteors) drawMeteor(drawList, angle, radius + radiusOffset);
      for (const [seat, angle] of state.shields.entries()) {
        setStyle(drawList, SEAT_COLORS[seat], 1, 3);
        drawArc(drawList, 0, 0, SHIELD.radius, (angle - SHIELD.halfTurns) * TAU, (angle + SHIELD.halfTurns) * TAU);
      }
      if (context.isDemo) return;
      context.showHint(CONTROLS_HINT);
      const column = createHudColumn(drawList, 'top-left');
      drawHudText(drawList, column, String(state.score), { color: GOLD, size: 22 });
      drawHudIcons(drawList, column, state.lives, { color: GOLD, icon: [0, -1, 1, 0, 0, 1, -1, 0], capacity: 3 });
      const elapsedTicks = state.tick % WAVE_TICKS;
      drawBanner(drawList, { title: `Wave ${state.wave}`, color: GOLD, elapsedTicks, durationTicks: 90 });
    },
    getMusicIntensity: ({ wave }) => Math.min(1, wave / 9),
  }),
};
