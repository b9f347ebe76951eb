import { ValidationError } from '../errors.ts';
import { parseReplay, REPLAY_BLOCK_ID, type Replay } from './replay.ts';

export const MAX_REPLAY_FILE_MB = 32;

const BLOCK_START = `<script type="application/json" id="${REPLAY_BLOCK_ID}">`;
const BLOCK_END = '</script>';
// The bundled script also contains the opening tag, but never followed by a brace.
const BLOCK_PATTERN = new RegExp(`${BLOCK_START}\\s*\\{`);

export function containsReplay(html: string): boolean {
  return BLOCK_PATTERN.test(html);
}

/** Embeds `replay` after the title of `pageHtml`, a game's single-file build. The result plays itself in a browser. */
export function writeReplayFile(pageHtml: string, replay: Replay): string {
  const json = JSON.stringify(replay).replaceAll('<', '\\u003c');
  return pageHtml.replace('</title>', (title) => `${title}${BLOCK_START}${json}${BLOCK_END}`);
}

/** Splits `html` into the replay and the build that recorded the replay, without executing any script. */
export function readReplayFile(html: string): { replay: Replay; page: string } {
  const startIndex = html.search(BLOCK_PATTERN);
  if (startIndex < 0) throw new ValidationError('This file is not a Phosphor replay: it has no replay block.');
  const endIndex = html.indexOf(BLOCK_END, startIndex);
  if (endIndex < 0 || !html.trimEnd().endsWith('</html>'))
    throw new ValidationError('The replay is cut short: the end of the file is missing.');
  return {
    replay: parseReplay(html.slice(startIndex + BLOCK_START.length, endIndex)),
    page: html.slice(0, startIndex) + html.slice(endIndex + BLOCK_END.length),
  };
}
