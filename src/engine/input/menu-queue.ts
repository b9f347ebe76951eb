import { type ComponentChild, Fragment, h } from 'preact';
import type { ViewContext } from '../view-context.ts';

/** A DOM menu over the running game, such as a shop. */
export interface Menu<Choice> {
  /** Identifies the menu, for example by the seat that is shopping. A change discards the queued choices. */
  id: string | number;
  /** `renderMenu` is called again only when this or `id` changes. */
  revision?: string | number;
  /** The menu's event handlers call `submitChoice`. */
  renderMenu(submitChoice: (choice: Choice) => void): ComponentChild;
}

/** Delivers menu choices to `View.readInput` one per tick, so that they are logged and replayed like any input. */
export interface MenuQueue<Choice> {
  /** Opens, updates or, for `null`, closes the menu. Safe to call on every tick or frame. */
  syncMenu(menu: Menu<Choice> | null): void;
  /** Removes and returns the oldest choice. Online, the choice stays queued while the match would discard it. */
  takeChoice(): Choice | undefined;
  readonly isOpen: boolean;
}

export function createMenuQueue<Choice>(context: Pick<ViewContext, 'showPanel' | 'multiplayer'>): MenuQueue<Choice> {
  let openMenu: Menu<Choice> | null = null;
  let choices: Choice[] = [];
  return {
    syncMenu(menu) {
      const isSameMenu = menu?.id === openMenu?.id;
      if (isSameMenu && menu?.revision === openMenu?.revision) return;
      // Handlers of the previous menu still reference the previous array, so a late click cannot reach this menu.
      const menuChoices = isSameMenu ? choices : [];
      choices = menuChoices;
      openMenu = menu;
      // The key gives each menu its own elements, so that the shell can distinguish a double press from a new one.
      context.showPanel(
        menu &&
          h(
            Fragment,
            { key: menu.id },
            menu.renderMenu((choice) => void menuChoices.push(choice)),
          ),
      );
    },
    takeChoice: () => (context.multiplayer?.isInputAccepted?.() === false ? undefined : choices.shift()),
    get isOpen() {
      return openMenu !== null;
    },
  };
}
