// Go, and C built with -fno-asynchronous-unwind-tables, describe their frames only in .debug_frame.
// samply reads only .eh_frame, which has nearly the same form. So it gets a copy of the binary that has both as one.
import { constants } from 'node:fs';
import { chmod, copyFile, open } from 'node:fs/promises';
import path from 'node:path';
import { inflateSync } from 'node:zlib';
import { decompress } from 'fzstd';
import { orUndefined } from '../../../base';
import { type Bytes, withBytes } from '../../binaries/bytes';
import { ElfFile } from '../../binaries/elf-file';
import type { SymbolFinder } from '../../symbols';
import { joinFrameTables } from './frame-tables';
import type { Located } from './locate-binaries';
import { words } from './perf-header';

const SHF_COMPRESSED = 0x800;
const [SHT_PROGBITS, ELFCOMPRESS_ZLIB] = [1, 1];
const MAX_TABLE_SIZE = 1 << 28;
/** In a 64-bit ELF's header, and in a section's. */
const HeaderAt = { sections: 40, sectionCount: 60 } as const;
const SectionAt = { type: 4, flags: 8, address: 16, offset: 24, end: 64 } as const;

/** Writes such copies into `dir`, for the libraries that need one. */
export async function addDebugFrames(
  located: Located[],
  symbols: SymbolFinder,
  dir: string,
): Promise<Map<Located, string>> {
  const copies = new Map<Located, string>();
  for (const [index, library] of located.entries()) {
    const { binary, build } = library;
    if (!binary || !build || !['x86_64', 'arm64'].includes(build.arch ?? '')) continue;
    let frames = readDebugFrame(binary);
    if (!frames && lacksUnwindTables(binary)) {
      const { files } = await symbols.find({
        ...build,
        path: binary,
        name: library.name,
        debugName: library.name,
      });
      for (const { format, path } of files) if (format === 'elf') frames ??= readDebugFrame(path);
    }
    const debugFrame = frames;
    const patch = debugFrame && orNothing(binary, (bytes) => withSection(bytes, debugFrame));
    if (!patch) continue;
    const copy = path.join(dir, `unwindable-${index}`);
    await copyFile(binary, copy, constants.COPYFILE_FICLONE);
    await chmod(copy, 0o600);
    await using file = await open(copy, 'r+');
    for (const [at, bytes] of patch) await file.write(bytes, 0, bytes.length, at);
    copies.set(library, copy);
  }
  return copies;
}

/** The C runtime's start-up code always brings a few entries. Whole tables are about a tenth of the code's size. */
export function lacksUnwindTables(binary: string): boolean {
  const sizeOf = (name: string): number =>
    orNothing(binary, (bytes) => new ElfFile(bytes).sectionNamed(name)?.size) ?? 0;
  return sizeOf('.eh_frame') < Math.max(sizeOf('.text') / 100, 144);
}

function readDebugFrame(file: string): Buffer | undefined {
  return orNothing(file, (bytes) => {
    const section = new ElfFile(bytes).sectionNamed('.debug_frame');
    if (!section) return undefined;
    const content = bytes.read(section.offset, section.size);
    if (!(section.flags & SHF_COMPRESSED)) return content;
    const [size, packed] = [Math.min(content.readUInt32LE(8), MAX_TABLE_SIZE), content.subarray(24)];
    return content.readUInt32LE(0) === ELFCOMPRESS_ZLIB
      ? inflateSync(packed, { maxOutputLength: size })
      : Buffer.from(decompress(packed, new Uint8Array(size)));
  });
}

/** What to write where: a new .eh_frame, its name and a new table of sections, all after the file's end. */
function withSection(bytes: Bytes, debugFrame: Buffer): [number, Buffer][] {
  const elf = new ElfFile(bytes);
  const [old, index, text] = ['.eh_frame', '.eh_frame_hdr', '.text'].map((name) => elf.sectionNamed(name));
  const sections = elf.sections();
  const rows = sections.map(({ typeAt }) => bytes.read(typeAt - SectionAt.type, SectionAt.end));
  // Without their names, samply sees neither the old table nor its index, and makes an index of its own.
  for (const [at, { typeAt }] of sections.entries()) {
    if (typeAt === old?.typeAt || typeAt === index?.typeAt) rows[at].writeUInt32LE(0);
  }
  const ehFrame = old ? bytes.read(old.offset, old.size) : Buffer.alloc(0);
  const table = joinFrameTables(ehFrame, debugFrame, text!.address);
  const oldNames = sections[elf.nameTableIndex];
  const names = Buffer.concat([bytes.read(oldNames.offset, oldNames.size), Buffer.from('.eh_frame\0')]);
  const [tableAt, namesAt] = [bytes.size, bytes.size + table.length];
  const rowsAt = Math.ceil((namesAt + names.length) / 8) * 8;
  words(namesAt, names.length).copy(rows[elf.nameTableIndex], SectionAt.offset);
  // The old entries are relative to their own address, so that must stay.
  const row = words(
    oldNames.size + SHT_PROGBITS * 2 ** 32,
    0,
    old?.address ?? 0,
    tableAt,
    table.length,
    0,
    1,
    0,
  );
  return [
    [tableAt, table],
    [namesAt, names],
    [rowsAt, Buffer.concat([...rows, row])],
    [HeaderAt.sections, words(rowsAt)],
    [HeaderAt.sectionCount, words(rows.length + 1).subarray(0, 2)],
  ];
}

/** A damaged table costs only the stacks that needed it, and the verdict shows that. */
function orNothing<Value>(file: string, read: (bytes: Bytes) => Value): Value | undefined {
  return orUndefined(() => withBytes(file, read));
}
