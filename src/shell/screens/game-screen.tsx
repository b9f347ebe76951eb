import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { activeDevice } from '../../engine/input/button-state.ts';
import { preferences } from '../../engine/preferences.ts';
import { HAS_BACKEND } from '../../net/has-backend.ts';
import { Icon } from '../components/icon.tsx';
import { startBackgroundSync } from '../leaderboards/background-sync.ts';
import { installDebugApi } from '../session/debug-api.ts';
import { closeSession, createSession, installAutoPause, pauseRun } from '../session/lifecycle.ts';
import { autostartFromRoute } from '../session/playback.ts';
import type { LoadedRoute, Session } from '../session/session.ts';
import { installWakeLock } from '../session/wake-lock.ts';
import type { RoomScreens } from './loaders.ts';
import { Menus } from './menus.tsx';
import { Captions } from './play/captions.tsx';
import { Hint } from './play/hint.tsx';
import { TouchButtons } from './play/touch-buttons.tsx';

interface GameScreenProps {
  loadedRoute: LoadedRoute;
  /** Set if the route has a `room` parameter. */
  Room?: RoomScreens['Room'];
}

/** Owns the session of one game, and lays out its surface, touch buttons and menus. */
export function GameScreen({ loadedRoute, Room }: GameScreenProps): VNode {
  const surfaceRef = useRef<HTMLDivElement>(null);
  const safeAreaRef = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<Session | null>(null);
  const phase = session?.phase.value ?? 'title';
  const { metadata, isDebug } = loadedRoute.route;

  useLayoutEffect(() => {
    const newSession = createSession(
      loadedRoute,
      surfaceRef.current as HTMLElement,
      safeAreaRef.current as HTMLElement,
    );
    const abortController = new AbortController();
    installAutoPause(newSession, abortController.signal);
    installWakeLock(newSession, abortController.signal);
    if (isDebug) installDebugApi(newSession, abortController.signal);
    if (HAS_BACKEND) startBackgroundSync(metadata.id, abortController.signal);
    autostartFromRoute(newSession);
    setSession(newSession);
    return () => {
      abortController.abort();
      closeSession(newSession);
    };
  }, [loadedRoute]);

  // Focus the surface, so that Space does not activate the button that started the run.
  useLayoutEffect(() => {
    if (phase === 'playing' && !session?.replay.peek() && !session?.panel.peek()) surfaceRef.current?.focus();
  }, [phase]);

  const areTouchButtonsShown = session?.persistence && phase !== 'title' && activeDevice.value === 'touch';
  return (
    <main class={`game-screen ${phase}`} style={{ '--accent': metadata.accent }}>
      <div
        class="surface"
        ref={surfaceRef}
        role="application"
        aria-label={`${metadata.name} playfield`}
        tabIndex={-1}
      />
      <div class="play-layout">
        <div class="safe-area" ref={safeAreaRef}>
          {session && phase === 'playing' && <Hint session={session} />}
          {phase === 'playing' && preferences.value.captions && <Captions />}
        </div>
        {areTouchButtonsShown && <TouchButtons key={phase} session={session} />}
      </div>
      {session && !Room && <Menus session={session} />}
      {session && Room && (
        <Room
          session={session}
          renderMenus={(renderScreen) => <Menus session={session} renderCustomScreen={renderScreen} />}
        />
      )}
      {session && phase === 'playing' && !session.replay.value && (
        <button type="button" class="icon-button pause" aria-label="Pause" onClick={() => pauseRun(session)}>
          <Icon name="pause" />
        </button>
      )}
      <p class="visually-hidden" aria-live="polite">
        {session?.announcement}
      </p>
    </main>
  );
}
