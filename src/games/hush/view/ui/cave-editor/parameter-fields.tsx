import type { VNode } from 'preact';
import {
  getParameter,
  PARAMETER_DEFAULTS,
  PARAMETER_RANGES,
  type ParameterName,
  type Piece,
} from '../../../rules/levels/level-definition.ts';

const PARAMETER_FIELDS: Record<ParameterName, { label: string; zeroLabel: string; choices: number[] }> = {
  speed: {
    label: 'Speed (you run 102)',
    zeroLabel: '',
    choices: [20, 30, 40, 50, 60, 70, 80, 90, 100, 120, 140, 160, 200],
  },
  seconds: { label: 'Seconds', zeroLabel: 'No timer', choices: [0.6, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 60] },
  channel: {
    label: 'Channel',
    zeroLabel: 'None',
    choices: Array.from({ length: PARAMETER_RANGES.channel.max }, (_, i) => i + 1),
  },
};

interface ParameterFieldsProps {
  piece: Piece;
  onChange(piece: Piece): void;
}

/** Returns `piece` with the parameter set. A default `value` is omitted from the piece. */
function setParameter(piece: Piece, parameterName: ParameterName, value: number): Piece {
  const { [parameterName]: _previousValue, ...defaultPiece } = piece;
  return value === getParameter(defaultPiece, parameterName) ? defaultPiece : { ...piece, [parameterName]: value };
}

/** One selector for each parameter that the kind of `piece` uses. */
export function ParameterFields({ piece, onChange }: ParameterFieldsProps): VNode {
  const defaultEntries = Object.entries(PARAMETER_DEFAULTS[piece.kind] ?? {}) as [ParameterName, number][];
  return (
    <div class="button-row">
      {defaultEntries.map(([parameterName, defaultValue]) => {
        const { label, zeroLabel, choices } = PARAMETER_FIELDS[parameterName];
        const currentValue = getParameter(piece, parameterName);
        const optionValues = [...new Set([...choices, defaultValue, currentValue])].sort((a, b) => a - b);
        return (
          <label key={parameterName}>
            {label}
            <select
              value={currentValue}
              onChange={({ currentTarget }) =>
                onChange(setParameter(piece, parameterName, Number(currentTarget.value)))
              }
            >
              {optionValues.map((value) => (
                <option key={value} value={value}>
                  {value || zeroLabel}
                </option>
              ))}
            </select>
          </label>
        );
      })}
    </div>
  );
}
