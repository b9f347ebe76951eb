// The mode and options of the next match, which only the host can edit.

import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Options } from '../../core/simulation/rules.ts';
import type { OptionDescriptor } from '../../engine/game-definition.ts';
import type { SetupPage } from '../../engine/game-extensions.ts';
import type { OptionValue } from '../../engine/view-context.ts';
import type { RoomView, TurnTimeLimit } from '../../net/room/protocol.ts';
import type { RequestBody } from '../../net/room/request-schemas.ts';
import {
  getOnlineModes,
  getSeatCapacity,
  type MatchSetup,
  MIN_SEAT_COUNT,
  resolveMatchOptions,
} from '../../net/room/seating.ts';
import { OptionPicker } from '../components/option-picker.tsx';
import { Tabs } from '../components/tabs.tsx';
import type { MenuProps } from '../screens/menu-props.ts';
import { findSetupPage, LazySetupPage, SETUP_LABEL, SetupButton } from '../screens/title/setup-button.tsx';
import { MAX_EXPANDED_OPTION_COUNT } from '../screens/title/title-screen.tsx';
import type { Session } from '../session/session.ts';
import { isHost } from './components.tsx';
import { type RoomSession, sendRoomRequest } from './room-session.ts';

const TURN_TIME_LIMIT_OPTION: OptionDescriptor = {
  option: 'turnTimeLimit',
  label: 'Time for a turn',
  values: [
    { value: 'standard', label: 'A minute' },
    { value: 'correspondence', label: 'Three days' },
    { value: 'blitz', label: '20 seconds' },
  ],
};

/** Returns the game's option descriptors, without the values that `playerCount` would override. */
function getSetupOptions(
  { game, storage }: Session,
  setup: MatchSetup,
  playerCount: number,
): (OptionDescriptor & { selectedValue: unknown })[] {
  const resolveOverrides = (overrides: object): Record<string, unknown> => ({
    ...resolveMatchOptions(game.rules, { ...setup, ...overrides }, playerCount),
  });
  const options = resolveMatchOptions(game.rules, setup, playerCount);
  return (game.getOptionDescriptors?.(options, storage) ?? []).flatMap((descriptor) => {
    const { option } = descriptor;
    const selectedValue = (options as unknown as Record<string, OptionValue>)[option];
    const values = descriptor.values.filter(({ value }) => resolveOverrides({ [option]: value })[option] === value);
    // The host may have unlocked more levels than this player.
    if (!values.some(({ value }) => value === selectedValue))
      values.push({ value: selectedValue, label: String(selectedValue) });
    return values.length > 1 ? [{ ...descriptor, values, selectedValue }] : [];
  });
}

/** Returns the names by seat, with an empty string for each seat that must still be filled. */
function getPlayerNames({ members }: RoomView): string[] {
  const names = members.filter(({ isSeated }) => isSeated).map(({ name }) => name);
  return Array.from({ length: Math.max(MIN_SEAT_COUNT, names.length) }, (_, seatIndex) => names[seatIndex] ?? '');
}

function RoomSetupPage({ roomSession, setupPage }: { roomSession: RoomSession; setupPage: SetupPage }): VNode | null {
  const { game, storage } = roomSession.session;
  const room = useComputed(() => ({ revision: roomSession.revision.value, view: roomSession.client?.room })).value.view;
  // Optimistic update: overrides `room.setup` until the server responds, so that consecutive changes accumulate.
  const [pendingSetup, setPendingSetup] = useState<MatchSetup | null>(null);
  if (!room) return null;
  const setup = pendingSetup ?? room.setup;
  const playerNames = getPlayerNames(room);
  const sendChanges = async (changes: Partial<Options>): Promise<void> => {
    // The JSON round trip drops the options that `changes` resets.
    const changedSetup = JSON.parse(JSON.stringify({ ...setup, ...changes }));
    setPendingSetup(changedSetup);
    await sendRoomRequest(roomSession, 'updateSettings', { setup: changedSetup });
    setPendingSetup((latestSetup) => (latestSetup === changedSetup ? null : latestSetup));
  };
  return (
    <LazySetupPage
      {...{ setupPage, storage, playerNames }}
      options={resolveMatchOptions(game.rules, setup, Math.min(playerNames.length, getSeatCapacity(game.rules, setup)))}
      isReadOnly={!isHost(roomSession)}
      onChange={sendChanges}
    />
  );
}

interface MatchSetupFormProps extends Pick<MenuProps, 'onOpenSubpage'> {
  roomSession: RoomSession;
  room: RoomView;
}

export function MatchSetupForm({ roomSession, room, onOpenSubpage }: MatchSetupFormProps): VNode {
  const { session } = roomSession;
  const { rules } = session.game;
  const { setup } = room;
  const [isExpanded, setIsExpanded] = useState(false);
  const playerCount = getPlayerNames(room).length;
  const descriptors = getSetupOptions(session, setup, playerCount);
  const setupPage = findSetupPage(session.game, setup.mode);
  const isCollapsible = descriptors.length > MAX_EXPANDED_OPTION_COUNT;
  const canEdit = isHost(roomSession);
  const setupLabel = canEdit ? SETUP_LABEL : 'See the setup';
  const updateSettings = (body: RequestBody<'updateSettings'>): unknown =>
    sendRoomRequest(roomSession, 'updateSettings', body);
  return (
    <>
      <Tabs
        label="Mode"
        tabs={getOnlineModes(rules)}
        selectedId={setup.mode}
        isDisabled={!canEdit}
        onSelect={(mode) => updateSettings({ setup: { mode } })}
      />
      {setupPage && (
        <SetupButton
          {...{ setupPage, onOpenSubpage }}
          label={setupLabel}
          options={resolveMatchOptions(rules, setup, playerCount)}
          renderPage={() => <RoomSetupPage roomSession={roomSession} setupPage={setupPage} />}
        />
      )}
      <div class="option-pickers">
        {rules.getActiveSeats && (
          <fieldset disabled={!canEdit}>
            <OptionPicker
              descriptor={TURN_TIME_LIMIT_OPTION}
              selectedValue={room.turnTimeLimit}
              onSelect={(turnTimeLimit) => updateSettings({ turnTimeLimit: turnTimeLimit as TurnTimeLimit })}
            />
          </fieldset>
        )}
        {isCollapsible && (
          <button type="button" aria-expanded={isExpanded} onClick={() => setIsExpanded(!isExpanded)}>
            {setupLabel}
          </button>
        )}
        <fieldset disabled={!canEdit}>
          {(isCollapsible && !isExpanded ? [] : descriptors).map((descriptor) => (
            <OptionPicker
              key={descriptor.option}
              descriptor={descriptor}
              selectedValue={descriptor.selectedValue}
              onSelect={(value) => updateSettings({ setup: { ...setup, [descriptor.option]: value } })}
            />
          ))}
        </fieldset>
      </div>
    </>
  );
}
