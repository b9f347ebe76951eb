import { effect, signal } from '@preact/signals';
import type { Session } from './session.ts';

/**
 * Keeps the screen on during a run, a replay or a room, until `abortSignal`. Gamepad input and watching do not reset
 * the system's idle timer.
 */
export function installWakeLock(session: Session, abortSignal: AbortSignal): void {
  // In an iframe the default permissions policy refuses the request, and the browser logs an error.
  if (window !== top) return;
  // The browser releases the lock of a hidden page, so the lock is requested again when the page becomes visible.
  const isVisible = signal(!document.hidden);
  const updateVisibility = (): void => {
    isVisible.value = !document.hidden;
  };
  document.addEventListener('visibilitychange', updateVisibility, { signal: abortSignal });
  const disposeEffect = effect(() => {
    if (!isVisible.value || (session.route.roomCode === undefined && session.phase.value !== 'playing')) return;
    // The API is absent on plain HTTP, and rejects in battery saver mode.
    const lockRequest = navigator.wakeLock?.request('screen').catch(() => null);
    return () => void lockRequest?.then((lock) => lock?.release());
  });
  abortSignal.addEventListener('abort', disposeEffect);
}
