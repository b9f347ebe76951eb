import type { VNode } from 'preact';
import type { CreationKind } from '../../engine/editor/creation-kind.ts';
import type { GamePage } from '../../engine/game-extensions.ts';
import type { Session } from '../session/session.ts';

/** A page that its opener renders. Back returns to the subpage `parent` or, if that is null, to the screen. */
export interface NestedPage {
  label: string;
  parent: Subpage | null;
  renderPage(): VNode;
}

/** A page opened from the title screen or the pause menu: one of the shell's, a game's custom page, or a library. */
export type Subpage = 'help' | 'scores' | 'settings' | 'online' | GamePage | CreationKind | NestedPage;

export function getParentSubpage(subpage: Subpage | null): Subpage | null {
  return subpage && typeof subpage === 'object' && 'parent' in subpage ? subpage.parent : null;
}

export interface MenuProps {
  session: Session;
  onOpenSubpage(subpage: Subpage): void;
}
