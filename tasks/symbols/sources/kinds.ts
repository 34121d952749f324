import { statSync } from 'node:fs';
import { readHead } from '../../../base';
import { HEAD_BYTES } from '../entry';
import { isRemote } from '../location';
import { breakpadServer } from './breakpad-server';
import { debuginfod } from './debuginfod';
import { folder } from './folder';
import { singleFile } from './single-file';
import type { SourceKind } from './source';
import { symstore } from './symstore';
import { tar } from './tar';
import { zip } from './zip';

/** The first that matches is used. */
const KINDS: SourceKind[] = [breakpadServer, debuginfod, symstore, folder, zip, tar, singleFile];

export function findKind(location: string): SourceKind | undefined {
  const isFile = !isRemote(location) && !statSync(location).isDirectory();
  const head = isFile ? readHead(location, HEAD_BYTES) : undefined;
  return KINDS.find((kind) => kind.matches(location, head));
}

export function requireKind(location: string): SourceKind {
  const kind = findKind(location);
  if (!kind) throw new Error('it is no zip, no tar, no package and no symbol file');
  return kind;
}
