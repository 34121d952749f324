import path from 'node:path';
import { UsageError } from '../../../base';

export interface BinarySpec {
  file: string;
  /** What was added to the binary's own addresses when it was loaded. */
  offset: bigint;
}

/** Reads `BINARY[:0xOFFSET]` arguments. Any other colon belongs to the path. */
export function parseBinarySpecs(texts: string[], exists: (file: string) => boolean): BinarySpec[] {
  const specs = texts.map((text) => {
    const [, file, offset] = /^(.+):([^:/\\]*)$/s.exec(text) ?? [];
    if (file === undefined || exists(text)) return { file: text, offset: 0n };
    if (/^0x[0-9a-f]{1,16}$/i.test(offset)) return { file, offset: BigInt(offset) };
    if (!exists(file)) return { file: text, offset: 0n };
    throw new UsageError(
      `${text}: the offset must be hexadecimal, of 64 bits at most, as in ${file}:0x400000.`,
    );
  });

  const byName = new Map<string, string>();
  for (const { file } of specs) {
    const name = path.basename(file);
    const other = byName.get(name);
    if (other !== undefined && path.resolve(other) !== path.resolve(file)) {
      throw new UsageError(
        `${other} and ${file} would both be written to ${name}.sym. Give one of them another name.`,
      );
    }
    byName.set(name, file);
  }
  return specs;
}
