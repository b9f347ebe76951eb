import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from './button.tsx';

interface LazyProps<Module> {
  /** Called on mount, and again when the player retries. */
  loadModule(): Promise<Module>;
  children(module: Module): VNode;
}

/** Renders `children` with the result of `loadModule`. If that rejects, shows an error with buttons to retry and reload. */
export function Lazy<Module>({ loadModule, children }: LazyProps<Module>): VNode | null {
  const [result, setResult] = useState<{ module: Module } | 'loading' | 'failed'>('loading');
  useLayoutEffect(() => {
    if (result !== 'loading') return;
    loadModule().then(
      (module) => setResult({ module }),
      () => setResult('failed'),
    );
  }, [result]);

  if (result === 'loading') return null;
  if (result !== 'failed') return children(result.module);
  return (
    <div class="stack">
      <p role="alert">This page did not load. Check the connection.</p>
      <Button onPress={() => setResult('loading')}>Try again</Button>
      <Button onPress={() => location.reload()}>Reload the arcade</Button>
    </div>
  );
}
