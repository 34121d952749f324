import path from 'node:path';
import { type Handling, type Identity, isGzip, type Symbolicator } from '../../symbolicator';

/** A `profile` may be a broken one: the symbolicator will say what is wrong with it. */
export type Profile = { kind: 'profile'; event?: CaptureEvent } & Handling;
export type Content = Profile | { kind: 'look-alike'; reason: string } | { kind: 'other' };

/** One of a capture's several events. The main one is CPU time, if that was recorded. */
export interface CaptureEvent {
  name: string;
  isMain: boolean;
}

export type Formats = Pick<Symbolicator, 'recognises' | 'identify'>;

export interface Searching {
  formats: Formats;
  tempDir: string;
  signal: AbortSignal;
}

/** The names of the files that are worth a word when they can't be opened. */
export const MAY_HOLD_PROFILES =
  /\.(json|jslb|data|trace|pprof|prof|pb|cpuprofile|folded|collapsed|perf|zip|tar|tgz)(\.(gz|zst|xz|bz2))?$/;

const OWN_REPORT = /^\{\s*"version":\s*\d+,\s*"toolchain":/;

interface Candidate {
  name: string;
  /** Whether the user named this very file. */
  named: boolean;
  head: Buffer;
  /** It costs more than `head`, so it is asked only where a format may fit. */
  identify(): Identity | Promise<Identity>;
}

/** Tells what a file or a zip's entry is. */
export async function classify(
  { name, named, head, identify }: Candidate,
  formats: Formats,
): Promise<Content> {
  if (OWN_REPORT.test(head.toString('latin1', 0, 256)) && !named) return { kind: 'other' };
  const expected = named || isNamedLikeProfile(name);
  if (!expected && !formats.recognises(head, path.posix.basename(name))) return { kind: 'other' };
  const identity = await identify();
  if (identity.kind === 'look-alike') return identity;
  if (identity.kind === 'unreadable') {
    return expected || identity.resemblesProfile ? brokenProfile(isGzip(head)) : { kind: 'other' };
  }
  const { gzip, result, importer } = identity;
  return { kind: 'profile', gzip, result, importer };
}

export const brokenProfile = (gzip: boolean): Profile => ({ kind: 'profile', gzip, result: 'replaces' });

export function isNamedLikeProfile(name: string): boolean {
  return path.posix.basename(name).startsWith('profile_');
}

/** For a result that goes beside its input. Treeherder links only names that start `profile_`. */
export function resultName(inputName: string, event?: CaptureEvent): string {
  const suffix = event && !event.isMain ? `.${event.name}` : '';
  const extension = /\.jslb(\.\w+)?$/.test(inputName) ? 'jslb' : 'json';
  return `profile_${inputName.replace(/^profile_/, '')}${suffix}.${extension}.gz`;
}
