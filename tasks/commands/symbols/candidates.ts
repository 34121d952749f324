import { readdirSync } from 'node:fs';
import path from 'node:path';
import { type Build, readSymbolFile, type SymbolFileInfo } from '../../binaries';
import { baseName } from '../../symbols/names';
import { richestFirst, type Traits } from '../../symbols/richness';

/** A file that describes one build of a library. */
export interface Candidate {
  file: string;
  info: SymbolFileInfo;
  build: Build;
}

export function sortByRichness<Each extends Candidate>(candidates: Each[]): Each[] {
  const traits = ({ info, build }: Candidate): Traits => ({ format: info.format, richness: build.richness });
  return candidates.toSorted((a, b) => richestFirst(traits(a), traits(b)));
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
      return other && same && !other.corruption ? { file: place, info: other, build: same } : [];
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
