// The shell's only dynamic imports: the screens that a local run does not need.
import { loadModule } from '../../engine/load-module.ts';

export type RoomScreens = typeof import('../rooms/room.tsx');

/** The constant condition excludes the home screen from single-file builds. */
export async function loadHomeScreen(): Promise<typeof import('./home/home-screen.tsx') | undefined> {
  return import.meta.env.MODE === 'single' ? undefined : loadModule(() => import('./home/home-screen.tsx'));
}

export function loadHelpPage(): Promise<typeof import('./help/help-page.tsx')> {
  return loadModule(() => import('./help/help-page.tsx'));
}

export function loadReplayBar(): Promise<typeof import('../replays/replay-bar.tsx')> {
  return loadModule(() => import('../replays/replay-bar.tsx'));
}

/** The settings page's importer, for a file that is dropped on another screen. */
export function loadFileImporter(): Promise<typeof import('../backup/import-file.ts')> {
  return loadModule(() => import('../backup/import-file.ts'));
}

export function loadSettingsPage(): Promise<typeof import('../settings/settings-page.tsx')> {
  return loadModule(() => import('../settings/settings-page.tsx'));
}

export function loadScoresPage(): Promise<typeof import('./scores/scores-page.tsx')> {
  return loadModule(() => import('./scores/scores-page.tsx'));
}

export function loadLibraryPage(): Promise<typeof import('../creations/library-page.tsx')> {
  return loadModule(() => import('../creations/library-page.tsx'));
}

/** Includes the socket.io client, which the constant condition excludes from single-file builds. */
export function loadRoomScreens(): Promise<RoomScreens> {
  return import.meta.env.MODE === 'single'
    ? Promise.reject(new Error('A single-file build has no rooms.'))
    : loadModule(() => import('../rooms/room.tsx'));
}
