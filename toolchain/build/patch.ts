// A patch is a header in free text, then what `git diff` prints. It is applied here, so that no git is needed.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { StructuredPatch } from 'diff';
import { errorText, isFile } from '../../base';
import { FailedCheck } from '../error';
import { readPinnedInput } from '../pins/local-inputs';
import { innerPath, patchesOf } from '../pins/schema';
import type { BuildSpec } from './spec';

/** What one patch does to one file. A new file has no `from`, and a deleted one no `to`. */
export interface Change {
  patch: string;
  from?: string;
  to?: string;
  diff: StructuredPatch;
}

export class StalePatch extends FailedCheck {
  constructor(
    readonly patch: string,
    readonly reason: string,
  ) {
    super(
      `The patch ${patch} does not apply: ${reason}. Rewrite it for this source, or remove it from the pin.`,
    );
  }
}

/** The changes of a pin's patches, in order. */
export async function readChanges(spec: Pick<BuildSpec, 'name' | 'pin' | 'pinPaths'>): Promise<Change[]> {
  const changes = [];
  for (const pinned of patchesOf(spec.pin.source)) {
    const { texts } = await readPinnedInput(pinned, spec);
    changes.push(...(await parseChanges(pinned[0], texts[''] ?? '')));
  }
  return changes;
}

async function parseChanges(patch: string, text: string): Promise<Change[]> {
  const { parsePatch } = await import('diff');
  const malformed = (why: string): FailedCheck =>
    new FailedCheck(`The patch ${patch} is malformed: ${why}. Write it again with \`git diff\`.`);
  const start = /^diff --git /m.exec(text) ?? /^--- .*\n\+\+\+ /m.exec(text);
  if (!start) throw malformed('it holds no diff');
  const pathOf = (given = ''): string | undefined => {
    if (given === '/dev/null') return undefined;
    const inner = given.replace(/^[ab]\//, '');
    if (inner !== given && innerPath.safeParse(inner).success) return inner;
    throw malformed(`${JSON.stringify(given)} is no path below a/ or b/`);
  };
  let diffs;
  try {
    diffs = parsePatch(text.slice(start.index));
  } catch (error) {
    throw malformed(errorText(error));
  }
  return diffs.map((diff) => {
    const [from, to] = [pathOf(diff.oldFileName), pathOf(diff.newFileName)];
    if (diff.isBinary || (from === to && diff.hunks.length === 0)) {
      throw malformed(`it changes no line of ${from ?? to}`);
    }
    return { patch, from, to, diff };
  });
}

/** `locate` gives the file that a patch's path stands for. */
export async function applyChange(change: Change, locate: (name: string) => string): Promise<void> {
  const { applyPatch } = await import('diff');
  const { patch, from, to, diff } = change;
  if (from && !isFile(locate(from))) throw new StalePatch(patch, `there is no ${from}`);
  if (to && to !== from && isFile(locate(to))) throw new StalePatch(patch, `${to} exists already`);
  const text = applyPatch(from ? await readFile(locate(from), 'utf8') : '', diff);
  if (text === false) throw new StalePatch(patch, `${from ?? to} lacks the lines that it changes`);
  if (from && from !== to && !diff.isCopy) await rm(locate(from));
  if (!to) return;
  await mkdir(path.dirname(locate(to)), { recursive: true });
  await writeFile(locate(to), text, { mode: diff.newMode === '100755' ? 0o755 : 0o644 });
}
