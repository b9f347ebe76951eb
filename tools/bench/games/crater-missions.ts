import { loadRulesModules } from '../../../src/core/lazy-module.ts';
import { SKILLS, type Skill } from '../../../src/core/simulation/rules.ts';
import { createBotSource, createRun, stepRun } from '../../../src/core/simulation/run.ts';
import { rules } from '../../../src/games/crater/rules/index.ts';
import { MISSIONS } from '../../../src/games/crater/rules/levels/missions/index.ts';
import { countMissionStars } from '../../../src/games/crater/rules/modes/missions/goals.ts';
import type { State } from '../../../src/games/crater/rules/state.ts';

await loadRulesModules(rules);

/** Returns the state at the end of mission `missionNumber`. */
export function playMission(missionNumber: number, skill: Skill, seed: number): State {
  const run = createRun('crater', rules, { mode: 'missions', level: missionNumber }, seed);
  const botSource = createBotSource(run, skill);
  while (run.state.phase !== 'ending') stepRun(run, botSource);
  return run.state;
}

export function measureMissions(seedCount = 20): Record<string, object> {
  const rows = MISSIONS.map(({ goal }, missionIndex) => {
    const columns = SKILLS.flatMap((skill) => {
      const wonStates = Array.from({ length: seedCount }, (_, seed) =>
        playMission(missionIndex + 1, skill, seed),
      ).filter(({ winningTeam, tanks }) => winningTeam === tanks[0].team);
      const threeStarCount = wonStates.filter((state) => countMissionStars(state) === 3).length;
      return [
        [`${skill} wins of ${seedCount}`, wonStates.length],
        ...(skill === 'expert' ? [['with 3 stars', threeStarCount]] : []),
      ];
    });
    return [`${missionIndex + 1} ${goal}`, Object.fromEntries(columns)];
  });
  return Object.fromEntries(rows);
}
