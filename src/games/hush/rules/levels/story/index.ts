import { CELLARS } from './cellars.ts';
import { CISTERN } from './cistern.ts';
import { GEODE } from './geode.ts';
import { OSSUARY } from './ossuary.ts';
import { ROOTS } from './roots.ts';
import { THROAT } from './throat.ts';
import { TOWN } from './town.ts';
import { WORKS } from './works.ts';

export const CHAPTERS = [CELLARS, CISTERN, WORKS, OSSUARY, THROAT, GEODE, TOWN, ROOTS];
export const STORY_LEVELS = CHAPTERS.flatMap(({ levels }) => levels);
