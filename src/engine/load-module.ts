const RETRY_DELAYS_MS = [400, 1200];

/**
 * Awaits `importModule`, retrying after each of `RETRY_DELAYS_MS`, and rethrows the last error.
 *
 * Current browsers fetch a failed module and its failed dependencies again on the next `import()`. Older ones
 * cache the failure until the page is reloaded, so a caller that reports the error must offer a reload.
 */
export async function loadModule<Module>(importModule: () => Promise<Module>): Promise<Module> {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      return await importModule();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, delayMs));
    }
  }
  return importModule();
}
