import { readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';

const SOURCE_FILE =
  /\.(c|cc|cpp|cxx|c\+\+|cppm|ixx|cu|cuh|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp|def|m|mm|s|asm|rs|go|zig|swift|d|nim|ml|hs|ad[bs]|f|f\d\d|pas|cs|java|kt|scala|dart|[cm]?[jt]sx?|py|pyx|rb|lua|jl|l|y|ll|yy)$/i;
export const VERSION_CONTROL = /(^|[\\/])\.(git|hg|svn|jj)([\\/]|$)/i;

/** The folder that the sources lie in. A profile is untrusted, so every name from it is checked here. */
export class Checkout {
  /** Undefined if the folder is not on this machine. */
  readonly realRoot: string | undefined;

  constructor(root: string) {
    this.realRoot = attempt(() => realpathSync.native(root));
  }

  /** The real path of a source file, if that lies below the root and outside version control's folders. */
  find(relative: string): string | undefined {
    const { realRoot } = this;
    if (realRoot === undefined || !SOURCE_FILE.test(relative) || VERSION_CONTROL.test(relative))
      return undefined;
    return attempt(() => {
      const real = realpathSync.native(path.join(realRoot, relative));
      const below = path.relative(realRoot, real);
      if (below.split(path.sep)[0] === '..' || path.isAbsolute(below)) return undefined;
      return SOURCE_FILE.test(below) && !VERSION_CONTROL.test(below) && statSync(real).isFile()
        ? real
        : undefined;
    });
  }

  /** The text of a source file, if it is text and takes no more than `maxBytes`. */
  read(relative: string, maxBytes: number): string | undefined {
    const file = this.find(relative);
    if (file === undefined) return undefined;
    const text = attempt(() => (statSync(file).size <= maxBytes ? readFileSync(file, 'utf8') : undefined));
    return text === undefined || text.includes('\0') || Buffer.byteLength(text) > maxBytes ? undefined : text;
  }
}

/** A file that can't be read has no source view, which is no reason to fail a profile. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
