import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type Context, runProgram } from '../../../base';
import { getTool, type Tool } from '../../tools';
import type { ToolOptions } from '../../tools/options';
import type { Candidate } from './candidates';

export interface DumpSymsOptions extends ToolOptions {
  /** A dump_syms to run in place of the pinned one. Default: `PROFSYM_DUMP_SYMS`. */
  dumpSyms?: string;
}

/** Gives the path of a Breakpad .sym with inlines. An error's message is a clause about the candidate. */
export type DumpSyms = (candidate: Candidate) => Promise<string>;

/** Gets the pinned dump_syms only if a candidate needs it. Its output goes into `tempDir`. */
export async function prepareDumpSyms(
  candidates: Candidate[],
  options: DumpSymsOptions,
  tempDir: string,
  context: Context,
): Promise<DumpSyms> {
  let tool: Tool | undefined;
  if (candidates.some(({ info }) => info.format !== 'breakpad'))
    tool = await getTool('dump_syms', options, context);
  let count = 0;

  return async ({ file, info, build }) => {
    if (!tool || info.format === 'breakpad') return file;
    const stem = path.join(tempDir, String(count++));
    const output = `${stem}.sym`;
    const input =
      info.format === 'pe' && info.debugLink ? await withoutPdb(file, info.debugLink, stem) : file;
    // One file a run, because among several it can fail on one and still exit with 0.
    const args = ['--inlines', '--output', output, path.resolve(input)];
    if (info.format === 'mach-o' && build.arch) args.unshift('--arch', build.arch);
    // The user's home could name a symbol server, and nothing here is to be downloaded.
    const env = { ...context.env, HOME: tempDir };
    const { failure } = await runProgram(tool.path, args, { env, signal: context.signal, tempDir });
    if (failure) throw new Error(`dump_syms ${failure}`);
    return output;
  };
}

/** dump_syms takes any PDB at the path that a PE names, even another build's. In this copy, that leads nowhere. */
async function withoutPdb(pe: string, pdbPath: string, dir: string): Promise<string> {
  const bytes = await readFile(pe);
  const name = Buffer.from(`${pdbPath}\0`);
  for (let at = bytes.indexOf(name); at >= 0; at = bytes.indexOf(name, at + name.length)) {
    bytes.fill('_', at, at + name.length - 1);
  }
  const copy = path.join(dir, path.basename(pe));
  await mkdir(dir);
  await writeFile(copy, bytes);
  return copy;
}
