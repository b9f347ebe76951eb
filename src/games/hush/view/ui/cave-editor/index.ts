import './cave-editor.css';
import type { CreationEditor } from '../../../../../engine/editor/creation-kind.ts';
import { MAX_TITLE_LENGTH } from '../../../rules/levels/classic-definition.ts';
import type { LevelDefinition } from '../../../rules/levels/level-definition.ts';
import { checkCustomLevel } from '../../../rules/levels/reachability.ts';
import type { HushOptions } from '../../../rules/options.ts';
import { CaveEditor } from './cave-editor.tsx';
import { CaveThumbnail } from './editor-canvas.tsx';
import { DEFAULT_LEVEL } from './editor-operations.ts';
import { importLevels } from './level-import.ts';

export const editor: CreationEditor<LevelDefinition, HushOptions> = {
  introduction: 'Draw a cave, hide what sleeps in it, and send it to a friend as a link.',
  defaultCreation: { name: DEFAULT_LEVEL.title, content: DEFAULT_LEVEL },
  maxNameLength: MAX_TITLE_LENGTH,
  Editor: CaveEditor,
  Thumbnail: CaveThumbnail,
  describeContent: ({ pieces: { length } }) => `${length.toLocaleString('en')} ${length === 1 ? 'piece' : 'pieces'}`,
  getRunOptions({ name, content }) {
    checkCustomLevel(content);
    return { mode: 'story', plan: { ...content, title: name } };
  },
  fileExtension: '.hush.json',
  importHint: 'A .hush.json file, or a script with a LEVELS object.',
  formatFile: ({ name, content }) => JSON.stringify({ ...content, title: name }),
  parseFile(text) {
    const { definitions, levels, warnings } = importLevels(text);
    return {
      creations: definitions.map((definition) => ({ name: definition.title, content: definition })),
      warnings,
      run: levels && { label: 'Play the set as classic', options: { mode: 'classic', levels } },
    };
  },
};
