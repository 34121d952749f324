/** GitHub's client refuses a whole artifact for one of these in a name, and takes a backslash for a folder. */
const REFUSED = /["*:<>?\\|\r\n]/g;

/** A path as an artifact can hold it: `a:b.json` becomes `a%3Ab.json`. */
export function artifactName(name: string): string {
  return name.replace(
    REFUSED,
    (each) => `%${each.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );
}

/** Each path's name in an artifact. One that needs no change keeps its own, and no two get the same. */
export function artifactNames(names: string[]): Map<string, string> {
  const taken = new Set(names);
  return new Map(
    [...taken].map((name) => {
      let changed = artifactName(name);
      while (changed !== name && taken.has(changed)) changed = changed.replaceAll('%', '%25');
      taken.add(changed);
      return [name, changed];
    }),
  );
}
