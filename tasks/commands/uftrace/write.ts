import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Context, errorText, UsageError, writeFileAtomically } from '../../../base';
import { type BinarySpec, parseBinarySpecs } from './binary-spec';
import { type Binutils, readTextSymbols, type TextSymbol } from './binutils';
import { mapPaths, nameSeenByUftrace } from './map-paths';
import * as formats from './formats';

export interface UftraceOptions extends Binutils {
  out: string;
  prefixSymbols?: boolean;
  /** Leaves out the size column. */
  legacy?: boolean;
}

interface Placed extends formats.Mapping {
  symbols: TextSymbol[];
}

/** Writes each binary's .sym and .dbg, and one map of them all. False if a binary had to be left out. */
export async function writeUftraceFiles(
  binaries: string[],
  options: UftraceOptions,
  context: Context,
): Promise<boolean> {
  const specs = parseBinarySpecs(binaries, existsSync);
  const paths = mapPaths(specs.map(({ file }) => file));
  const tables = new Map<string, Promise<TextSymbol[]>>();
  const placed: Placed[] = [];

  for (const spec of specs) {
    const mapPath = paths.get(spec.file)!;
    // A kernel is given twice if it runs at two addresses, before and after it turns paging on.
    if (!tables.has(mapPath)) tables.set(mapPath, convert(spec.file, mapPath, options, context));
    try {
      placed.push(place(spec, mapPath, await tables.get(mapPath)!));
    } catch (error) {
      if (error instanceof UsageError || context.signal.aborted) throw error;
      context.log.info(`error: ${spec.file}: ${errorText(error)}.`);
    }
  }
  if (placed.length > 0) await write(options.out, 'sid-0.map', formats.mapText(placed));
  warnOfOverlaps(placed, context);
  return placed.length === specs.length;
}

async function convert(
  file: string,
  mapPath: string,
  options: UftraceOptions,
  context: Context,
): Promise<TextSymbol[]> {
  const symbols = formats.sortedForUftrace(await readTextSymbols(file, options, context));
  const name = path.basename(file);
  const prefix = options.prefixSymbols ? `${name}:` : '';
  const sym = (options.legacy ? formats.legacySymText : formats.symText)(symbols, prefix);
  const dbg = formats.dbgText(symbols);
  for (const stem of new Set([name, nameSeenByUftrace(mapPath)])) {
    await write(options.out, `${stem}.sym`, sym);
    await write(options.out, `${stem}.dbg`, dbg);
  }
  const located = symbols.filter(({ location }) => location).length;
  context.log.info(`${name}: ${symbols.length} functions, ${located} with a source line`);
  if (located === 0) context.log.warn(`${file} has no line information. Build it with -g for --srcline.`);
  return symbols;
}

function place({ offset }: BinarySpec, mapPath: string, symbols: TextSymbol[]): Placed {
  const start = formats.cutAddress(offset);
  const end =
    start + symbols.reduce((last, { address, size }) => (address + size > last ? address + size : last), 0n);
  if (end >= formats.ADDRESS_LIMIT) {
    throw new Error(
      "with this offset it ends beyond uftrace's 48 bits. " +
        'The offset is added to the addresses that nm prints, so a binary that runs where it was linked needs none.',
    );
  }
  return { path: mapPath, start, end, symbols };
}

function warnOfOverlaps(placed: Placed[], { log }: Context): void {
  const byEnd = placed.toSorted((a, b) => Number(a.end - b.end));
  for (const [index, later] of byEnd.entries()) {
    const firstCode = later.start + later.symbols[0].address;
    const earlier = byEnd.slice(0, index).find(({ end }) => end > firstCode);
    if (earlier) {
      log.warn(
        `${earlier.path} and ${later.path} overlap, so uftrace will mix up their functions. ` +
          'Give each its load offset, as BINARY:0xOFFSET.',
      );
    }
  }
}

async function write(dir: string, name: string, text: string): Promise<void> {
  const file = path.join(dir, name);
  await writeFileAtomically(file, text).catch((error: unknown) => {
    throw new UsageError(`Can't write ${file}: ${errorText(error)}. Give a writable folder to --out.`);
  });
}
