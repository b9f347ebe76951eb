import './saved-game-list.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatTicks } from '../../../core/simulation/format-ticks.ts';
import { Button } from '../../components/button.tsx';
import { formatScore } from '../../components/format-score.ts';
import { showToast } from '../../components/toast.tsx';
import { continueSavedGame } from '../../session/continue-run.ts';
import type { Session } from '../../session/session.ts';
import { isDailyBoard } from '../../storage/daily-board.ts';
import { deleteSavedGame, getSavedGames } from '../../storage/saved-games.ts';
import type { SavedGame } from '../../storage/types.ts';
import { getBoardName } from '../scores/score-table.tsx';

/** Includes the row of the button that expands the list. */
const MAX_COLLAPSED_ROW_COUNT = 2;

function describeSave({ game: { rules }, route }: Session, save: SavedGame): string {
  const { name, levelName = route.metadata.levelName } = rules.modes.find(({ id }) => id === save.mode) ?? {};
  return [
    rules.modes.length > 1 && !isDailyBoard(save.board) && name,
    save.board !== 'ranked' && getBoardName(save.board),
    `${levelName} ${save.level}`,
    formatScore(save.score, route.metadata.id, save.mode),
    save.rulesVersion === rules.version ? formatTicks(save.ticks) : 'from its checkpoint',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The saved games of every mode: the newest of the selected mode, and then the others, newest first. */
export function SavedGameList({ session }: { session: Session }): VNode {
  const [isExpanded, setIsExpanded] = useState(false);
  const savesByTime = getSavedGames(session.route.metadata.id);
  const firstSave = savesByTime.find(({ mode }) => mode === session.selectedOptions.value.mode);
  const saves = firstSave ? [firstSave, ...savesByTime.filter((save) => save !== firstSave)] : savesByTime;
  const isCollapsible = saves.length > MAX_COLLAPSED_ROW_COUNT;
  return (
    <>
      {(isCollapsible && !isExpanded ? saves.slice(0, MAX_COLLAPSED_ROW_COUNT - 1) : saves).map((save) => (
        <SavedGameRow key={save.branchId} session={session} save={save} />
      ))}
      {isCollapsible && (
        <button type="button" class="disclosure" aria-expanded={isExpanded} onClick={() => setIsExpanded(!isExpanded)}>
          {`All ${saves.length} saved games`}
        </button>
      )}
    </>
  );
}

function SavedGameRow({ session, save }: { session: Session; save: SavedGame }): VNode {
  /** Undefined until the first press of the delete button. */
  const [isConfirming, setIsConfirming] = useState<boolean>();
  const rowRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isConfirming !== undefined) rowRef.current?.querySelector<HTMLElement>('button:last-child')?.focus();
  }, [isConfirming]);

  const description = describeSave(session, save);
  const loadingSave = session.loadingSave.value;
  const loadedPercent = loadingSave?.branchId === save.branchId ? Math.floor(loadingSave.fraction * 100) : 0;
  const deleteSave = async (): Promise<void> => {
    rowRef.current?.closest('.stack')?.querySelector<HTMLElement>('.primary')?.focus();
    if (!(await deleteSavedGame(save))) showToast('The saved game was not deleted: storage is blocked.');
  };
  return (
    <div class="saved-game" ref={rowRef}>
      {isConfirming ? (
        <>
          <Button key="confirm" onPress={deleteSave}>
            Delete for good <small>{description}</small>
          </Button>
          <Button key="keep" onPress={() => setIsConfirming(false)}>
            Keep
          </Button>
        </>
      ) : (
        <>
          <Button key="continue" onPress={() => continueSavedGame(session, save)}>
            {loadedPercent > 0 ? `Loading ${loadedPercent}%` : 'Continue'} <small>{description}</small>
          </Button>
          <button
            key="delete"
            type="button"
            aria-label="Delete this saved game"
            title="Delete"
            onClick={() => setIsConfirming(true)}
          >
            ×
          </button>
        </>
      )}
    </div>
  );
}
