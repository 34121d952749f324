import { statSync } from 'node:fs';
import * as z from 'zod/mini';
import { type Context, withWorkDir } from '../../../base';
import { readSymFunctions, type TableRow } from '../../binaries/breakpad-functions';
import { withBytes } from '../../binaries/bytes';
import { ElfFile } from '../../binaries/elf-file';
import { chooseBackends, startSymbolService } from '../../samply';
import { getTool, loadSymbolicator } from '../../tools';
import type { ToolOptions } from '../../tools/options';
import type { Candidate } from './candidates';

const replySchema = z.union([
  z.object({ error: z.string() }),
  z.array(
    z.object({ address: z.number(), size: z.nullable(z.number()), name: z.string(), described: z.boolean() }),
  ),
]);

/** A file's functions, under the names that a profile gets. An error's message is a clause about the file. */
export async function listFunctions(
  { file, info, build }: Candidate,
  options: ToolOptions,
  context: Context,
): Promise<TableRow[]> {
  if (info.format === 'breakpad') return readSymFunctions(file);
  const backends = await chooseBackends(options, context);
  const symbolicator = loadSymbolicator((await getTool('symbolicator', options, context)).path);
  const text = await withWorkDir(async (tempDir) => {
    const service = startSymbolService({ ...backends, sources: [], symbolicator, tempDir }, context);
    const { breakpadId: debugId } = build;
    const staged = {
      path: file,
      name: file,
      breakpadId: debugId,
      format: info.format,
      size: statSync(file).size,
    };
    return service
      .query('/functions/v1', [staged], ([debugName]) => ({ debugName, debugId }))
      .finally(service.close);
  });
  const reply = replySchema.parse(JSON.parse(text));
  if ('error' in reply) throw new Error(`samply can't read it: ${reply.error}`);
  const rows = reply
    .filter(({ name }) => !name.endsWith('@plt'))
    .map(({ described, ...row }): TableRow =>
      described || row.size === null ? row : { ...row, estimated: true },
    );
  return info.format === 'elf' ? withExactSizes(rows, file) : rows;
}

/** Without DWARF, only ELF's symbols tell a function's size from the distance to the next. */
function withExactSizes(rows: TableRow[], elf: string): TableRow[] {
  const sizes = withBytes(elf, (bytes) => new ElfFile(bytes).functionSizes());
  return rows.map((row) => {
    const size = row.estimated ? sizes.get(row.address) : undefined;
    return size === undefined ? row : { address: row.address, size, name: row.name };
  });
}
