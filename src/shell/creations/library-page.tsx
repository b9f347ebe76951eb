import './library.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../components/button.tsx';
import type { Subpage } from '../screens/menu-props.ts';
import { showStartError, startRunWithOptions } from '../session/start-run.ts';
import type { Creation } from '../storage/types.ts';
import { CardPreview, CreationCard } from './creation-card.tsx';
import { createEditorSubpage } from './editor-page.tsx';
import { type ImportOutcome, importAllSources } from './import-creations.ts';
import { ImportForm } from './import-form.tsx';
import { addCreation, createCopyFinder, type Library, listCreations } from './library.ts';
import { useFileDrop } from './use-file-drop.ts';

const CARDS_PER_PAGE = 24;

interface LibraryPageProps extends Library {
  onOpenSubpage(subpage: Subpage): void;
}

/**
 * Returns `creations` with the id under which each branch first appeared. Otherwise, deleting the newer of two diverged
 * copies would transfer its id, and therefore its card, to the older one.
 */
function useStableIds(creations: Creation[]): Creation[] {
  const [idsByBranch] = useState(() => new Map<string, string>());
  const usedIds = new Set(creations.map(({ branchId }) => idsByBranch.get(branchId)));
  return creations.map((creation) => {
    const { id, branchId } = creation;
    const stableId = idsByBranch.get(branchId) ?? (usedIds.has(id) ? `${id}~${branchId}` : id);
    idsByBranch.set(branchId, stableId);
    return { ...creation, id: stableId };
  });
}

/** Returns `creations` sorted by the `updatedAt` with which each first appeared, so that no card moves on a rename. */
function useStableOrder(creations: Creation[]): Creation[] {
  const [sortKeys] = useState(() => new Map<string, number>());
  for (const { id, updatedAt } of creations) if (!sortKeys.has(id)) sortKeys.set(id, updatedAt);
  const indicesById = new Map([...sortKeys.keys()].map((id, i) => [id, i]));
  const compareByKey = (keys: Map<string, number>, a: Creation, b: Creation): number =>
    (keys.get(a.id) as number) - (keys.get(b.id) as number);
  return creations.toSorted((a, b) => compareByKey(sortKeys, b, a) || compareByKey(indicesById, a, b));
}

export function LibraryPage({ onOpenSubpage, ...library }: LibraryPageProps): VNode {
  const { session, kind, editor } = library;
  const [deletedCreations, setDeletedCreations] = useState<Record<string, Creation>>({});
  const [isImportOpen, setIsImportOpen] = useState(false);
  const [importOutcome, setImportOutcome] = useState<ImportOutcome>();
  const [visibleCount, setVisibleCount] = useState(CARDS_PER_PAGE);
  const storedCreations = useStableIds(listCreations(library));
  const storedIds = new Set(storedCreations.map(({ id }) => id));
  const creations = useStableOrder([
    ...storedCreations,
    ...Object.values(deletedCreations).filter(({ id }) => !storedIds.has(id)),
  ]);
  const sharedCreation = useMemo(() => {
    const creation = kind.getSharedCreation(session.options);
    return creation && !createCopyFinder(library)(creation.content) ? creation : undefined;
  }, [storedIds.size]);

  const openCreation = (creation: Creation): void => onOpenSubpage(createEditorSubpage(library, creation));
  const importSources = async (sources: (File | string)[]): Promise<void> => {
    const outcome = await importAllSources(library, sources);
    setImportOutcome(outcome);
    if (outcome.creationToOpen) openCreation(outcome.creationToOpen);
  };
  useFileDrop(importSources);

  const importedRun = importOutcome?.run;
  return (
    <div class="library-page">
      <div class="row">
        <Button isPrimary onPress={() => openCreation(addCreation(library, editor.defaultCreation).creation)}>
          {`New ${kind.noun}`}
        </Button>
        <button type="button" aria-expanded={isImportOpen} onClick={() => setIsImportOpen(!isImportOpen)}>
          Import
        </button>
      </div>
      {isImportOpen && <ImportForm hint={editor.importHint} onImport={importSources} />}
      <p role="status">{importOutcome?.message}</p>
      {importedRun && (
        <Button onPress={() => startRunWithOptions(session, importedRun.options, false).catch(showStartError)}>
          {importedRun.label}
        </Button>
      )}
      <ul class="creation-grid">
        {sharedCreation && (
          <li class="creation-card shared">
            <CardPreview
              library={library}
              creation={sharedCreation}
              verb="Add and edit"
              footnote="From your link"
              onPress={() => openCreation(addCreation(library, sharedCreation).creation)}
            />
            <button
              type="button"
              class="keep-button"
              onClick={() => addCreation(library, sharedCreation)}
            >{`Keep this ${kind.noun}`}</button>
          </li>
        )}
        {creations.slice(0, visibleCount).map((creation) => (
          <CreationCard
            key={creation.id}
            library={library}
            creation={creation}
            isDeleted={!storedIds.has(creation.id)}
            onDeleted={() => setDeletedCreations({ ...deletedCreations, [creation.id]: creation })}
            onOpen={() => openCreation(creation)}
          />
        ))}
      </ul>
      {creations.length > visibleCount && (
        <Button onPress={() => setVisibleCount(visibleCount + CARDS_PER_PAGE)}>
          {`Show more (${creations.length - visibleCount})`}
        </Button>
      )}
      {creations.length === 0 && !sharedCreation && !isImportOpen && (
        <div class="empty-library">
          <span class="thumbnail" aria-hidden="true">
            <editor.Thumbnail content={editor.defaultCreation.content} />
          </span>
          <p>{editor.introduction}</p>
        </div>
      )}
    </div>
  );
}
