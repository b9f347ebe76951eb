import './captions.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { latestCaption } from '../../../engine/create-view-context.ts';

const CAPTION_DURATION_MS = 2000;
const EXPIRY_CHECK_INTERVAL_MS = 200;
const MAX_LINE_COUNT = 4;
/** A sound with an absolute pan below this has no side marker. */
const MIN_SIDE_PAN = 0.25;

interface CaptionLine {
  caption: string;
  side: 'left' | 'right' | '';
  expiryTimeMs: number;
}

/** Lists the captions of recent sounds. A repeated sound reuses its line, so that the list stays readable. */
export function Captions(): VNode {
  const [lines, setLines] = useState<CaptionLine[]>([]);
  useLayoutEffect(() => {
    let visibleLines: CaptionLine[] = [];
    const updateLines = (nextLines: CaptionLine[]): void => {
      visibleLines = nextLines;
      setLines(nextLines);
    };
    latestCaption.value = null;
    const unsubscribe = latestCaption.subscribe((sound) => {
      if (!sound) return;
      const { caption, pan } = sound;
      const side = Math.abs(pan) >= MIN_SIDE_PAN ? (pan < 0 ? 'left' : 'right') : '';
      const line: CaptionLine = { caption, side, expiryTimeMs: performance.now() + CAPTION_DURATION_MS };
      const existingLine = visibleLines.find((candidate) => candidate.caption === caption);
      if (existingLine?.side === side) existingLine.expiryTimeMs = line.expiryTimeMs;
      else
        updateLines(
          existingLine
            ? visibleLines.map((candidate) => (candidate === existingLine ? line : candidate))
            : [...visibleLines, line].slice(-MAX_LINE_COUNT),
        );
    });
    const timerId = setInterval(() => {
      const unexpiredLines = visibleLines.filter(({ expiryTimeMs }) => expiryTimeMs > performance.now());
      if (unexpiredLines.length < visibleLines.length) updateLines(unexpiredLines);
    }, EXPIRY_CHECK_INTERVAL_MS);
    return () => {
      unsubscribe();
      clearInterval(timerId);
    };
  }, []);
  return (
    <ul class="captions" aria-label="Sounds">
      {lines.map(({ caption, side }) => (
        <li key={caption} class={side}>
          {caption}
        </li>
      ))}
    </ul>
  );
}
