import { existsSync } from 'node:fs';
import { type Context, errorText, UsageError } from '../../../base';
import { plainText } from '../../../symbolicator';
import { ToolchainError } from '../../../toolchain';
import type { TableRow } from '../../binaries/breakpad-functions';
import { requireBinary } from '../../binaries/require-binary';
import type { ToolOptions } from '../../tools/options';
import { type Candidate, debugFilesBeside, filesOfBundle, sortByRichness } from './candidates';
import { listFunctions } from './list-functions';

export interface TableOptions extends ToolOptions {
  /** Which part of a universal Mach-O file. Default: its first. */
  arch?: string;
}

/** The functions of a binary, a debug file or a dSYM bundle. Undefined, after an error, if it can't be read. */
export async function symbolTable(
  binary: string,
  options: TableOptions,
  context: Context,
): Promise<TableRow[] | undefined> {
  if (!existsSync(binary)) throw new UsageError(`${binary} does not exist. Give the path of a binary.`);
  const logError = (error: unknown): undefined => {
    if (error instanceof UsageError || error instanceof ToolchainError || context.signal.aborted) throw error;
    context.log.info(`error: ${binary}: ${errorText(error)}.`);
  };

  const source = await chooseSource(binary, options, context).catch(logError);
  return source && listFunctions(source, options, context).catch(logError);
}

async function chooseSource(binary: string, { arch }: TableOptions, { log }: Context): Promise<Candidate> {
  const [file = binary] = filesOfBundle(binary);
  const info = requireBinary(file);
  const arches = info.builds.map((build) => build.arch).join(', ');
  // A binary that was linked without an id still has functions.
  const [first = { breakpadId: '', richness: 'names', hasCode: true } as const] = info.builds;
  const build = arch && arches ? info.builds.find((each) => each.arch === arch) : first;
  if (!build) throw new UsageError(`${binary} has no part for ${arch}. Give --arch one of: ${arches}.`);
  if (!arch && info.builds.length > 1) {
    log.info(`${binary} holds ${arches}. This is the first; --arch picks another.`);
  }

  const given = { file, info, build };
  const [source] = sortByRichness([given, ...debugFilesBeside(given)]);
  if (source.build.richness === 'exports') {
    log.warn(`${binary} has only its exports, and no debug file of the same build lies beside it.`);
  }
  return source;
}

export function tableText(rows: TableRow[]): string {
  const line = ({ address, size, name, estimated }: TableRow): string => {
    const sizeText = size === null ? '?' : `${estimated ? '~' : ''}${size}`;
    return `0x${address.toString(16).padStart(8, '0')} ${sizeText.padStart(7)} ${plainText(name)}\n`;
  };
  return rows.map(line).join('');
}

/** One row a line, so that it can be searched and compared as text too. */
export function tableJson(rows: TableRow[]): string {
  return `[${rows.map((row) => `\n  ${JSON.stringify(row)}`).join(',')}\n]\n`;
}
