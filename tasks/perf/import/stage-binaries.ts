// samply import opens a library where the capture says it was, and trusts what it finds or drops the library without
// a trace. So unless the right binary lies there, the capture that samply gets has a path of our own.
import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import type { Library } from '../../../symbolicator';
import { digestOfCode } from '../../binaries/code-digest';
import { linkFile } from '../../samply/stage';
import type { Located } from './locate-binaries';
import type { ShownMapping } from './write-records';

const PLAIN_NAME =
  process.platform === 'win32' ? /^(?!\.*$)[^\\:*?"<>|\ufffd]{1,200}$/ : /^(?!\.*$)[^\ufffd]+$/;

export interface Staging {
  /** By the place of each mapping's record. Their relative paths start at the stage. */
  mappings: Map<number, ShownMapping>;
  /** By the path that samply will write: what the profile is to say instead. */
  libraries: Map<string, Partial<Library>>;
}

/** `standIns` has a file for samply to read in place of a library's binary. */
export function stageBinaries(
  capture: string,
  located: Located[],
  standIns: Map<Located, string>,
  stage: string,
): Staging {
  const staging: Staging = { mappings: new Map(), libraries: new Map() };
  for (const [index, each] of located.entries()) {
    const { file, name, binary, build, corrected, isGuess } = each;
    const source = standIns.get(each) ?? binary;
    const staysPut = source
      ? source === file.path
      : !existsSync(file.path) && name !== path.basename(capture);
    const shown = staysPut ? file.path : `${index}/${PLAIN_NAME.test(name) ? name : 'library'}`;
    if (source && !staysPut) {
      mkdirSync(path.join(stage, String(index)));
      linkFile(source, path.join(stage, shown));
    }

    // Symbolication finds a binary beside the capture only by this path.
    const lasting = binary === path.join(path.dirname(capture), name) ? binary : file.path;
    const changes = {
      ...(!staysPut && { name, debugName: name, path: lasting, debugPath: lasting }),
      ...(binary && !build?.codeId && { codeId: digestOfCode(binary) }),
    };
    if (Object.keys(changes).length > 0) staging.libraries.set(shown, changes);

    // perf cuts a long id, and samply would refuse the binary for that. Without any id, a library gets no names.
    const buildId = binary || isGuess ? undefined : file.buildId;
    for (const mapping of [...file.mappings, ...corrected]) {
      staging.mappings.set(mapping.at, { ...mapping, path: shown, buildId });
    }
  }
  return staging;
}
