import type { VNode } from 'preact';
import type { OptionDescriptor } from '../../engine/game-definition.ts';
import type { OptionValue } from '../../engine/view-context.ts';
import { Button } from './button.tsx';

interface OptionPickerProps {
  descriptor: OptionDescriptor;
  /** A value that `descriptor` does not list is shown as its first value. */
  selectedValue: unknown;
  onSelect(value: OptionValue): void;
}

/** A button that cycles through the values of `descriptor`. */
export function OptionPicker({ descriptor: { label, values }, selectedValue, onSelect }: OptionPickerProps): VNode {
  const matchIndex = values.findIndex(({ value }) => value === selectedValue);
  const selectedIndex = Math.max(0, matchIndex);
  return (
    <Button onPress={() => onSelect(values[(selectedIndex + 1) % values.length].value)}>
      <small>{label}</small> {values[selectedIndex].label}
    </Button>
  );
}
