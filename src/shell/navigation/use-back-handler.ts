// Maps the browser's Back to the open layers: subpages, a run, and its unpaused state.
//
// Each layer has a history entry with the same URL, pushed when the layer opens. One entry that is pushed again after
// each Back would not work: Chromium's Back button skips entries that were added without a user gesture. A layer that
// closes by other means leaves its entry for reuse, because `history.go()` is asynchronous and would race with the
// next navigation.
import { useLayoutEffect, useRef } from 'preact/hooks';

interface HistoryEntry {
  hash: string;
  /** The number of earlier entries with the same URL. Undefined until a layer opens. */
  depth: number | undefined;
}

/** The handler of each open layer, bottom first. */
const backHandlers: (() => void)[] = [];
let currentEntry: HistoryEntry;

function readHistoryEntry(): HistoryEntry {
  return { hash: location.hash, depth: history.state?.depth };
}

export function installBackNavigation(): void {
  currentEntry = readHistoryEntry();
  addEventListener('popstate', () => {
    const previousEntry = currentEntry;
    currentEntry = readHistoryEntry();
    const { hash, depth } = currentEntry;
    if (hash !== previousEntry.hash || depth === undefined || depth >= (previousEntry.depth ?? 0)) return;
    const closeTopLayer = backHandlers.at(-1);
    if (closeTopLayer) closeTopLayer();
    else history.go(-depth - 1);
  });
}

/** Pushes a history entry for each open layer. Call when a layer stays open after Back consumed its entry. */
export function pushMissingEntries(): void {
  // An iframe shares the history of its host page, so Back is left to the host.
  if (window !== top) return;
  if (history.state?.depth === undefined) history.replaceState({ ...history.state, depth: 0 }, '');
  while (history.state.depth < backHandlers.length)
    history.pushState({ ...history.state, depth: history.state.depth + 1 }, '');
  currentEntry = readHistoryEntry();
}

/** Registers a layer while `isOpen`. Back calls `onBack` of the top layer, which must close that layer. */
export function useBackHandler(onBack: () => void, isOpen = true): void {
  const onBackRef = useRef(onBack);
  onBackRef.current = onBack;
  useLayoutEffect(() => {
    if (!isOpen) return;
    const handleBack = (): void => onBackRef.current();
    backHandlers.push(handleBack);
    // Deferred until the layers that this render closes are unregistered.
    queueMicrotask(pushMissingEntries);
    return () => void backHandlers.splice(backHandlers.indexOf(handleBack), 1);
  }, [isOpen]);
}
