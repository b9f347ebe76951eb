import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const MARKDOWN_PATHS = execSync("git ls-files '*.md'", { encoding: 'utf8' }).trim().split('\n');

function getAnchors(markdownPath) {
  const headings = readFileSync(markdownPath, 'utf8').matchAll(/^#+ (.*)/gm);
  return [...headings].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(MARKDOWN_PATHS)('every link and source path in %s exists', (markdownPath) => {
  const text = readFileSync(markdownPath, 'utf8');
  const links = [...text.matchAll(/(?:\]\(|src=")([^)":]+)[)"]/g)].map(([, link]) => link);
  const brokenLinks = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const targetPath = path ? join(dirname(markdownPath), path) : markdownPath;
    return !existsSync(targetPath) || (anchor && !getAnchors(targetPath).includes(anchor));
  });
  const paths = [...text.matchAll(/[` ]((?:src|tests|tools|examples)\/[\w./-]+)[` ]/g)].map(([, path]) => path);
  // The changelog names the paths of earlier releases.
  const missingPaths = markdownPath === 'CHANGELOG.md' ? [] : paths.filter((path) => !existsSync(path));
  expect([...brokenLinks, ...missingPaths]).toEqual([]);
});
