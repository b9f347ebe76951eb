import './home-screen.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isRunOver } from '../../../core/simulation/run.ts';
import { createDemoRunner } from '../../../engine/demo.ts';
import type { GameDefinition } from '../../../engine/game-definition.ts';
import { createGameLoop } from '../../../engine/game-loop.ts';
import { preferences } from '../../../engine/preferences.ts';
import { loadRenderer, type RendererFactory } from '../../../engine/render/load-renderer.ts';
import type { RendererKind } from '../../../engine/render/renderer.ts';
import { loadGameEntry } from '../../../games/load-game.ts';
import type { GameMetadata } from '../../../games/registry.ts';
import { HAS_BACKEND } from '../../../net/has-backend.ts';
import { Dialog } from '../../components/dialog.tsx';
import { formatScore } from '../../components/format-score.ts';
import { Icon } from '../../components/icon.tsx';
import { Lazy } from '../../components/lazy.tsx';
import { Toolbar } from '../../components/toolbar.tsx';
import { flushOutbox } from '../../leaderboards/outbox.ts';
import { useBackHandler } from '../../navigation/use-back-handler.ts';
import { useEscapeKey } from '../../navigation/use-escape-key.ts';
import { useInitialFocus } from '../../navigation/use-initial-focus.ts';
import { AVAILABLE_GAMES } from '../../router.ts';
import { getScores, getTopTenScores } from '../../storage/scores.ts';

interface HomeScreenProps {
  /** Forces the renderer of the demos. */
  rendererKind?: RendererKind;
  /** A prop, because importing `loadSettingsPage` from the module that loads this screen would be a cycle. */
  loadSettingsPage(): Promise<{ SettingsPage(props: object): VNode }>;
}

export function HomeScreen({ rendererKind, loadSettingsPage }: HomeScreenProps): VNode {
  const [isSettingsOpen, setIsSettingsOpen] = useState(false);
  useEffect(() => {
    if (HAS_BACKEND) void flushOutbox();
  }, []);
  return isSettingsOpen ? (
    <HomeSettings loadSettingsPage={loadSettingsPage} onClose={() => setIsSettingsOpen(false)} />
  ) : (
    <GameList rendererKind={rendererKind} onOpenSettings={() => setIsSettingsOpen(true)} />
  );
}

function HomeSettings({ loadSettingsPage, onClose }: HomeScreenProps & { onClose(): void }): VNode {
  useEscapeKey(onClose);
  useBackHandler(onClose);
  return (
    <main>
      <Dialog title="Settings" onBack={onClose}>
        <Lazy loadModule={loadSettingsPage}>{({ SettingsPage }) => <SettingsPage />}</Lazy>
      </Dialog>
    </main>
  );
}

function GameList({ rendererKind, onOpenSettings }: { rendererKind?: RendererKind; onOpenSettings(): void }): VNode {
  const [createRenderer, setCreateRenderer] = useState<RendererFactory | null>(null);
  useEffect(() => {
    void loadRenderer(rendererKind, true)
      .catch(() => loadRenderer('2d'))
      .then((factory) => setCreateRenderer(() => factory));
  }, [rendererKind]);
  return (
    <main class="home" data-menu ref={useInitialFocus()}>
      <header>
        <h1>Phosphor</h1>
        <p class="tagline">Pick a cabinet. All are on free play.</p>
      </header>
      <nav class="cabinets" aria-label="Games">
        {AVAILABLE_GAMES.map((metadata) => (
          <Cabinet key={metadata.id} metadata={metadata} createRenderer={createRenderer} />
        ))}
      </nav>
      <Toolbar>
        <button type="button" class="icon-button" title="Settings" onClick={onOpenSettings}>
          <Icon name="settings" />
          <span class="visually-hidden">Settings</span>
        </button>
      </Toolbar>
    </main>
  );
}

interface CabinetProps {
  metadata: GameMetadata;
  /** Null until the renderer has loaded. */
  createRenderer: RendererFactory | null;
}

/** Loads the game when the cabinet first enters the viewport, and runs the demo only while the cabinet is visible. */
function Cabinet({ metadata, createRenderer }: CabinetProps): VNode {
  const screenRef = useRef<HTMLDivElement>(null);
  const [isVisible, setIsVisible] = useState(false);
  const [game, setGame] = useState<GameDefinition | null>(null);
  const isMotionReduced = preferences.value.reducedMotion;

  useEffect(() => {
    const observer = new IntersectionObserver((intersections) =>
      setIsVisible(intersections[intersections.length - 1].isIntersecting),
    );
    observer.observe(screenRef.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    // If `loadGameEntry` rejects, no demo is rendered; opening the game reports the error.
    if (isVisible) loadGameEntry(metadata.id).then(setGame, () => {});
    if (!isVisible || !game || !createRenderer) return;
    const surfaceElement = screenRef.current as HTMLElement;
    const gameLoop = createGameLoop({
      surface: surfaceElement,
      safeAreaElement: surfaceElement,
      game,
      createRenderer,
      isDebug: false,
      onFrame: ({ run }) => isRunOver(run) && gameLoop.startRunner(createDemoRunner(metadata.id, game)),
    });
    gameLoop.startRunner(createDemoRunner(metadata.id, game));
    if (isMotionReduced) {
      gameLoop.stopRunner();
      gameLoop.redrawFrame();
    }
    return gameLoop.dispose;
  }, [metadata, game, isVisible, isMotionReduced, createRenderer]);

  const bestScore =
    game && getTopTenScores(getScores(metadata.id), { mode: game.rules.modes[0].id, board: 'ranked' })[0];
  return (
    <a class="cabinet" href={`#/${metadata.id}`} style={{ '--accent': metadata.accent }}>
      <h2>{metadata.name}</h2>
      <div class="surface screen" ref={screenRef} aria-hidden="true" />
      <svg class="control-panel" viewBox="0 0 200 40" aria-hidden="true">
        <path class="control-surface" d="M12 8h176l11 24v7H1v-7z" />
        <path d="M1 32h198M58 23V9M124 20a8 3.500 0 1 0 0 .1M150 20a8 3.500 0 1 0 0 .1M68 23a10 3.500 0 1 0 0 .1" />
        <circle cx="58" cy="6" r="5" />
      </svg>
      <div class="cabinet-base">
        <p>{metadata.tagline}</p>
        <b>{bestScore ? `Best ${formatScore(bestScore.score, metadata.id, bestScore.mode)}` : 'Play'}</b>
      </div>
    </a>
  );
}
