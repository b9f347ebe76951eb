/** Extracts the build id from the site's `pageHtml`. A client can join a room only if its id equals the server's. */
export function parseBuildId(pageHtml: string): string {
  const buildId = /name="phosphor-site" content="(\w+)"/.exec(pageHtml)?.[1];
  if (!buildId) throw new Error('The page has no build id: <meta name="phosphor-site"> is missing.');
  return buildId;
}
