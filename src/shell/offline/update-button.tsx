import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../components/button.tsx';
import { applyUpdate } from './apply-update.ts';

/** Unmounting cancels a pending update, so that it cannot reload the page during a later run. */
export function UpdateButton(): VNode {
  const [statusText, setStatusText] = useState('');
  const controllerRef = useRef<AbortController>(null);
  useEffect(() => () => controllerRef.current?.abort(), []);
  const handlePress = (): void => {
    controllerRef.current?.abort();
    controllerRef.current = new AbortController();
    void applyUpdate(setStatusText, controllerRef.current.signal);
  };
  return (
    <>
      <Button isPrimary onPress={handlePress}>
        Update
      </Button>
      <p class="secondary-text" role="status">
        {statusText}
      </p>
    </>
  );
}
