import { readdirSync } from 'node:fs';
import path from 'node:path';
import { type Build, readSymbolFile, type SymbolFileInfo } from '../../binaries';
import { baseName } from '../../symbols/names';

const RICHEST_FIRST = ['lines', 'names', 'exports'];

/** A file that describes one build of a library. */
export interface Candidate {
  file: string;
  info: SymbolFileInfo;
  build: Build;
}

/** Among equals a .sym comes last, since it may have been made without inlines. */
export function richestFirst<Each extends Candidate>(candidates: Each[]): Each[] {
  const rank = ({ info, build }: Candidate): number =>
    RICHEST_FIRST.indexOf(build.richness) * 2 + Number(info.format === 'breakpad');
  return candidates.toSorted((a, b) => rank(a) - rank(b));
}

/** The files in a dSYM bundle that hold its DWARF; none if `bundle` is something else. */
export function filesOfBundle(bundle: string): string[] {
  const dir = path.join(bundle, 'Contents/Resources/DWARF');
  try {
    return readdirSync(dir).flatMap((name) => (name.startsWith('.') ? [] : path.join(dir, name)));
  } catch {
    return [];
  }
}

/** The debug files of the same build that lie where a build leaves them: beside the binary. */
export function debugFilesBeside({ file, info, build }: Candidate): Candidate[] {
  const dir = path.dirname(file);
  const link = baseName(info.debugLink ?? `${file}.debug`);
  const places = [
    path.join(dir, link),
    path.join(dir, '.debug', link),
    path.join(dir, `${path.parse(file).name}.pdb`),
    ...filesOfBundle(`${file}.dSYM`),
  ];
  return places.flatMap((place) => {
    try {
      const other = readSymbolFile(place);
      const same = other?.builds.find(({ breakpadId }) => breakpadId === build.breakpadId);
      return other && same && !other.damage ? { file: place, info: other, build: same } : [];
    } catch {
      return [];
    }
  });
}

/** The name by which a profile asks for the symbols of this build. */
export function debugNameOf(candidates: Candidate[]): string {
  const { file, info } = candidates.find(({ build }) => build.hasCode) ?? candidates[0];
  const name = (info.format === 'pe' ? info.debugLink : info.moduleName) ?? file;
  // A name that a file holds must not lead out of its folder in the zip.
  return baseName(name)
    .replace(/\.(debug|dbg)$/, '')
    .replace(/^\.*$|:|\p{Cc}/gu, '_');
}
