const COPY_SUFFIX_PATTERN = / \(\d+\)$/;

/** Returns `name` trimmed and cut to `maxLength` UTF-16 code units, without splitting a surrogate pair. */
export function truncateName(name: string, maxLength: number): string {
  return (
    name
      .trim()
      .slice(0, maxLength)
      .replace(/\p{Surrogate}$/u, '')
      .trimEnd() || 'Untitled'
  );
}

/** Returns `name`, with the lowest unused suffix, such as " (2)", if `usedNames` contains `name`. */
export function getUniqueName(name: string, usedNames: string[], maxLength: number): string {
  const usedNameSet = new Set(usedNames);
  let candidateName = truncateName(name, maxLength);
  const baseName = candidateName.replace(COPY_SUFFIX_PATTERN, '');
  for (let copyNumber = 2; usedNameSet.has(candidateName); copyNumber++) {
    const suffix = ` (${copyNumber})`;
    candidateName = truncateName(baseName, maxLength - suffix.length) + suffix;
  }
  return candidateName;
}
