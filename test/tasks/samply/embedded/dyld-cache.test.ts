// A real dylib, in a made-up shared cache whose parts are named as on macOS 26.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { loadModule } from '../../../../tasks/samply/embedded/module';
import { buildLibrary, instructionAddresses, llvm } from '../../../support/binaries';
import { tempDir } from '../../../support/temp';
import { idOf } from '../../symbols/support';
import { MODULE } from '../support';

const [HEADER_SIZE, PAGE, DYLIB] = [0x200, 0x1000, '/usr/lib/libwork.dylib'];

/** A `dyld_cache_header` with one mapping. */
function header(uuid, address, size, fileOffset) {
  const page = Buffer.alloc(PAGE);
  page.write('dyld_v1  x86_64');
  page.writeUInt32LE(HEADER_SIZE, 0x10);
  page.writeUInt32LE(1, 0x14);
  page.fill(uuid, 0x58, 0x68);
  [address, size, fileOffset].forEach((value, at) =>
    page.writeBigUInt64LE(BigInt(value), HEADER_SIZE + 8 * at),
  );
  return page;
}

function cacheOf(dylib, suffixes) {
  const bytes = readFileSync(dylib);
  const commands = llvm('llvm-objdump', ['--macho', '--private-headers', dylib]);
  const linkedit = Number(/__LINKEDIT\s+vmaddr (\w+)/.exec(commands)[1]);
  const [parts, images, name] = [0x300, 0x400, 0x500];
  const root = header(9, 2 ** 32, PAGE, 0);
  [parts, suffixes.length].forEach((value, at) => root.writeUInt32LE(value, 0x188 + 4 * at));
  [images, 1].forEach((value, at) => root.writeUInt32LE(value, 0x1c0 + 4 * at));
  suffixes.forEach((suffix, at) =>
    root.fill(at + 1, parts + 56 * at, parts + 56 * at + 16).write(suffix, parts + 56 * at + 24),
  );
  root.writeUInt32LE(name, images + 24);
  root.write(DYLIB, name);
  return {
    cache: root,
    [`cache${suffixes[0]}`]: Buffer.concat([header(1, 0, linkedit, PAGE), bytes]),
    // The symbol table keeps its offset in the file.
    [`cache${suffixes[1]}`]: Buffer.concat([header(2, linkedit, PAGE, linkedit), bytes.subarray(PAGE)]),
  };
}

test.each([[['.01', '.02']], [['.01', '.02.dyldlinkedit']]])(
  'a cache with the parts %j gives names',
  (suffixes) => {
    const library = buildLibrary('mach-o-x64', { compileFlags: ['-g0'] });
    const cache = path.join(tempDir(cacheOf(library.unstripped, suffixes)), 'cache');
    const query = loadModule(MODULE, () => [[cache, DYLIB]]);
    const stacks = [Array.from(instructionAddresses(library), (address) => [0, address])];
    const request = { memoryMap: [[library.name, idOf(library.unstripped)]], stacks };
    const { results } = JSON.parse(Buffer.from(query('/symbolicate/v5', JSON.stringify(request))));
    expect(results[0].module_errors).toBeUndefined();
    expect(new Set(results[0].stacks[0].map((frame) => frame.function))).toEqual(new Set(['work', 'hidden']));
  },
);
