import type { Library, LibraryAnswer, LookUp } from '../../../symbolicator';
import { libraryNamed } from '../../samply';
import type { Ask } from '../../samply/v5-reply';

const hasAllNames = ({ status }: LibraryAnswer): boolean => status === 'resolved' || status === 'incomplete';

/** What one engine run was told. */
export class ServedSymbols {
  readonly libraries = new Map<string, { library: Library; answer?: LibraryAnswer }>();
  /** For each address that the engine asked about, its function's name, if it has one. */
  readonly names: (string | undefined)[] = [];
  /** The libraries that had names to give, whether or not the engine asked. */
  readonly available = new Set<string>();

  constructor(readonly lookUp: LookUp) {}

  /**
   * For judging: our symbolicator learns where each library was looked for, but gets no symbols, so it can't
   * do the engine's work for it. On the way we learn the libraries' paths, which /symbolicate/v5 leaves out.
   */
  readonly statusOnly: LookUp = async (request) => {
    const { debugName, breakpadId } = request.library;
    this.libraries.set(`${debugName}/${breakpadId}`, { library: request.library });
    const { symbols, ...answer } = await this.lookUp(request);
    if (hasAllNames(answer) && symbols?.name.length) this.available.add(debugName);
    return answer;
  };

  readonly ask: Ask = async (debugName, breakpadId, addresses) => {
    const key = `${debugName}/${breakpadId}`;
    const library = this.libraries.get(key)?.library ?? libraryNamed(debugName, breakpadId);
    const answer = await this.lookUp({ library, addresses });
    this.libraries.set(key, { library, answer });
    const { symbols: s } = answer;
    for (let i = 0; i < addresses.length; i++) {
      const named = s && hasAllNames(answer) && s.firstFrame[i] < s.firstFrame[i + 1];
      this.names.push(named ? s.strings[s.name[s.firstFrame[i]]] : undefined);
    }
    return answer;
  };
}
