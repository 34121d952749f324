// Where a result lacks something that its input had, the input is kept beside it.
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Finding } from '../interface/findings';

/** Folders are not searched for such files. */
export const ORIGINAL_PREFIX = 'profsym-original-';

export const needsOriginal = (findings: Finding[]): boolean =>
  findings.some(({ code }) => code === 'not-converted');

/** An earlier copy is never replaced: it may be the only one of an earlier input. */
export function placeForOriginal(file: string): string {
  for (let count = 1; ; count++) {
    const place = path.join(
      path.dirname(file),
      `${ORIGINAL_PREFIX}${count > 1 ? `${count}-` : ''}${path.basename(file)}`,
    );
    if (!existsSync(place)) return place;
  }
}

export const sayWhereKept = (findings: Finding[], place: string): Finding[] =>
  findings.map((found) =>
    needsOriginal([found])
      ? { ...found, message: `${found.message} It is kept beside the result, as ${path.basename(place)}.` }
      : found,
  );
