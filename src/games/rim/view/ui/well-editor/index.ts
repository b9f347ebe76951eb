import './well-editor.css';
import { ValidationError } from '../../../../../core/errors.ts';
import { parseWithSchema } from '../../../../../core/validation.ts';
import type { CreationEditor } from '../../../../../engine/editor/creation-kind.ts';
import {
  type CustomWell,
  MAX_NAME_LENGTH,
  validateWell,
  WELL_DRAFT_SCHEMA,
} from '../../../rules/levels/custom-well.ts';
import type { RimOptions } from '../../../rules/options.ts';
import { describeWell, WellEditor } from './well-editor.tsx';
import { DEFAULT_DRAFT } from './well-edits.ts';
import { WellThumbnail } from './well-preview.tsx';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ValidationError('That is neither a well’s link nor a whole .well.json file.');
  }
}

export const editor: CreationEditor<CustomWell, RimOptions> = {
  introduction: 'Drag a well into any shape, choose what climbs out of it, and send it to a friend as a link.',
  defaultCreation: { name: DEFAULT_DRAFT.name, content: DEFAULT_DRAFT },
  maxNameLength: MAX_NAME_LENGTH,
  Editor: WellEditor,
  Thumbnail: WellThumbnail,
  describeContent: (well) => (validateWell(well) ? 'Not playable yet' : describeWell(well)),
  getRunOptions({ name, content }, selectedOptions) {
    const error = validateWell(content);
    if (error) throw new ValidationError(`Mend the well first. ${error.message}.`);
    return { ...selectedOptions, design: { ...content, name } };
  },
  fileExtension: '.well.json',
  importHint: 'A .well.json file, as Export saves it.',
  formatFile: ({ name, content }) => JSON.stringify({ ...content, name }),
  parseFile(text) {
    const well = parseWithSchema('Invalid well', WELL_DRAFT_SCHEMA, parseJson(text));
    return { creations: [{ name: well.name, content: well }] };
  },
};
