import { useLayoutEffect } from 'preact/hooks';

/** Calls `onDrop` with the files that are dropped anywhere on the page. */
export function useFileDrop(onDrop: (files: File[]) => void): void {
  useLayoutEffect(() => {
    const handleDrop = (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      onDrop(files);
    };
    // The capture phase runs before the shell's handler, which would import the file as a replay.
    addEventListener('drop', handleDrop, true);
    return () => removeEventListener('drop', handleDrop, true);
  });
}
