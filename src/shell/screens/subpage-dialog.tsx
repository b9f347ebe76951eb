import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { loadAllRules } from '../../engine/load-assets.ts';
import { loadModule } from '../../engine/load-module.ts';
import { Dialog } from '../components/dialog.tsx';
import { Lazy } from '../components/lazy.tsx';
import { CustomPage } from './custom-page.tsx';
import { loadHelpPage, loadLibraryPage, loadRoomScreens, loadScoresPage, loadSettingsPage } from './loaders.ts';
import type { MenuProps, Subpage } from './menu-props.ts';

const SUBPAGE_TITLES = { help: 'How to play', scores: 'Scores', settings: 'Settings', online: 'Play online' };

interface SubpageDialogProps extends MenuProps {
  subpage: Subpage;
  onBack(): void;
}

export function SubpageDialog({ session, subpage, onOpenSubpage, onBack }: SubpageDialogProps): VNode {
  const isGamePage = typeof subpage === 'object';
  // Stops the title demo, because a game's page may run its own renderer.
  useLayoutEffect(() => {
    if (!isGamePage) return;
    session.loop.stopRunner();
    return () => void (session.phase.peek() === 'title' && session.loop.startRunner(session.runner));
  }, [session, isGamePage]);

  const title = typeof subpage === 'string' ? SUBPAGE_TITLES[subpage] : subpage.label;
  return (
    <Dialog key={title} title={title} onBack={onBack}>
      {renderSubpage({ session, onOpenSubpage }, subpage)}
    </Dialog>
  );
}

function renderSubpage({ session, onOpenSubpage }: MenuProps, subpage: Subpage): VNode {
  switch (subpage) {
    case 'help':
      return <Lazy loadModule={loadHelpPage}>{({ HelpPage }) => <HelpPage session={session} />}</Lazy>;
    case 'scores':
      return (
        <Lazy loadModule={() => Promise.all([loadScoresPage(), loadAllRules(session.game)])}>
          {([{ ScoresPage }]) => <ScoresPage session={session} />}
        </Lazy>
      );
    case 'settings':
      return <Lazy loadModule={loadSettingsPage}>{({ SettingsPage }) => <SettingsPage session={session} />}</Lazy>;
    case 'online':
      return <Lazy loadModule={loadRoomScreens}>{({ RoomList }) => <RoomList session={session} />}</Lazy>;
  }
  if ('renderPage' in subpage) return subpage.renderPage();
  if ('loadComponent' in subpage) return <CustomPage session={session} page={subpage} />;
  return (
    <Lazy
      loadModule={() => Promise.all([loadLibraryPage(), loadModule(subpage.loadEditor), loadAllRules(session.game)])}
    >
      {([{ LibraryPage }, editor]) => (
        <LibraryPage session={session} kind={subpage} editor={editor} onOpenSubpage={onOpenSubpage} />
      )}
    </Lazy>
  );
}
