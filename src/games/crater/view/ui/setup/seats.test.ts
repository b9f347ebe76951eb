import { expect, test } from 'vitest';
import { resolveOptions } from '../../../../../core/simulation/options.ts';
import { rules } from '../../../rules/index.ts';
import { describeSetup } from '../../setup-summary.ts';
import { getRuleGroups } from './rule-groups.ts';
import { createSeat, getSeatChanges, getSeats } from './seats.ts';

const applySeats = (options, seats) => resolveOptions(rules, { ...options, ...getSeatChanges(options, seats) });
const getTankTeamIndices = (options) => rules.createState(options, 1).tanks.map(({ team }) => team);

test('removing a seat preserves the occupant and team of the others, and a new seat is assigned to the smallest team', () => {
  const options = resolveOptions(rules, { teams: 2, tank3: 'human', tank4: 'fox' });
  const reducedOptions = applySeats(options, getSeats(options).toSpliced(1, 1));
  expect(getSeats(reducedOptions).map(({ occupant }) => occupant)).toEqual(['human', 'human', 'fox']);
  expect(getTankTeamIndices(reducedOptions)).toEqual([0, 0, 1]);
  expect(describeSetup(reducedOptions)).toBe('2 people, 1 easy bot, 2 teams, 3 rounds, any world');
  expect(createSeat(reducedOptions, getSeats(reducedOptions))).toEqual({ occupant: 'bot', teamIndex: 1 });
});

test('the rules reject a single team, and removing the last opponent reassigns the teams', () => {
  expect(() => resolveOptions(rules, { tanks: 2, teams: 2, team2: 1 })).toThrow('at least two teams');
  const options = resolveOptions(rules, { tanks: 3, teams: 2 });
  expect(getTankTeamIndices(applySeats(options, getSeats(options).toSpliced(1, 1)))).toEqual([0, 1]);
});

test.for(['war', 'draft', 'classic'])('unchanged seats produce the default options of %s, which are ranked', (mode) => {
  const options = resolveOptions(rules, { mode });
  expect(applySeats(options, getSeats(options))).toEqual(options);
});

test('the rules accept every choice of the page, which offers 1 to 10 rounds', () => {
  const ruleGroups = getRuleGroups(resolveOptions(rules), false);
  for (const { optionName, choices } of ruleGroups)
    for (const { value } of choices) expect(resolveOptions(rules, { [optionName]: value })[optionName]).toBe(value);
  expect(ruleGroups[0].choices.map(({ value }) => value)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});
