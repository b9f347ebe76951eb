import './replay-bar.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import type { Replay } from '../../core/replay/replay.ts';
import { createTimeline, indexTimeline, seekTimeline, type Timeline } from '../../core/replay/timeline.ts';
import { formatTicks } from '../../core/simulation/format-ticks.ts';
import { TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import { Button } from '../components/button.tsx';
import { formatScore } from '../components/format-score.ts';
import { Icon } from '../components/icon.tsx';
import { useEscapeKey } from '../navigation/use-escape-key.ts';
import { useInitialFocus } from '../navigation/use-initial-focus.ts';
import { pauseRun, resumeRun, showTitle } from '../session/lifecycle.ts';
import { playReplayFromRun } from '../session/playback.ts';
import type { Session } from '../session/session.ts';
import { exportReplay } from './export-replay.ts';
import { InputDisplay } from './input-display.tsx';
import { fetchSingleFileBuild } from './recording.ts';

const PLAYBACK_SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const INDEX_SLICE_TICKS = 60;
const INDEX_BUDGET_MS = 8;
const SEEK_STEP_TICKS = TICKS_PER_SECOND;
const KEY_STEP_TICKS = 5 * TICKS_PER_SECOND;

/** Indexes `timeline` in slices of `INDEX_BUDGET_MS`, and returns the completed fraction. */
function useTimelineIndex(timeline: Timeline): number {
  const [progress, setProgress] = useState(0);
  useEffect(() => {
    const indexer = indexTimeline(timeline, INDEX_SLICE_TICKS);
    let timerId: ReturnType<typeof setTimeout>;
    const runIndexSlice = (): void => {
      const deadlineMs = performance.now() + INDEX_BUDGET_MS;
      let iteratorResult = indexer.next();
      while (!iteratorResult.done && performance.now() < deadlineMs) iteratorResult = indexer.next();
      setProgress(iteratorResult.done ? 1 : Math.min(iteratorResult.value, 0.99));
      if (!iteratorResult.done) timerId = setTimeout(runIndexSlice);
    };
    runIndexSlice();
    return () => clearTimeout(timerId);
  }, [timeline]);
  return progress;
}

export function ReplayBar({ session, replay }: { session: Session; replay: Replay }): VNode {
  const { log } = replay;
  const timeline = useMemo(
    () => createTimeline(session.game.rules, log, (state) => structuredClone(state)),
    [session, log],
  );
  const indexProgress = useTimelineIndex(timeline);
  const [speed, setSpeed] = useState(1);
  const [, forceRender] = useReducer<number, void>((renderCount) => renderCount + 1, 0);
  const phase = session.phase.value;
  const { runner } = session;
  const { run } = runner;

  useLayoutEffect(() => {
    runner.speed = speed;
    if (phase !== 'playing') return;
    let frameRequestId = requestAnimationFrame(function handleFrame() {
      frameRequestId = requestAnimationFrame(handleFrame);
      forceRender();
    });
    return () => cancelAnimationFrame(frameRequestId);
  }, [runner, speed, phase]);

  const seekToTick = (tick: number, shouldPlay = phase === 'playing'): void => {
    // Seeking past the indexed range would block the main thread.
    const reachableTick = Math.max(
      0,
      Math.min(tick, indexProgress === 1 ? log.ticks : timeline.snapshots.length * timeline.intervalTicks),
    );
    playReplayFromRun(session, replay, seekTimeline(timeline, reachableTick));
    if (!shouldPlay) pauseRun(session);
    session.loop.redrawFrame();
    forceRender();
  };
  const togglePlayback = (): void =>
    phase === 'playing' ? pauseRun(session) : phase === 'over' ? seekToTick(0, true) : resumeRun(session);
  const seekByArrowKey = (event: KeyboardEvent): void => {
    if (!/^Arrow(Left|Right)$/.test(event.key)) return;
    event.preventDefault();
    seekToTick(run.log.ticks + (event.key === 'ArrowLeft' ? -KEY_STEP_TICKS : KEY_STEP_TICKS));
  };
  useEscapeKey(() => showTitle(session), phase === 'over');
  const exportCurrentReplay = async (): Promise<void> => exportReplay(replay, await fetchSingleFileBuild(log.game));

  return (
    <section class="replay-bar" aria-label="Replay" aria-busy={indexProgress < 1} data-menu ref={useInitialFocus()}>
      <InputDisplay run={run} game={session.game} />
      <button
        type="button"
        class="icon-button primary"
        aria-label={phase === 'playing' ? 'Pause' : 'Play'}
        onClick={togglePlayback}
      >
        <Icon name={phase === 'playing' ? 'pause' : 'play'} />
      </button>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={formatTicks(run.log.ticks)}
        max={Math.ceil(log.ticks / SEEK_STEP_TICKS)}
        value={Math.ceil(run.log.ticks / SEEK_STEP_TICKS)}
        onKeyDown={seekByArrowKey}
        onInput={(event) => seekToTick(event.currentTarget.valueAsNumber * SEEK_STEP_TICKS)}
      />
      <span class="time">
        {phase === 'over'
          ? `Score ${formatScore(run.rules.getStatus(run.state).score, log.game, log.options.mode)}`
          : `${formatTicks(run.log.ticks)} / ${formatTicks(log.ticks)}`}
      </span>
      <button
        type="button"
        aria-label={`Speed ${speed}×`}
        onClick={() => setSpeed(PLAYBACK_SPEEDS[(PLAYBACK_SPEEDS.indexOf(speed) + 1) % PLAYBACK_SPEEDS.length])}
      >{`${speed}×`}</button>
      {!session.embeddedReplay && <Button onPress={exportCurrentReplay}>Export</Button>}
      <button type="button" data-exit onClick={() => showTitle(session)}>
        Close
      </button>
    </section>
  );
}
