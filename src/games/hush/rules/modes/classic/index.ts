export { convertLevels } from '../../levels/classic-conversion.ts';
export { getClassicLevel } from '../../levels/classic-levels.ts';
export { createClassicBot } from './bot.ts';
export { stepClassic } from './step.ts';
