import type { Help } from '../../../engine/game-definition.ts';
import { loadModule } from '../../../engine/load-module.ts';
import type { CraterOptions } from '../rules/options.ts';
import { TURN_CYCLES_BEFORE_FROST } from '../rules/tuning.ts';
import { MISSIONS_MODULE } from './modules.ts';

export const AIM_HINT = {
  keyboard: '{raise} {lower} angle, {weaker} {stronger} power, {fire} fires',
  mouse: 'Press anywhere, pull back, and let go to fire',
  touch: 'Touch anywhere, pull back, and let go to fire',
};
const GOAL_TEXTS_BY_MODE: Record<string, string> = {
  draft: 'Draft ten weapons, then fire each once. Damage scores, and nobody dies.',
  missions: 'Meet the goal of each mission. Speed and health earn two more stars.',
  puzzles: 'Destroy every target with one shot.',
  range: 'Try every weapon and accessory. Nothing shoots back.',
};

const LOB_TIP = 'A high lob clears a hill, but gives the wind more time.';
const TIPS_BY_MODE: Record<string, string[]> = {
  draft: ['Each weapon fires once, so find the range with your weakest.', LOB_TIP],
  puzzles: ['The dots show your last try. Change one thing at a time.', 'Three stars within three tries.', LOB_TIP],
  missions: ['Yellow pointers mark what to hit next.', 'Stars unlock hulls, flags and trails in the garage.', LOB_TIP],
  range: ['Nothing here is scored. Quit from the pause menu when you are done.', LOB_TIP],
};

function getTips(mode: string): string[] {
  return (
    TIPS_BY_MODE[mode] ?? [
      'Find the range with plain shells, then spend the big ones.',
      LOB_TIP,
      `Your own blasts hurt you too. If you are buried, a ${mode === 'classic' ? 'Mole' : 'Broom'} gets you out.`,
      `After ${TURN_CYCLES_BEFORE_FROST} turns each the frost bites every tank, harder each time.`,
    ]
  );
}

export function getHelp({ mode }: CraterOptions): Help {
  return {
    goal: GOAL_TEXTS_BY_MODE[mode] ?? 'Lob shells over ground that breaks. The last tank standing wins.',
    controls: [
      {
        keyboard: `${AIM_HINT.keyboard}.`,
        mouse: `${AIM_HINT.mouse}.`,
        touch: `${AIM_HINT.touch}.`,
      },
      {
        keyboard: '{fine} for fine steps, or drag to aim.',
        pad: 'Hold {fine} for steps of 1. The right stick points the barrel.',
        mouse: 'Or aim with − and +, then click Fire.',
        touch: 'Or aim with − and +, then tap Fire.',
      },
      {
        keyboard: '{previous} and {next} change weapon.',
        mouse: 'Click a weapon, or turn the wheel.',
        touch: 'Tap a weapon in the bar.',
      },
      {
        keyboard: "Aim while you wait. Hold {faster} to speed up the bots' turns.",
        mouse: "Aim while you wait. Hold Faster to speed up the bots' turns.",
        touch: "Aim while you wait. Hold Faster to speed up the bots' turns.",
      },
      'Pick an accessory like a weapon, and fire to use it. It does not end your turn.',
    ],
    entries: [],
    async loadEntries() {
      const { getHelpEntries } = await loadModule(() => import('./ui/help-entries.ts'));
      const missionEntries = mode === 'missions' ? (await MISSIONS_MODULE.load()).getMissionHelpEntries() : [];
      return [...getHelpEntries(mode), ...missionEntries];
    },
    tips: getTips(mode),
    credit: 'Inspired by Scorched Earth, Pocket Tanks and SciFestGame.',
  };
}
