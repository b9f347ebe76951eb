import { showToast } from '../components/toast.tsx';
import { loadFileImporter } from '../screens/loaders.ts';

/**
 * Imports a replay or an export that is dropped on any screen, unless a game's page has called `preventDefault()` on
 * the drop.
 */
export function installFileDropHandler(): void {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.defaultPrevented || files.length === 0) return;
    event.preventDefault();
    const importer = await loadFileImporter().catch(() => undefined);
    if (!importer) return showToast('Nothing was imported: the importer did not load. Check the connection.');
    for (const file of files) await importer.importFile(file);
  });
}
