import type { OptionDescriptor } from '../../../engine/game-definition.ts';

/** The first entry is the default. */
const VOLUME_PERCENTAGES = [100, 150, 0, 25, 50];

function createChoiceSetting(optionName: string, label: string, values: string[]): OptionDescriptor {
  return { option: optionName, label, values: values.map((value) => ({ value, label: value })) };
}

function createVolumeSetting(optionName: string, aidName: string): OptionDescriptor {
  const values = VOLUME_PERCENTAGES.map((volumePercent) => ({
    value: volumePercent / 100,
    label: volumePercent ? `${volumePercent}%` : 'Off',
  }));
  return { option: optionName, label: `${aidName} volume`, values };
}

/** The option names and values are stored in the player's preferences. */
export const SETTINGS = [
  createChoiceSetting('ear', 'Play by ear', ['Off', 'On']),
  createChoiceSetting('sound', 'Sound for', ['Headphones', 'Speakers']),
  createChoiceSetting('turns', 'By ear, left and right', ['Turn', 'Walk']),
  createVolumeSetting('beacon', 'Beacon'),
  createVolumeSetting('sonar', 'Wall sonar'),
  createVolumeSetting('alarm', 'Monster alarm'),
  createVolumeSetting('markers', 'Marker'),
];
