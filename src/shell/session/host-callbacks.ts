import type { Run } from '../../core/simulation/run.ts';
import { getMixer } from '../../engine/audio/audio-output.ts';
import type { HostCallbacks } from '../../engine/create-view-context.ts';
import { showToast } from '../components/toast.tsx';
import { ACHIEVEMENT_PREFIX } from '../storage/game-storage.ts';
import type { Session } from './session.ts';

/** Implements the services that a game's view requests from the page: audio, hints, achievements and panels. */
export function createHostCallbacks(session: Session, run: Run, pauseRun: (session: Session) => void): HostCallbacks {
  const { storage, game } = session;
  const isRunDisplayed = (): boolean => !session.isClosed && session.runner.run === run;
  const playerCallbacks: HostCallbacks['player'] = {
    storage,
    showHint: session.hints.addHint,
    unlockAchievement(id) {
      const achievement = game.achievements?.find((candidate) => candidate.id === id);
      if (!achievement || storage.getRecord(ACHIEVEMENT_PREFIX + id)) return;
      storage.updateRecord(ACHIEVEMENT_PREFIX + id, 1);
      showToast(`★ Achievement: ${achievement.name}`);
    },
    showPanel(menu) {
      session.panel.value = menu;
    },
  };
  return {
    isDebug: session.route.isDebug,
    getMixer: () => (session.phase.value === 'playing' ? getMixer() : null),
    announceText(text) {
      // A live region is announced only when its text changes, so a repeated `text` gets a trailing no-break space.
      session.announcement.value = text === session.announcement.peek() ? `${text}\u00a0` : text;
    },
    onLoad() {
      // A paused run gets no further frame from the loop.
      if (isRunDisplayed()) session.loop.redrawFrame();
    },
    onLoadError() {
      if (!isRunDisplayed()) return;
      pauseRun(session);
      showToast('The next part of the game did not load. Check the connection, then resume.');
    },
    player: session.persistence ? playerCallbacks : undefined,
  };
}
