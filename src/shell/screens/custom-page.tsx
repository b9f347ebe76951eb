import type { VNode } from 'preact';
import type { GamePage } from '../../engine/game-extensions.ts';
import { loadAllRules } from '../../engine/load-assets.ts';
import { loadModule } from '../../engine/load-module.ts';
import { Lazy } from '../components/lazy.tsx';
import type { Session } from '../session/session.ts';
import { startRunWithOptions } from '../session/start-run.ts';

export function CustomPage({ session, page }: { session: Session; page: GamePage }): VNode {
  return (
    <Lazy loadModule={() => Promise.all([loadModule(page.loadComponent), loadAllRules(session.game)])}>
      {([Page]) => (
        <Page
          options={session.selectedOptions.value}
          storage={session.storage}
          startRun={(options, isRanked = false) => startRunWithOptions(session, options, isRanked)}
        />
      )}
    </Lazy>
  );
}
