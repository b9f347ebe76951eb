import type { VNode } from 'preact';
import type { Options } from '../../../core/simulation/rules.ts';
import type { GameDefinition } from '../../../engine/game-definition.ts';
import type { SetupPage, SetupPageProps } from '../../../engine/game-extensions.ts';
import { loadModule } from '../../../engine/load-module.ts';
import { Button } from '../../components/button.tsx';
import { Lazy } from '../../components/lazy.tsx';
import type { MenuProps } from '../menu-props.ts';

export const SETUP_LABEL = 'Set up the game';

export function findSetupPage({ setupPage }: GameDefinition, modeId: string): SetupPage | undefined {
  return setupPage?.modes.includes(modeId) ? setupPage : undefined;
}

export function LazySetupPage({ setupPage, ...pageProps }: SetupPageProps & { setupPage: SetupPage }): VNode {
  return <Lazy loadModule={() => loadModule(setupPage.loadComponent)}>{(Page) => <Page {...pageProps} />}</Lazy>;
}

interface SetupButtonProps extends Pick<MenuProps, 'onOpenSubpage'> {
  label: string;
  setupPage: SetupPage;
  options: Options;
  renderPage(): VNode;
}

/** The button that opens `renderPage` as a subpage, and a summary of `options`. */
export function SetupButton({ label, setupPage, options, renderPage, onOpenSubpage }: SetupButtonProps): VNode {
  return (
    <div class="setup-button">
      <Button onPress={() => onOpenSubpage({ label, parent: null, renderPage })}>{label}</Button>
      <p class="secondary-text">{setupPage.describeSetup(options)}</p>
    </div>
  );
}
