/** Inside an iframe, prevents scroll keys that the game does not consume from scrolling the host page during a run. */
export function preventHostPageScroll(): void {
  if (parent === window) return;
  addEventListener('keydown', (event) => {
    const isPlaying = (event.target as Element).matches?.('.playing > .surface');
    const hasNoModifier = !(event.ctrlKey || event.altKey || event.metaKey);
    if (isPlaying && hasNoModifier && /^(Arrow|Page|Home|End|Space)/.test(event.code)) event.preventDefault();
  });
}
