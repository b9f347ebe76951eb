/** Calls `callback` every `intervalMs` for the lifetime of the page, except while the document is hidden. */
export function setVisibleInterval(callback: () => void, intervalMs: number): void {
  let timerId: ReturnType<typeof setInterval> | undefined;
  const updateTimer = (): void => {
    if (document.hidden) clearInterval(timerId);
    timerId = document.hidden ? undefined : (timerId ?? setInterval(callback, intervalMs));
  };
  document.addEventListener('visibilitychange', updateTimer);
  updateTimer();
}
