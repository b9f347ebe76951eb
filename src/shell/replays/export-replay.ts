import type { Replay } from '../../core/replay/replay.ts';
import { writeReplayFile } from '../../core/replay/replay-file.ts';
import { showToast } from '../components/toast.tsx';
import { downloadTextFile } from '../sharing/download.ts';
import { fetchSingleFileBuild } from './recording.ts';
import { wrapSandboxedBuild } from './sandbox.ts';

/** Downloads `replay` with `buildHtml`. Any build but the running one is wrapped in a sandboxed frame. */
export async function exportReplay(replay: Replay, buildHtml: string | undefined): Promise<void> {
  if (!buildHtml) return showToast('Nothing was exported. The build that made this replay could not be fetched.');
  const isRunningBuild = buildHtml === (await fetchSingleFileBuild(replay.log.game));
  const html = writeReplayFile(isRunningBuild ? buildHtml : wrapSandboxedBuild(buildHtml, replay), replay);
  downloadTextFile(`${replay.log.game}-${replay.result.score}.html`, html);
}
