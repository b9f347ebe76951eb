const FIRST_RETRY_DELAY_MS = 200;
const MAX_RETRY_DELAY_MS = 5000;

/**
 * Requests a failed stylesheet again until it loads. Vite's preloader requests each stylesheet only once, so a screen
 * whose `import()` succeeds on a retry would otherwise have no styles.
 */
export function retryFailedStylesheets(): void {
  let delayMs = FIRST_RETRY_DELAY_MS;
  const handleError = ({ target }: Event): void => {
    if (!(target instanceof HTMLLinkElement) || target.rel !== 'stylesheet') return;
    setTimeout(() => target.replaceWith(target.cloneNode()), delayMs);
    delayMs = Math.min(2 * delayMs, MAX_RETRY_DELAY_MS);
  };
  // The `error` event of an element does not bubble.
  document.addEventListener('error', handleError, { capture: true });
}
