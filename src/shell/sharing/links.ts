/**
 * Returns null on a `file:` page, whose URL nobody else can open and which would reveal the player's directory names.
 */
export function createGameLink(gameId: string, query: string): string | null {
  return location.protocol.startsWith('http') ? `${location.origin}${location.pathname}#/${gameId}?${query}` : null;
}
