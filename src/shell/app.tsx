import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Toast } from './components/toast.tsx';
import { currentHash, parseRendererKind, parseRoute } from './router.ts';
import { ErrorScreen } from './screens/error-screen.tsx';
import { GameScreen } from './screens/game-screen.tsx';
import { loadHomeScreen, loadRoomScreens, loadSettingsPage } from './screens/loaders.ts';
import { loadRoute } from './session/load-route.ts';
import { openStore } from './storage/open-store.ts';

const storeOpenPromise = openStore();

export function App(): VNode {
  return (
    <>
      <RouteOutlet key={currentHash.value} hash={currentHash.value} />
      <Toast />
    </>
  );
}

function RouteOutlet({ hash }: { hash: string }): VNode | null {
  const [screen, setScreen] = useState<VNode | null>(null);
  useLayoutEffect(() => {
    Promise.all([loadScreen(hash), storeOpenPromise]).then(
      ([loadedScreen]) => setScreen(loadedScreen),
      (error) => setScreen(<ErrorScreen error={error} />),
    );
  }, [hash]);
  return screen;
}

/** Resolves once all the code that a run of the route `hash` needs has loaded. */
async function loadScreen(hash: string): Promise<VNode | null> {
  const route = parseRoute(hash);
  document.title = route ? `${route.metadata.name} · Phosphor` : 'Phosphor';
  if (!route) {
    const homeModule = await loadHomeScreen();
    return homeModule ? (
      <homeModule.HomeScreen rendererKind={parseRendererKind(hash)} loadSettingsPage={loadSettingsPage} />
    ) : null;
  }
  const [loadedRoute, roomScreens] = await Promise.all([
    loadRoute(route),
    route.roomCode === undefined ? undefined : loadRoomScreens(),
  ]);
  return <GameScreen loadedRoute={loadedRoute} Room={roomScreens?.Room} />;
}
