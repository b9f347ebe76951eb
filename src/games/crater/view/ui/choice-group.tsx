import './choice-group.css';
import type { VNode } from 'preact';
import { capitalizeWord } from '../labels.ts';

export interface GroupChoice<Value> {
  value: Value;
  /** Defaults to the capitalized `value`. */
  label?: string;
  /** Shown while the choice is selected. */
  description?: string;
  isDisabled?: boolean;
}

interface ChoiceGroupProps<Value> {
  label: string;
  isLabelHidden?: boolean;
  choices: readonly GroupChoice<Value>[];
  selectedValue: Value;
  onSelect(value: Value): void;
}

/** A row of mutually exclusive buttons. */
export function ChoiceGroup<Value>({
  label,
  isLabelHidden,
  choices,
  selectedValue,
  onSelect,
}: ChoiceGroupProps<Value>): VNode {
  const description = choices.find(({ value }) => value === selectedValue)?.description;
  return (
    <fieldset class="choice-group" aria-label={label}>
      {!isLabelHidden && (
        <p>
          {label} {description && <small aria-live="polite">{description}</small>}
        </p>
      )}
      {choices.map(({ value, label: choiceLabel = capitalizeWord(String(value)), isDisabled }) => (
        <button
          key={choiceLabel}
          type="button"
          aria-pressed={value === selectedValue}
          disabled={isDisabled}
          onClick={() => value === selectedValue || onSelect(value)}
        >
          {choiceLabel}
        </button>
      ))}
    </fieldset>
  );
}
