import type { VNode } from 'preact';

interface TabsProps<Id> {
  label: string;
  tabs: readonly { id: Id; name: string; description?: string }[];
  selectedId: Id;
  isDisabled?: boolean;
  onSelect(id: Id): void;
}

/** A row of mutually exclusive buttons, followed by the description of the selected one. */
export function Tabs<Id>({ label, tabs, selectedId, isDisabled, onSelect }: TabsProps<Id>): VNode {
  const description = tabs.find(({ id }) => id === selectedId)?.description;
  return (
    <fieldset class="tab-list" aria-label={label} disabled={isDisabled}>
      {tabs.map(({ id, name }) => (
        <button key={name} type="button" aria-pressed={id === selectedId} onClick={() => onSelect(id)}>
          {name}
        </button>
      ))}
      {description && (
        <p class="secondary-text" aria-live="polite">
          {description}
        </p>
      )}
    </fieldset>
  );
}
