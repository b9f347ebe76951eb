import './map-editor.css';
import { ValidationError } from '../../../../../core/errors.ts';
import type { CreationEditor, NamedContent } from '../../../../../engine/editor/creation-kind.ts';
import { MAX_MAP_NAME_LENGTH } from '../../../rules/maps/map-schema.ts';
import type { CraterOptions } from '../../../rules/options.ts';
import { getPuzzleRecordName, type MapContent } from '../../map-content.ts';
import { WORLD_THEMES } from '../../palette.ts';
import { formatCount } from '../../setup-summary.ts';
import { MapPicture } from '../map-picture/map-picture.tsx';
import { getSeatChanges, getSeats } from '../setup/seats.ts';
import { DEFAULT_PUZZLE, DEFAULT_WAR_MAP } from './default-maps.ts';
import { findBlockingError } from './map-checks.ts';
import { MapEditor } from './map-editor.tsx';
import { formatMapFile, parseMapFile } from './map-file.ts';

type MapCreationEditor = CreationEditor<MapContent, CraterOptions>;

const UNPLAYABLE_DESCRIPTION = 'Not playable yet';

function getMapOptions({ name, content }: NamedContent<MapContent>): Partial<CraterOptions> {
  const errorMessage = findBlockingError(content);
  if (errorMessage) throw new ValidationError(errorMessage);
  const { mode, ...map } = content;
  return { mode, map: { ...map, name }, ...(mode === 'war' && { tanks: map.tanks.length }) };
}

const COMMON_FIELDS = {
  maxNameLength: MAX_MAP_NAME_LENGTH,
  Editor: MapEditor,
  Thumbnail: ({ content }) => <MapPicture map={content} />,
  fileExtension: '.crater.json',
  importHint: 'A .crater.json file, as Export saves it.',
  formatFile: formatMapFile,
} satisfies Partial<MapCreationEditor>;

export const warMapEditor: MapCreationEditor = {
  ...COMMON_FIELDS,
  introduction: 'Shape a battlefield, dig its caves and place its tanks. Then fight on it, here or online.',
  defaultCreation: { name: 'My map', content: DEFAULT_WAR_MAP },
  describeContent: (map) =>
    findBlockingError(map) ? UNPLAYABLE_DESCRIPTION : `${WORLD_THEMES[map.terrain].name}, ${map.tanks.length} tanks`,
  getRunOptions: (creation, { skill }) => ({ ...getMapOptions(creation), skill }),
  getLinkOptions: getMapOptions,
  getSelectionChanges(creation, options) {
    const { map } = getMapOptions(creation);
    return { ...getSeatChanges(options, getSeats(options).slice(0, creation.content.tanks.length)), map };
  },
  parseFile: (text) => parseMapFile(text, 'war'),
};

export const puzzleEditor: MapCreationEditor = {
  ...COMMON_FIELDS,
  introduction: 'Build a trick shot, prove that it can be made, and send it to a friend as a link.',
  defaultCreation: { name: 'My puzzle', content: DEFAULT_PUZZLE },
  describeContent(map, records) {
    if (findBlockingError(map)) return UNPLAYABLE_DESCRIPTION;
    const starCount = records.getRecord(getPuzzleRecordName(map));
    return `${formatCount(map.targets.length, 'target')}, ${starCount > 0 ? `solved ${'★'.repeat(starCount)}` : 'unsolved'}`;
  },
  getRunOptions: getMapOptions,
  getLinkOptions(creation, records) {
    const options = getMapOptions(creation);
    if (records.getRecord(getPuzzleRecordName(creation.content)) === 0)
      throw new ValidationError('Solve the puzzle yourself first, so that your friends know it can be done.');
    return options;
  },
  parseFile: (text) => parseMapFile(text, 'puzzles'),
};
