// Components shared by the room screens.
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../net/player-name.ts';
import { CHAT_PHRASES, type MemberView, type RoomView } from '../../net/room/protocol.ts';
import { Button } from '../components/button.tsx';
import { Toolbar } from '../components/toolbar.tsx';
import { useInitialFocus } from '../navigation/use-initial-focus.ts';
import type { MenuProps } from '../screens/menu-props.ts';
import { settings, updateSettings } from '../storage/settings.ts';
import { type RoomSession, sendRoomRequest, updateOwnMember } from './room-session.ts';

export interface RoomScreenProps {
  roomSession: RoomSession;
  onOpenSubpage: MenuProps['onOpenSubpage'];
  /** Changes with the room session, which re-renders the screen. */
  revision: number;
}

export function getOwnMember({ client }: RoomSession): MemberView | undefined {
  return client?.room?.members.find(({ id }) => id === client.memberId);
}

export function isHost({ client }: RoomSession): boolean {
  return !!client?.room && client.room.hostId === client.memberId;
}

/** Uses the layout of the title screen, with the demo beside the menu. */
export function RoomScreenLayout({
  roomSession,
  statusText,
  children,
}: {
  roomSession: RoomSession;
  statusText: string;
  children: ComponentChildren;
}): VNode {
  const { metadata } = roomSession.session.route;
  return (
    <section class="title-screen room" data-menu ref={useInitialFocus()}>
      <div class="title-menu">
        <h1>{metadata.name}</h1>
        <p class="tagline" aria-live="polite">
          {statusText}
        </p>
        {children}
      </div>
      <a class="back-link" href={`#/${metadata.id}`}>{`← ${metadata.name}`}</a>
      <Toolbar />
    </section>
  );
}

/** Pressing Enter in the field saves the name and activates the screen's primary button. */
export function PlayerNameField({ roomSession }: { roomSession: RoomSession }): VNode {
  const inputRef = useRef<HTMLInputElement>(null);
  const saveName = (): void => {
    const name = inputRef.current?.value ?? settings.value.name;
    if (name === settings.value.name) return;
    updateSettings({ name });
    if (roomSession.client) updateOwnMember(roomSession, { name });
  };
  return (
    <form
      class="player-name-field"
      onSubmit={(event) => {
        event.preventDefault();
        saveName();
        const primaryButton = inputRef.current?.closest('[data-menu]')?.querySelector<HTMLElement>('.primary');
        primaryButton?.focus();
        primaryButton?.click();
      }}
    >
      <label>
        Your name
        <input
          ref={inputRef}
          defaultValue={settings.value.name}
          maxLength={MAX_NAME_LENGTH}
          placeholder={getOwnMember(roomSession)?.name ?? 'Optional'}
          autocomplete="off"
          spellcheck={false}
          onChange={saveName}
        />
      </label>
    </form>
  );
}

/** Click handlers for an irreversible action. In a running three-day match, `onConfirm` needs a second click. */
export function useConfirmation(
  roomSession: RoomSession,
  onConfirm: () => void,
): { isConfirming: boolean; handlers: object } {
  const [isConfirming, setIsConfirming] = useState(false);
  const { turnTimeLimit, match } = roomSession.client?.room ?? {};
  const shouldConfirm = turnTimeLimit === 'correspondence' && match?.isOver === false;
  return {
    isConfirming,
    handlers: {
      onClick: () => (shouldConfirm && !isConfirming ? setIsConfirming(true) : onConfirm()),
      onBlur: () => setIsConfirming(false),
    },
  };
}

function KickButton({ roomSession, member: { id, name } }: { roomSession: RoomSession; member: MemberView }): VNode {
  const { isConfirming, handlers } = useConfirmation(roomSession, () =>
    sendRoomRequest(roomSession, 'kickMember', { memberId: id }),
  );
  return (
    <button
      type="button"
      aria-label={`Remove ${name}${isConfirming ? ' for good? Press again' : ''}`}
      title="Remove"
      {...handlers}
    >
      {isConfirming ? <small>Remove?</small> : '×'}
    </button>
  );
}

function getMemberStatus(room: RoomView, member: MemberView): string {
  const { match } = room;
  const isMatchRunning = match && !match.isOver;
  const hasSeat = isMatchRunning
    ? match.players.some(({ id, hasLeft }) => id === member.id && !hasLeft)
    : member.isSeated;
  if (member.isReady && hasSeat) return 'Ready';
  if (!member.isConnected) return 'Away';
  if (hasSeat) return isMatchRunning ? 'Playing' : 'Not ready';
  return member.isSeatRequested && !isMatchRunning ? 'Next in line' : 'Watching';
}

/** With `shouldShowMatchSeats`, members are numbered by their seats in the current or last match. */
export function MemberList({
  roomSession,
  shouldShowMatchSeats,
}: {
  roomSession: RoomSession;
  shouldShowMatchSeats?: boolean;
}): VNode | null {
  const room = roomSession.client?.room;
  if (!room) return null;
  const ownIndex = room.members.indexOf(getOwnMember(roomSession) as MemberView);
  const seatedMembers = shouldShowMatchSeats
    ? (room.match?.players ?? [])
    : room.members.filter((member) => member.isSeated);
  return (
    <ul class="member-list" aria-label="People in the room">
      {room.members.map((member, memberIndex) => {
        const { id, name } = member;
        const status = getMemberStatus(room, member);
        const roleLabels = [memberIndex === ownIndex && 'you', id === room.hostId && 'host'].filter(Boolean);
        return (
          <li key={id} data-status={status}>
            <b>{seatedMembers.findIndex((seatedMember) => seatedMember.id === id) + 1 || ''}</b>
            <span>
              <bdi>{name}</bdi> <small>{roleLabels.join(', ')}</small>
            </span>
            <em>{status}</em>
            {isHost(roomSession) && memberIndex > ownIndex && <KickButton roomSession={roomSession} member={member} />}
          </li>
        );
      })}
    </ul>
  );
}

export function ChatButtons({ roomSession, onSend }: { roomSession: RoomSession; onSend?(): void }): VNode {
  return (
    <fieldset class="chat-buttons" aria-label="Say">
      {CHAT_PHRASES.map((text, phraseIndex) => (
        <Button
          key={text}
          onPress={() => {
            void sendRoomRequest(roomSession, 'sendChatMessage', { phraseIndex });
            onSend?.();
          }}
        >
          {text}
        </Button>
      ))}
    </fieldset>
  );
}
