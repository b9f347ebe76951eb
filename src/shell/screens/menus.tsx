import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Lazy } from '../components/lazy.tsx';
import { useBackHandler } from '../navigation/use-back-handler.ts';
import { useEscapeKey } from '../navigation/use-escape-key.ts';
import { isBusy } from '../offline/activity.ts';
import { leaveRun, pauseRun, restartRun, resumeRun } from '../session/lifecycle.ts';
import type { Session } from '../session/session.ts';
import { GameOverScreen } from './game-over/game-over-screen.tsx';
import { loadReplayBar } from './loaders.ts';
import { getParentSubpage, type MenuProps, type Subpage } from './menu-props.ts';
import { PauseMenu } from './pause-menu.tsx';
import { GamePanel } from './play/game-panel.tsx';
import { SubpageDialog } from './subpage-dialog.tsx';
import { TitleScreen } from './title/title-screen.tsx';

interface MenusProps {
  session: Session;
  /** If set, replaces the title, pause and game-over screens. */
  renderCustomScreen?(props: MenuProps): VNode;
}

function isTypingRun({ game, phase, persistence, runner, panel }: Session): boolean {
  const hasPlayerInput = persistence && phase.peek() === 'playing' && !panel.peek();
  return Boolean(hasPlayerInput && game.usesTextInput?.(runner.run.log.options));
}

/** Renders the menu for the phase of `session`, or the subpage opened from it. */
export function Menus({ session, renderCustomScreen }: MenusProps): VNode | null {
  const phase = session.phase.value;
  // Separate states, so that a run started from a title subpage, such as an editor, returns to that subpage.
  const [titleSubpage, setTitleSubpage] = useState<Subpage | null>(session.route.leaderboardEntryId ? 'scores' : null);
  const [pauseSubpage, setPauseSubpage] = useState<Subpage | null>(null);
  const subpage = phase === 'title' ? titleSubpage : phase === 'paused' ? pauseSubpage : null;
  const setSubpage = phase === 'title' ? setTitleSubpage : setPauseSubpage;
  const closeSubpage = (): void => setSubpage(getParentSubpage(subpage));

  const isReplay = session.replay.value !== null;
  // An online match is left through its room. The game-over screen registers its own layer, which submits the name.
  const canLeaveRun = renderCustomScreen ? phase === 'over' : isReplay || phase === 'playing' || phase === 'paused';
  useBackHandler(() => setTitleSubpage(null), titleSubpage !== null);
  useBackHandler(closeSubpage, getParentSubpage(titleSubpage) !== null);
  useBackHandler(() => leaveRun(session), canLeaveRun);
  useBackHandler(() => pauseRun(session), phase === 'playing' && !isReplay);
  useBackHandler(() => setPauseSubpage(null), phase === 'paused' && pauseSubpage !== null);

  // The screens of the `over` phase handle Escape themselves.
  useEscapeKey(() => {
    const currentPhase = session.phase.peek();
    if (subpage) closeSubpage();
    else if (currentPhase === 'playing') pauseRun(session);
    else if (currentPhase === 'paused') resumeRun(session);
    else document.querySelector<HTMLElement>('.back-link')?.click();
  }, phase !== 'over');

  useLayoutEffect(() => {
    // Tab restarts a typing run, which is the convention in typing games.
    const restartOnTab = (event: KeyboardEvent): void => {
      if (event.key !== 'Tab' || !isTypingRun(session)) return;
      event.preventDefault();
      if (!event.repeat) restartRun(session);
    };
    addEventListener('keydown', restartOnTab);
    isBusy.value = phase !== 'title' || subpage !== null;
    return () => {
      removeEventListener('keydown', restartOnTab);
      isBusy.value = false;
    };
  }, [session, subpage, phase]);

  const menuProps: MenuProps = { session, onOpenSubpage: setSubpage };
  if (subpage) return <SubpageDialog {...menuProps} subpage={subpage} onBack={closeSubpage} />;
  if (renderCustomScreen && phase !== 'playing') return renderCustomScreen(menuProps);
  if (phase === 'title') return <TitleScreen {...menuProps} />;
  const replay = session.replay.value;
  if (replay)
    return <Lazy loadModule={loadReplayBar}>{({ ReplayBar }) => <ReplayBar session={session} replay={replay} />}</Lazy>;
  if (phase === 'paused') return <PauseMenu {...menuProps} />;
  if (phase === 'over') return <GameOverScreen session={session} />;
  return session.panel.value ? <GamePanel session={session} /> : null;
}
