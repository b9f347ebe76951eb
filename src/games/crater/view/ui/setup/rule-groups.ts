import { SKILLS } from '../../../../../core/simulation/rules.ts';
import type { OptionValue } from '../../../../../engine/view-context.ts';
import { type CraterOptions, getOccupants, MAX_ROUND_COUNT, MAX_TEAM_COUNT } from '../../../rules/options.ts';
import { capitalizeWord, formatMoney } from '../../labels.ts';
import { SKILL_LABELS } from '../../setup-summary.ts';
import type { GroupChoice } from '../choice-group.tsx';
import { WALL_CHOICES } from '../wall-choices.ts';

export interface RuleGroup {
  optionName: keyof CraterOptions;
  label: string;
  choices: GroupChoice<OptionValue>[];
}

type ChoiceRow = [value: OptionValue, label: string, description?: string];

function createRuleGroup(optionName: keyof CraterOptions, label: string, rows: ChoiceRow[]): RuleGroup {
  const choices = rows.map(([value, choiceLabel, description]) => ({ value, label: choiceLabel, description }));
  return { optionName, label, choices };
}

function createNumberRows(minValue: number, maxValue: number): ChoiceRow[] {
  return Array.from({ length: maxValue - minValue + 1 }, (_, i) => [minValue + i, String(minValue + i)]);
}

const SKILL_GROUP = createRuleGroup(
  'skill',
  'Bots',
  SKILLS.map((skill) => [skill, capitalizeWord(SKILL_LABELS[skill])]),
);
const ROUND_GROUP = createRuleGroup('rounds', 'Rounds', createNumberRows(1, MAX_ROUND_COUNT));
const GOAL_GROUP = createRuleGroup('goal', 'Goal', [
  ['survive', 'Survive', 'Be the last one standing.'],
  ['points', 'Points', 'Most damage in six shots.'],
  ['assassin', 'Assassin', 'You can hurt only your secret target.'],
  ['giant', 'Giant', 'One big tank against the rest.'],
]);
const TURN_ROWS: ChoiceRow[] = [
  ['turns', 'One by one'],
  ['volley', 'All at once', 'Everyone aims, then all fire.'],
  ['live', 'Real time', 'Three seconds to reload.'],
];
const CASH_GROUP = createRuleGroup(
  'cash',
  'Starting cash',
  [0, 10_000, 50_000, 1_000_000].map((cashAmount) => [cashAmount, formatMoney(cashAmount)]),
);
const ORDER_GROUP = createRuleGroup('order', 'First to fire', [
  ['losers', 'Losers'],
  ['winners', 'Winners'],
  ['random', 'Random'],
  ['rotate', 'Rotate'],
]);
const DIRT_GROUP = createRuleGroup('dirt', 'Dirt falls', [
  [100, 'Always'],
  [50, 'Sometimes'],
  [0, 'Never'],
]);
/** Options of the battlefield generator, which the `map` option overrides. */
const GENERATION_GROUPS: RuleGroup[] = [
  createRuleGroup('wind', 'Wind', [
    ['steady', 'Steady', 'New each round.'],
    ['drifting', 'Drifting', 'Changes a little each turn.'],
    ['calm', 'Calm'],
  ]),
  createRuleGroup('bumps', 'Ground', [
    [40, 'Smooth'],
    [100, 'Rolling'],
    [150, 'Rough'],
  ]),
  createRuleGroup('slope', 'Slope', [
    [80, 'Falling'],
    [0, 'Level'],
    [-80, 'Rising'],
  ]),
  {
    optionName: 'walls',
    label: 'Walls',
    choices: [
      { value: 'any', description: 'New each round.' },
      ...WALL_CHOICES,
      { value: 'shifting', description: 'New each shot.' },
    ],
  },
];

/** Returns the groups that affect a match with `options`. Rooms are turn-based, so `isOnline` omits real time. */
export function getRuleGroups(options: CraterOptions, isOnline: boolean): RuleGroup[] {
  const { mode, map, tanks: tankCount, teams: teamCount, goal } = options;
  if (mode === 'classic') return [];
  const worldGroups = [DIRT_GROUP, ...(map && mode !== 'range' ? [] : GENERATION_GROUPS)];
  if (mode === 'range') return worldGroups;
  const skillGroups = getOccupants(options).every((occupant) => occupant === 'human') ? [] : [SKILL_GROUP];
  if (mode === 'draft') return [...skillGroups, ...worldGroups];
  const maxTeamCount = Math.max(teamCount, Math.min(MAX_TEAM_COUNT, tankCount));
  const teamGroup = createRuleGroup('teams', 'Teams', [[0, 'None'], ...createNumberRows(2, maxTeamCount)]);
  const turnGroup = createRuleGroup(
    'turns',
    'Turns',
    TURN_ROWS.filter(([turnMode]) => !isOnline || turnMode !== 'live'),
  );
  return [
    ROUND_GROUP,
    ...(goal === 'giant' ? [] : [teamGroup]),
    GOAL_GROUP,
    ...skillGroups,
    turnGroup,
    CASH_GROUP,
    ORDER_GROUP,
    ...worldGroups,
  ];
}
