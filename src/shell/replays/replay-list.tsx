import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ValidationError } from '../../core/errors.ts';
import { formatTicks } from '../../core/simulation/format-ticks.ts';
import { ImportButton } from '../backup/backup-panel.tsx';
import { Button } from '../components/button.tsx';
import { formatScore } from '../components/format-score.ts';
import { showErrorToast } from '../components/toast.tsx';
import { getBoardName } from '../screens/scores/score-table.tsx';
import { playReplay } from '../session/playback.ts';
import type { Session } from '../session/session.ts';
import {
  loadStoredReplay,
  type ReplayMetadata,
  type StoredReplay,
  setReplayPinned,
} from '../storage/replay-library.ts';
import { getScores } from '../storage/scores.ts';
import { exportReplay } from './export-replay.ts';
import { createSandboxDocument } from './sandbox.ts';

/**
 * Plays a replay in the page if it has the current rules version, and otherwise in a sandboxed iframe with its stored
 * build.
 */
export function useReplayOpener(session: Session): {
  openReplay(replayPromise: Promise<StoredReplay>): void;
  storedBuildFrame: VNode | null;
} {
  const [frameHtml, setFrameHtml] = useState<string | null>(null);
  // A replay that finishes loading after unmount must not interrupt the current screen.
  const isUnmountedRef = useRef(false);
  useEffect(
    () => () => {
      isUnmountedRef.current = true;
    },
    [],
  );
  const showReplay = ({ replay, page: buildHtml }: StoredReplay): void => {
    if (replay.log.rulesVersion === session.game.rules.version) {
      if (!isUnmountedRef.current) playReplay(session, replay);
    } else if (buildHtml) {
      setFrameHtml(createSandboxDocument(buildHtml, replay));
    } else {
      throw new ValidationError(
        `Version ${replay.log.rulesVersion} of the rules made it, and that build was not stored.`,
      );
    }
  };
  return {
    openReplay: (replayPromise) =>
      replayPromise.then(showReplay).catch((error) => showErrorToast(error, 'The replay did not open.')),
    storedBuildFrame:
      frameHtml === null ? null : (
        <iframe
          class="stored-build-frame"
          title="Replay, under the rules that made it"
          sandbox="allow-scripts"
          srcdoc={frameHtml}
        />
      ),
  };
}

/** Returns the local player's stored score. In a competitive match, `score` is the maximum over all seats. */
function getOwnScore({ id, game: gameId, score }: ReplayMetadata): number {
  return getScores(gameId).find((storedScore) => storedScore.id === id)?.score ?? score;
}

export function ReplayList({
  replays,
  onOpen,
}: {
  replays: ReplayMetadata[];
  onOpen(metadata: ReplayMetadata): void;
}): VNode {
  const exportStoredReplay = (metadata: ReplayMetadata): Promise<void> =>
    loadStoredReplay(metadata).then(
      ({ replay, page: buildHtml }) => exportReplay(replay, buildHtml),
      (error) => showErrorToast(error, 'Nothing was exported.'),
    );
  const togglePin = ({ id, pinned: isPinned }: ReplayMetadata): Promise<void> =>
    setReplayPinned(id, !isPinned).catch((error) => showErrorToast(error, 'Nothing was pinned.'));
  return (
    <>
      <h3>Replays</h3>
      <p class="secondary-text">The top ten’s and your latest runs are kept. Pin any other to keep it.</p>
      <ul class="replays">
        {replays.map((metadata) => (
          <li key={metadata.id}>
            <p>
              <b>{formatScore(getOwnScore(metadata), metadata.game, metadata.mode)}</b>
              <small>
                {[
                  metadata.mode.replace(/^./, (letter) => letter.toUpperCase()),
                  metadata.board !== 'ranked' && getBoardName(metadata.board),
                  metadata.assisted && 'assisted',
                  formatTicks(metadata.ticks),
                  new Date(metadata.at).toLocaleDateString(),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </p>
            <Button onPress={() => onOpen(metadata)}>Watch</Button>
            <button type="button" aria-pressed={metadata.pinned} onClick={() => togglePin(metadata)}>
              {metadata.pinned ? 'Pinned' : 'Pin'}
            </button>
            <Button onPress={() => exportStoredReplay(metadata)}>Export</Button>
          </li>
        ))}
      </ul>
      <ImportButton label="Import a replay" />
    </>
  );
}
