import './room.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { MenuProps } from '../screens/menu-props.ts';
import { resumeRun } from '../session/lifecycle.ts';
import type { Session } from '../session/session.ts';
import { DisconnectedScreen, JoinScreen } from './join-screen.tsx';
import { Lobby } from './lobby.tsx';
import { MatchMenu, MatchResult } from './match-dialogs.tsx';
import { createMatchObserver } from './match-display.ts';
import { RoomHud } from './room-hud.tsx';
import { createRoomSession, type RoomSession } from './room-session.ts';

// Exported here so that both screens load as one module.
export { RoomList } from './room-list.tsx';

interface RoomProps {
  session: Session;
  /** Renders the shell's menus, with `renderScreen` in place of the title, pause and game-over screens. */
  renderMenus(renderScreen: (props: MenuProps) => VNode): VNode;
}

/** Replaces the title, pause and game-over screens when the route has a `room` parameter. */
export function Room({ session, renderMenus }: RoomProps): VNode {
  const roomSession = useMemo(() => createRoomSession(session), [session]);
  useLayoutEffect(() => {
    const unsubscribe = roomSession.revision.subscribe(createMatchObserver(roomSession));
    // `replaceState` changes the URL without notifying the router, which would ignore a navigation to `initialHash`.
    const initialHash = location.hash;
    const handleHashChange = (): unknown => location.hash === initialHash && location.reload();
    const listenerController = new AbortController();
    addEventListener('hashchange', handleHashChange, listenerController);
    // Resuming resets the input devices, which releases keys whose `keyup` goes to another window.
    addEventListener('blur', () => session.phase.peek() === 'playing' && resumeRun(session), listenerController);
    return () => {
      listenerController.abort();
      unsubscribe();
      roomSession.close();
    };
  }, [roomSession]);

  return (
    <>
      {renderMenus((props) => (
        <RoomScreen roomSession={roomSession} {...props} />
      ))}
      <RoomHud roomSession={roomSession} />
    </>
  );
}

function RoomScreen({ roomSession, session, onOpenSubpage }: MenuProps & { roomSession: RoomSession }): VNode {
  const phase = session.phase.value;
  const props = { roomSession, onOpenSubpage, revision: roomSession.revision.value };
  if (roomSession.disconnectReason) return <DisconnectedScreen {...props} />;
  if (phase === 'paused') return <MatchMenu {...props} />;
  if (phase === 'over' && session.endedRun) return <MatchResult {...props} />;
  return roomSession.client || !roomSession.code ? <Lobby {...props} /> : <JoinScreen {...props} />;
}
