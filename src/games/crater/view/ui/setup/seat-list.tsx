import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SKILLS } from '../../../../../core/simulation/rules.ts';
import type { SetupPageProps } from '../../../../../engine/game-extensions.ts';
import { toCssColor } from '../../../../../engine/graphics/color.ts';
import { CHARACTER_IDS } from '../../../rules/ai/characters.ts';
import type { CraterOptions, Occupant } from '../../../rules/options.ts';
import { capitalizeWord, LOCAL_PLAYER_NAME, TEAM_LETTERS } from '../../labels.ts';
import { TANK_STYLES } from '../../palette.ts';
import { MAX_SEAT_NAME_LENGTH, readSeatNames, storeSeatName } from '../../seat-names.ts';
import { SKILL_LABELS } from '../../setup-summary.ts';
import { ChoiceGroup } from '../choice-group.tsx';
import {
  createSeat,
  getDefaultBot,
  getMaxSeatCount,
  getSeatChanges,
  getSeats,
  hasOpposingTeams,
  hasSelectableTeams,
  MIN_SEAT_COUNT,
  type Seat,
} from './seats.ts';
import { TankPortrait } from './tank-portrait.tsx';

type CharacterId = (typeof CHARACTER_IDS)[number];

const CHARACTER_DESCRIPTIONS: Record<CharacterId, string> = {
  dizzy: 'fires anything',
  dart: 'flat shots',
  banks: 'off the walls',
  tinker: 'learns fast',
  fox: 'full of tricks',
  mortar: 'high lobs',
  grudge: 'hits back',
};
const SKILL_BOT_CHOICES = SKILLS.map((skill): [Occupant, string] => [
  skill,
  `${capitalizeWord(SKILL_LABELS[skill])} bot`,
]);
const ALL_BOT_CHOICES: [Occupant, string][] = [
  ['bot', 'Any bot'],
  ...CHARACTER_IDS.map((id): [Occupant, string] => [id, `${capitalizeWord(id)}: ${CHARACTER_DESCRIPTIONS[id]}`]),
  ['mystery', 'Mystery bot'],
  ...SKILL_BOT_CHOICES,
];
const CONTROLLER_CHOICES = [
  { value: true, label: 'Person' },
  { value: false, label: 'Bot' },
];

interface SeatCardProps extends SetupPageProps<CraterOptions> {
  seats: Seat[];
  seatIndex: number;
  onRemove(): void;
}

function SeatName({ options, storage, playerNames, seats, seatIndex }: SeatCardProps): VNode {
  const { occupant } = seats[seatIndex];
  const { name: colorName } = TANK_STYLES[seatIndex];
  if (occupant !== 'human') return <b>{occupant in CHARACTER_DESCRIPTIONS ? capitalizeWord(occupant) : colorName}</b>;
  if (playerNames)
    return (
      <b>
        <bdi>{playerNames[seatIndex] || 'Open seat'}</bdi>
      </b>
    );
  const isSoleHuman = options.mode !== 'classic' && seats.filter((seat) => seat.occupant === 'human').length === 1;
  const name = readSeatNames(storage)[seatIndex] ?? '';
  return (
    <input
      aria-label="Name"
      defaultValue={name}
      placeholder={isSoleHuman ? LOCAL_PLAYER_NAME : colorName}
      maxLength={MAX_SEAT_NAME_LENGTH}
      autocomplete="off"
      onInput={({ currentTarget }) => storeSeatName(storage, seatIndex, currentTarget.value)}
    />
  );
}

function SeatCard(props: SeatCardProps): VNode {
  const { options, playerNames, seats, seatIndex, onChange, onRemove } = props;
  const seat = seats[seatIndex];
  const { name: colorName, color } = TANK_STYLES[seatIndex];
  const isHuman = seat.occupant === 'human';
  const getUpdatedSeats = (changes: Partial<Seat>): Seat[] => seats.with(seatIndex, { ...seat, ...changes });
  const updateSeat = (changes: Partial<Seat>): void => onChange(getSeatChanges(options, getUpdatedSeats(changes)));
  return (
    <fieldset class="seat-card" aria-label={colorName} style={{ '--choice-color': toCssColor(color) }}>
      <TankPortrait tankIndex={seatIndex} />
      {seats.length > MIN_SEAT_COUNT && !(playerNames && isHuman) && (
        <button type="button" class="remove-seat" aria-label={`Remove ${colorName}`} onClick={onRemove}>
          ×
        </button>
      )}
      <SeatName {...props} />
      {playerNames ? (
        isHuman && <small>Person</small>
      ) : (
        <ChoiceGroup
          label="Played by"
          isLabelHidden
          choices={CONTROLLER_CHOICES}
          selectedValue={isHuman}
          onSelect={(isHumanSelected) => updateSeat({ occupant: isHumanSelected ? 'human' : getDefaultBot(options) })}
        />
      )}
      {!isHuman && (
        <select
          aria-label="Kind of bot"
          value={seat.occupant}
          onChange={({ currentTarget }) => updateSeat({ occupant: currentTarget.value as Occupant })}
        >
          {(options.mode === 'classic' ? SKILL_BOT_CHOICES : ALL_BOT_CHOICES).map(([occupant, label]) => (
            <option key={occupant} value={occupant}>
              {label}
            </option>
          ))}
        </select>
      )}
      {options.mode === 'war' && options.goal === 'giant' && (
        <small class="seat-team">{seatIndex === 0 ? 'The giant' : 'Against the giant'}</small>
      )}
      {hasSelectableTeams(options) && (
        <div class="seat-team">
          <ChoiceGroup
            label="Team"
            choices={[...TEAM_LETTERS.slice(0, options.teams)].map((letter, teamIndex) => ({
              value: teamIndex,
              label: letter,
              isDisabled: !hasOpposingTeams(getUpdatedSeats({ teamIndex })),
            }))}
            selectedValue={seat.teamIndex}
            onSelect={(teamIndex) => updateSeat({ teamIndex })}
          />
        </div>
      )}
    </fieldset>
  );
}

export function SeatList(props: SetupPageProps<CraterOptions>): VNode {
  const { options, playerNames, isReadOnly, onChange } = props;
  const seats = getSeats(options);
  const listRef = useRef<HTMLDivElement>(null);
  const shouldRestoreFocusRef = useRef(false);
  const replaceSeats = (changedSeats: Seat[]): void => {
    shouldRestoreFocusRef.current = true;
    onChange(getSeatChanges(options, changedSeats));
  };
  // Adding or removing a seat can remove the focused button.
  useLayoutEffect(() => {
    if (shouldRestoreFocusRef.current && document.activeElement === document.body)
      listRef.current?.querySelector<HTMLElement>(':scope > button, :scope > :last-child button')?.focus();
  }, [seats.length]);
  return (
    <div class="seat-list" ref={listRef}>
      {seats.map((_, seatIndex) => (
        <SeatCard
          key={seatIndex}
          {...{ ...props, seats, seatIndex }}
          onRemove={() => replaceSeats(seats.toSpliced(seatIndex, 1))}
        />
      ))}
      {!isReadOnly && seats.length < getMaxSeatCount(options) && (
        <button type="button" class="add-seat" onClick={() => replaceSeats([...seats, createSeat(options, seats)])}>
          {playerNames ? 'Add a bot' : 'Add a tank'}
        </button>
      )}
    </div>
  );
}
