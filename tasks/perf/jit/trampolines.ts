// Python gives each function a trampoline, so that it shows in native stacks. On x86-64, those of 3.12 keep no frame
// pointer and have no unwind table, so every stack would end at the first. This is the table, as an ELF file.
import { type JitCode, type Range, within } from './jit-code';

/** sub $8,%rsp; call *%rcx; add $8,%rsp; ret. Later ones are shorter, and keep a frame pointer. */
const TRAMPOLINE_BYTES = 11;

export function regionsOfTrampolines(code: JitCode[], regions: Range[]): Range[] {
  const starts = code
    .filter(({ name, start, end }) => name.startsWith('py::') && end - start === TRAMPOLINE_BYTES)
    .map(({ start }) => start);
  return regions.filter((region) => starts.some(within([region])));
}

const EH_FRAME = [
  // The common entry: its length, id 0, version 1, no augmentation, steps of 1 and -8, return address in column 16.
  '14000000 00000000 01 00 01 78 10',
  // The caller's stack is at rsp + 16, and the return address just below. Then padding.
  '0c 07 10  90 01  000000000000',
  // One function: its length, the way back to the common entry, address 0, and 1 GiB of code. Then the end.
  '14000000 1c000000 0000000000000000 0000004000000000 00000000',
];
const NAMES = '\0.text\0.eh_frame\0.shstrtab\0';
const Size = { header: 64, segment: 56, section: 64 } as const;

export function trampolineUnwindFile(): Buffer {
  const sections = [
    // samply makes an id of the code, and takes no file without one.
    { name: '.text', type: 1, bytes: Buffer.alloc(16) },
    { name: '.eh_frame', type: 1, bytes: Buffer.from(EH_FRAME.join('').replaceAll(' ', ''), 'hex') },
    { name: '.shstrtab', type: 3, bytes: Buffer.from(NAMES) },
  ];
  const tableAt = Size.header + Size.segment;
  const head = Buffer.alloc(tableAt + (sections.length + 1) * Size.section);
  /** Writes fields, each a width in bytes and a value, one after another. */
  const put = (at: number, ...fields: [number, number][]): void => {
    for (const [width, value] of fields) at += (head.writeUIntLE(value, at, Math.min(width, 6)), width);
  };
  let end = head.length;
  for (const [index, { name, type, bytes }] of sections.entries()) {
    const at = tableAt + (index + 1) * Size.section;
    const flags = name === '.text' ? 6 : 2;
    put(at, [4, NAMES.indexOf(name)], [4, type], [8, flags], [8, end], [8, end], [8, bytes.length]);
    end += bytes.length;
  }
  // 64 bits, little-endian, version 1; a shared library for x86-64; where its tables are, and their sizes.
  head.write('\x7fELF\x02\x01\x01', 'latin1');
  put(16, [2, 3], [2, 62], [4, 1], [8, 0], [8, Size.header], [8, tableAt], [4, 0], [2, Size.header]);
  put(54, [2, Size.segment], [2, 1], [2, Size.section], [2, sections.length + 1], [2, sections.length]);
  // One executable segment, which is the whole file.
  put(Size.header, [4, 1], [4, 5], [8, 0], [8, 0], [8, 0], [8, end], [8, end], [8, 4096]);
  return Buffer.concat([head, ...sections.map(({ bytes }) => bytes)]);
}
