// The missions' names, the rivals' lines, and the wording of goals and stars.
import { ITEMS, type ItemId } from '../../../rules/items/catalog.ts';
import { MISSIONS } from '../../../rules/levels/missions/index.ts';
import type { Mission, MissionGoal, RivalId } from '../../../rules/levels/missions/mission-definition.ts';
import type { MissionOutcome } from '../../../rules/modes/missions/goals.ts';
import { capitalizeWord } from '../../labels.ts';

/** By mission index. `partingLine` is the rival's dialogue after the player wins. */
// biome-ignore format: one mission per line reads as a table.
export const MISSION_SCRIPTS: [name: string, openingLine: string, partingLine: string][] = [
  ['Warning shot', 'Halt! Grudge says these hills are mine now. Or was it those hills?', 'Ooh. Those hills, then.'],
  ['Loudspeakers', 'I built three towers so that everyone can hear me sing. All night!', 'But I had nine more verses!'],
  ["Pip's picnic", 'Your surveyor Pip looked cold, so I tucked her in. With a hill.', 'She was just getting cosy.'],
  ['The folly', 'I have a castle! It cannot be hurt unless you hit the humming thing. Forget I said that.', 'Dart will be so cross. Wheee!'],
  ['Rolling stock', 'Took your Pebbles. Parked under a rock. Your move.', 'Downhill. Should have seen it.'],
  ['Dry gulch', 'One road. Two rockfalls. One slow truck. This will be quick.', 'Too slow. Me, I mean.'],
  ['High noon', 'You, down there. Us, up here. Seven shots. Count them.', 'Still standing? Huh.'],
  ['Fort Straightaway', 'Two generators. Two pits. No detours. Duck.', 'Go on up. Mortar likes it cold.'],
  ['Thin air', "Good evening. Tonight's forecast: a stiff wind, and then me.", 'A cold front I did not foresee.'],
  ['Weather station', 'Three masts, and a mountain in front of each. Outlook for you: scattered.', 'We are experiencing an outage.'],
  ['Whiteout', 'Heavy snow overnight. Deepest, I am told, on you and your friend.', 'An unseasonable thaw.'],
  ['The observatory', 'From up here I can see your whole future. It is brief, with showers.', 'And now, the shipping forecast.'],
  ['Sink or swim', 'Finest shields that money can buy, old sport. Nothing gets through. From above.', 'Potted. In the drink, no less.'],
  ['The causeway', 'A truck, a long table and rubber cushions. I call the corner pocket.', 'You ran the table.'],
  ['Last resort', 'Welcome to my island. You are the ball.', 'Seven visits, and not one pot.'],
  ['The clubhouse', 'Members only. The mirror at the door will return your application.', 'Game, set and, oh, wrong sport.'],
  ['Low ceiling', 'Observation: you lob. Countermeasure: a ceiling. I am rather pleased.', 'I omitted the floor. Noted.'],
  ['Cave-in', 'Your friend is the control group. Do not shake the ground. My side is hollow.', 'The experiment is contaminated.'],
  ['Straight line', 'I have sealed the tunnel. By my figures no curve can reach me.', 'A line. Not a curve. Of course.'],
  ['The machine', 'Version twelve. I have corrected for everything that you did to the other eleven.', 'Version thirteen will be... ah.'],
  ['Fox hunt', 'So you are the one who upset the children. Do float closer, dear.', 'How very uncouth of you.'],
  ['Sea of Troubles', 'Pip has the key to his front door in that truck. I do love a slow supper.', 'Do not tell him it was me.'],
  ['The list', 'Six years ago you parked in my crater. I wrote it down. I underlined it.', 'Fine. Come to the house.'],
  ['The last word', 'Six worlds I took, to get your attention. Now say that you are sorry.', '...It was a very good crater.'],
];

/** `voicePitch` multiplies the frequency of the speech sound. */
export const RIVALS: Record<RivalId, { victoryLine: string; voicePitch: number }> = {
  dizzy: { victoryLine: 'Did I win? What do I get?', voicePitch: 1.9 },
  dart: { victoryLine: 'Done. Next.', voicePitch: 1.15 },
  mortar: { victoryLine: 'Exactly as forecast.', voicePitch: 0.75 },
  banks: { victoryLine: 'Rack them up again, old sport.', voicePitch: 0.95 },
  tinker: { victoryLine: 'The result is reproducible.', voicePitch: 1.55 },
  fox: { victoryLine: 'Run along home, dear.', voicePitch: 1.3 },
  grudge: { victoryLine: 'That is one. I have more.', voicePitch: 0.55 },
};

export const GOAL_NAMES: Record<MissionGoal, string> = {
  defeat: 'Duel',
  fixedKit: 'Fixed kit',
  demolish: 'Demolition',
  fortress: 'Fortress',
  holdOut: 'Hold out',
  escort: 'Escort',
  rescue: 'Rescue',
};

export const FAILURE_MESSAGES: Record<Exclude<MissionOutcome, 'won'>, string> = {
  playerDestroyed: 'Your tank was destroyed',
  friendDestroyed: 'Pip is out of action',
  outOfAmmo: 'Out of ammunition',
  outOfTurns: 'Out of turns',
};

/** Returns the first rival among the mission's units, which speaks the dialogue, and its tank index. */
export function getSpeaker({ units }: Mission): { rivalId: RivalId; tankIndex: number } {
  const unitIndex = units.findIndex(({ rival }) => rival);
  return { rivalId: units[unitIndex].rival as RivalId, tankIndex: unitIndex + 1 };
}

export function formatGoal(mission: Mission): string {
  const enemyName = mission.units.length > 1 ? 'every enemy' : capitalizeWord(getSpeaker(mission).rivalId);
  const generatorCount = mission.units.filter(({ body }) => body === 'generator').length;
  return {
    defeat: `Destroy ${enemyName}`,
    fixedKit: 'Win with this kit alone',
    demolish: 'Destroy every tower',
    fortress: `${generatorCount > 1 ? 'Generators' : 'Generator'}, then the keep`,
    holdOut: `Survive ${mission.turnLimit} turns`,
    escort: 'Clear the road for Pip',
    rescue: 'Dig Pip out, gently',
  }[mission.goal];
}

/** In the order of `getStarConditions`. */
export function formatStarConditions(mission: Mission): string[] {
  const { goal, par, starHealth } = mission;
  return [
    formatGoal(mission),
    goal === 'holdOut' ? `Destroy ${par} attackers` : `Fire ${par} shots or fewer`,
    `${goal === 'escort' || goal === 'rescue' ? 'Leave Pip' : 'Keep'} ${starHealth} health`,
  ];
}

/** Returns the items in the kit of mission `missionIndex` that no earlier mission has. */
export function getNewItemIds(missionIndex: number): ItemId[] {
  return ITEMS.map(({ id }) => id).filter((id) => MISSIONS.findIndex(({ map }) => map.kit?.[id]) === missionIndex);
}
