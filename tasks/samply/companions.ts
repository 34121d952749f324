// A library's debug information may lie in several files: .dwo or .dwp files, dwz's shared file, or the object
// files of a Mach-O build. samply says which it lacks, we offer one candidate after another, and it checks each.
import { oncePerKey } from '../../base';
import type { Library, MissingFile } from '../../symbolicator';
import type { SymbolFile, SymbolFinder } from '../symbols';
import { packageBeside } from '../symbols/companions';
import type { Stage } from './stage';

/** The companions of one symbol file. */
export class Companions {
  /** Counts what was staged. An answer from before the last change may lack too much. */
  changes = 0;
  private readonly candidates = new Map<string, AsyncIterator<string>>();
  private packageOffered?: Promise<void>;

  constructor(
    private readonly file: SymbolFile,
    private readonly library: Library,
    private readonly finder: SymbolFinder,
    private readonly stage: Stage,
  ) {}

  /** What can be known without asking: a debug file needs its binary for the PLT, and a .dwp is usually beside it. */
  async offerKnown(others: SymbolFile[]): Promise<void> {
    const { file, finder, library } = this;
    if (file.format !== 'elf') return;
    this.offer('.dwp', packageBeside(file));
    if (file.hasCode) return;
    const binary = others.find(({ hasCode }) => hasCode)?.path;
    this.offer('.binary', binary ?? (await finder.findBinary(library, { download: false })));
  }

  async offerNext(missing: MissingFile[]): Promise<void> {
    const { file, finder, library } = this;
    if (missing.some(({ suffix }) => suffix.endsWith('.dwo')) && !packageBeside(file)) {
      await (this.packageOffered ??= finder
        .findPackage(file, library)
        .then((dwp) => this.offer('.dwp', dwp)));
    }
    // All at once, so that one pass over a tar serves them all.
    const offers = missing.map(async (each) => {
      const candidates = oncePerKey(this.candidates, each.suffix, () => finder.findCompanions(file, each));
      this.offer(each.suffix, (await candidates.next()).value);
    });
    await Promise.all(offers);
  }

  private offer(suffix: string, companion: string | undefined): void {
    if (companion === undefined) return;
    this.stage.addCompanion(this.file, suffix, companion);
    this.changes++;
  }
}
