/** The code or data of one mode or world, which a page downloads only when it is needed. */
export interface LazyModule<Exports = unknown> {
  isLoaded(): boolean;
  /** Concurrent calls share one download. After a failure, the next call starts another. */
  load(): Promise<Exports>;
  /** Starts the download, on the first call only. A failure is reported once the module is required. */
  prefetch(): void;
  /** Throws unless the module has loaded. */
  get(): Exports;
}

export function createLazyModule<Exports extends object>(importModule: () => Promise<Exports>): LazyModule<Exports> {
  let moduleExports: Exports | undefined;
  let pendingLoad: Promise<Exports> | undefined;
  let isPrefetched = false;

  async function downloadModule(): Promise<Exports> {
    try {
      moduleExports = await importModule();
      return moduleExports;
    } catch (error) {
      pendingLoad = undefined;
      throw error;
    }
  }

  const lazyModule: LazyModule<Exports> = {
    isLoaded: () => moduleExports !== undefined,
    load: () => (pendingLoad ??= downloadModule()),
    prefetch() {
      if (!isPrefetched) lazyModule.load().catch(() => {});
      isPrefetched = true;
    },
    get() {
      if (!moduleExports) throw new Error('A lazy module is not loaded: see getViewModules and loadRulesModules.');
      return moduleExports;
    },
  };
  return lazyModule;
}

/** Loads every mode and world of `rules`. Only a new run at the default mode's first level can start without this. */
export async function loadRulesModules({ lazyModules = [] }: { lazyModules?: readonly LazyModule[] }): Promise<void> {
  await Promise.all(lazyModules.map((lazyModule) => lazyModule.load()));
}
