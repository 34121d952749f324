import { idFromGuid } from './ids';
import type { Bytes } from './bytes';
import type { SymbolFileInfo } from './types';

/** "JiTD", as a little-endian machine writes it. */
export const JITDUMP_MAGIC = 'DTiJ';

/** A JIT's record of the code that it made has no id, so samply makes one of its process id and start time. */
export function readJitdump(bytes: Bytes, info: SymbolFileInfo): void {
  const guid = Buffer.concat([Buffer.from('JITD'), bytes.read(20, 12)]);
  info.builds.push({ breakpadId: idFromGuid(guid, true), richness: 'lines', hasCode: false });
}
