import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Options } from '../../../core/simulation/rules.ts';
import type { SetupPage } from '../../../engine/game-extensions.ts';
import { getPlayerCount } from '../../../engine/input/labels.ts';
import { HAS_BACKEND } from '../../../net/has-backend.ts';
import { Button } from '../../components/button.tsx';
import { formatScore } from '../../components/format-score.ts';
import { OptionPicker } from '../../components/option-picker.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { showToast } from '../../components/toast.tsx';
import { Toolbar } from '../../components/toolbar.tsx';
import { GAMEPAD_JOIN_EVENT } from '../../navigation/menu-gamepad.ts';
import { useInitialFocus } from '../../navigation/use-initial-focus.ts';
import { HAS_HOME_SCREEN } from '../../router.ts';
import { playReplay } from '../../session/playback.ts';
import type { Session } from '../../session/session.ts';
import {
  changeOption,
  isDailyRunPractice,
  isSelectedRunPractice,
  mergeSelectedOptions,
  showStartError,
  startDailyRun,
  startSelectedRun,
} from '../../session/start-run.ts';
import { QuickHelp } from '../help/quick-help.tsx';
import type { MenuProps } from '../menu-props.ts';
import { LastRunScoreTable } from '../scores/score-table.tsx';
import { SavedGameList } from './saved-game-list.tsx';
import { findSetupPage, LazySetupPage, SETUP_LABEL, SetupButton } from './setup-button.tsx';

/** With more options than this, the pickers are collapsed into a disclosure button. */
export const MAX_EXPANDED_OPTION_COUNT = 2;

/** Approximates the room server's check, without parsing the options of every mode. */
function supportsMultiplayer({ game: { rules }, options }: Session): boolean {
  return (
    !!rules.getOptionsForPlayerCount ||
    rules.modes.some(({ id }) => rules.getSeatCount({ ...options, mode: id, players: 2 } as Options) > 1)
  );
}

function LocalSetupPage({ session, setupPage }: { session: Session; setupPage: SetupPage }): VNode {
  return (
    <>
      <LazySetupPage
        setupPage={setupPage}
        options={session.selectedOptions.value}
        storage={session.storage}
        isReadOnly={false}
        onChange={(changes) => mergeSelectedOptions(session, changes)}
      />
      <div class="setup-start">
        <Button isPrimary onPress={() => startSelectedRun(session)}>
          Start
        </Button>
      </div>
    </>
  );
}

export function TitleScreen({ session, onOpenSubpage }: MenuProps): VNode {
  const { game, route, endedRun, storage, embeddedReplay } = session;
  const { metadata } = route;
  const { modes } = game.rules;
  const options = session.selectedOptions.value;
  const isPractice = isSelectedRunPractice(session);
  const lastStatus = endedRun && game.rules.getStatus(endedRun.state);
  const descriptors = (game.getOptionDescriptors?.(options, storage) ?? []).filter(({ values }) => values.length > 1);
  const pages = [...(game.pages ?? []), ...(game.creationKinds ?? [])].filter(
    ({ modes }) => !modes || modes.includes(options.mode),
  );
  const setupPage = findSetupPage(game, options.mode);
  const [isExpanded, setIsExpanded] = useState(false);
  const isCollapsible = descriptors.length > MAX_EXPANDED_OPTION_COUNT;

  useLayoutEffect(() => {
    const handleGamepadJoin = (event: Event): void => {
      const playerCount = (event as CustomEvent<number>).detail;
      const isPlayerCountSupported = descriptors
        .find(({ option }) => option === 'players')
        ?.values.some(({ value }) => value === playerCount);
      if (!isPlayerCountSupported || playerCount <= getPlayerCount(options)) return;
      event.preventDefault();
      changeOption(session, 'players', playerCount);
      showToast(`Player ${playerCount} has joined.`);
    };
    addEventListener(GAMEPAD_JOIN_EVENT, handleGamepadJoin);
    return () => removeEventListener(GAMEPAD_JOIN_EVENT, handleGamepadJoin);
  });

  return (
    <section class="title-screen" data-menu ref={useInitialFocus()}>
      <div class="title-menu">
        <h1>{metadata.name}</h1>
        <p class="tagline">{metadata.tagline}</p>
        <div class="stack">
          <Button isPrimary onPress={() => startSelectedRun(session)}>
            Start
          </Button>
          {embeddedReplay && <Button onPress={() => playReplay(session, embeddedReplay)}>Watch the replay</Button>}
          <SavedGameList session={session} />
        </div>
        {modes.length > 1 && (
          <Tabs
            label="Mode"
            tabs={modes}
            selectedId={options.mode}
            onSelect={(id) => changeOption(session, 'mode', id)}
          />
        )}
        {setupPage && (
          <SetupButton
            {...{ setupPage, options, onOpenSubpage }}
            label={SETUP_LABEL}
            renderPage={() => <LocalSetupPage session={session} setupPage={setupPage} />}
          />
        )}
        {descriptors.length > 0 && (
          <div class="option-pickers">
            {isCollapsible && (
              <button
                type="button"
                class="disclosure"
                aria-expanded={isExpanded}
                onClick={() => setIsExpanded(!isExpanded)}
              >
                {SETUP_LABEL}
              </button>
            )}
            {(isCollapsible && !isExpanded ? [] : descriptors).map((descriptor) => (
              <OptionPicker
                key={descriptor.option}
                descriptor={descriptor}
                selectedValue={options[descriptor.option as keyof Options]}
                onSelect={(value) => changeOption(session, descriptor.option, value)}
              />
            ))}
          </div>
        )}
        <div class="button-grid">
          <Button onPress={() => onOpenSubpage('help')}>How to play</Button>
          <Button onPress={() => onOpenSubpage('scores')}>Scores</Button>
          <Button onPress={() => startDailyRun(session).catch(showStartError)}>
            Daily run {isDailyRunPractice(session) && <small>practice</small>}
          </Button>
          <Button onPress={() => onOpenSubpage('settings')}>Settings</Button>
          {HAS_BACKEND && supportsMultiplayer(session) && (
            <Button onPress={() => onOpenSubpage('online')}>Play online</Button>
          )}
          {pages.map((page) => (
            <Button key={page.label} onPress={() => onOpenSubpage(page)}>
              {page.label}
            </Button>
          ))}
        </div>
        {game.creationKinds?.map((kind) => {
          // The set-up page can select one of the player's own creations too.
          const creationName = kind.getSharedCreation(options) && kind.getSharedCreation(session.options)?.name;
          return (
            creationName !== undefined && (
              <p key={kind.noun} class="secondary-text">
                Your link holds the {kind.noun} “<bdi>{creationName}</bdi>”. To keep it, open {kind.label}.
              </p>
            )
          );
        })}
        {isPractice && <p class="secondary-text">Practice: this run is not ranked.</p>}
        {endedRun && !!lastStatus?.score && (
          <p class="secondary-text">{`Last game: ${formatScore(lastStatus.score, metadata.id, endedRun.log.options.mode)}, ${metadata.levelName.toLowerCase()} ${lastStatus.level}`}</p>
        )}
        {endedRun && <LastRunScoreTable session={session} />}
        <QuickHelp session={session} />
      </div>
      {HAS_HOME_SCREEN && (
        <a class="back-link" href="#/">
          ← Arcade
        </a>
      )}
      <Toolbar />
    </section>
  );
}
