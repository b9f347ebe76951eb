// A stored build may come from an imported file, so stored builds run only in a sandboxed frame, also after an export.
import type { Replay } from '../../core/replay/replay.ts';
import { containsReplay, readReplayFile, writeReplayFile } from '../../core/replay/replay-file.ts';

/** Blocks network requests, form submission and nested frames. A parent's policy blocks the frame's navigation. */
const CSP_PREFIX = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'; base-uri 'none'">`;

const WRAPPER_START = `${CSP_PREFIX}<html lang="en"><meta charset="utf-8"><title>Phosphor replay</title><meta name="viewport" content="width=device-width, initial-scale=1"><body style="background:#020308"><iframe title="Replay" sandbox="allow-scripts" style="position:fixed;inset:0;width:100%;height:100%;border:0" onload="this.focus()" srcdoc="`;
const WRAPPER_END = '"></iframe></body></html>';

/** Returns the `srcdoc` of a sandboxed frame that plays `replay` in `buildHtml`. */
export function createSandboxDocument(buildHtml: string, replay: Replay): string {
  return CSP_PREFIX + writeReplayFile(buildHtml, replay);
}

/** Returns a page that plays `replay` in `buildHtml`, in a sandboxed frame. */
export function wrapSandboxedBuild(buildHtml: string, replay: Replay): string {
  const escapedHtml = createSandboxDocument(buildHtml, replay)
    .replaceAll('&', '&amp;')
    .replaceAll('"', '&quot;')
    .replaceAll('<', '&lt;');
  return WRAPPER_START + escapedHtml + WRAPPER_END;
}

/** Returns the build inside a result of `wrapSandboxedBuild`, and any other `buildHtml` unchanged. */
export function unwrapSandboxedBuild(buildHtml: string): string {
  if (!buildHtml.startsWith(WRAPPER_START)) return buildHtml;
  const innerFile = buildHtml
    .slice(WRAPPER_START.length, buildHtml.lastIndexOf(WRAPPER_END))
    .replaceAll('&lt;', '<')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .slice(CSP_PREFIX.length);
  return containsReplay(innerFile) ? readReplayFile(innerFile).page : innerFile;
}
