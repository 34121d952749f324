// The flags that several commands share. Commander gives them the names that `RunOptions` has.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_THRESHOLDS, type Thresholds } from '../../symbolicator';
import { DEFAULT_EMBED_LIMIT_MIB, type RunOptions } from '../commands/run-options';
import type { FailOn } from '../report/summary';

export const EXIT_CODES = `
Exit codes:
  0  done
  1  a finding at or above --fail-on
  2  wrong usage, or the run could not start`;

export const pinsFlag = (): Option =>
  new Option('--pins <file>', "the pins to use (default: this package's pins.json)");

export function addToolFlags(command: Command, { samply = true } = {}): Command {
  command.optionsGroup('Tools:').addOption(pinsFlag());
  if (samply) {
    command
      .option(
        '--samply <path>',
        'a samply that imports perf captures (default: $PROFSYM_SAMPLY, else the pinned one)',
      )
      .addOption(
        new Option(
          '--lookups <backend>',
          "what looks up names: auto is profsym's own native samply if it is at hand, else the embedded one; native also takes --samply",
        ).choices(['auto', 'embedded', 'native']),
      );
  }
  return command
    .option('--no-build', 'never build a tool from its pinned source')
    .option('--require-pinned', 'refuse any tool that no digest in the pins covers')
    .optionsGroup('Options:');
}

export function addVerdictFlags(command: Command, failOn: FailOn = 'error'): Command {
  const defaults = Object.entries(DEFAULT_THRESHOLDS).map(([name, share]) => `${kebabCase(name)}=${share}`);
  return command
    .option('--report <file>', 'where the JSON report goes; the HTML one goes next to it')
    .addOption(
      new Option('--fail-on <severity>', 'exit with 1 on a finding this severe')
        .choices(['never', 'error', 'warning'])
        .default(failOn),
    )
    .option(
      '--thresholds <name=share,...>',
      `the shares of samples above which a finding is raised (default: ${defaults.join(', ')})`,
      parseThresholds,
    )
    .option('--jobs <n>', 'worker threads (default: as cores and memory allow)', parseCount)
    .option('--artifact-url <url>', 'where the results will be served, for links to the Profiler');
}

/** Every flag of `profsym run`. `out` is left out for a command that has its own. */
export function addRunFlags(
  command: Command,
  { failOn, out = true }: { failOn?: FailOn; out?: boolean } = {},
): Command {
  command.option(
    '--symbols <source>',
    'a folder, an archive, a .deb or .rpm, the URL of one or of a Breakpad server, debuginfod:URL, symstore:URL, task:ID[/ARTIFACT] or index:PATH[/ARTIFACT]; repeatable',
    collect,
  );
  if (out) command.option('--out <dir>', 'mirror the inputs there (default: replace each in place)');
  command.option('--gzip', 'compress plain results and add .gz');
  command.option(
    '--keep-captures',
    'let raw perf captures into --out, with any secrets in their stack dumps',
  );
  addVerdictFlags(command, failOn)
    .option('--shard <i/n>', 'take only part i of n, split by size', parseShard)
    .optionsGroup('Source and assembly view:')
    .option('--source-root <dir>', "the checkout that was built (default: the CI's)")
    .option(
      '--source-repo <url>',
      "the repository from which the Profiler fetches source (default: the CI's)",
    )
    .option('--source-rev <rev>', "the revision that was built (default: the CI's)")
    .option('--embed-sources', 'put the text of sampled files below the source root into each profile')
    .option(
      '--embed-limit <MiB>',
      `the most source text to embed in one profile (default: ${DEFAULT_EMBED_LIMIT_MIB})`,
      parseSize,
    )
    .option('--keep-binaries', 'store the sampled binaries beside the results, for `profsym view`')
    .optionsGroup('Tools:')
    .option('--engine <path>', 'symbolicate with this profiler-edit.js or symbolicator-cli.js');
  return addToolFlags(command);
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

function parseSize(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text)))) {
    throw new InvalidArgumentError('Give a number above 0.');
  }
  return Number(text);
}

export function parseShard(text: string): NonNullable<RunOptions['shard']> {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (!(index >= 1 && index <= count)) {
    throw new InvalidArgumentError('Give I/N with I from 1 to N, such as 2/4.');
  }
  return { index, count };
}

export function parseThresholds(text: string, earlier: Partial<Thresholds> = {}): Partial<Thresholds> {
  const names = Object.keys(DEFAULT_THRESHOLDS) as (keyof Thresholds)[];
  const thresholds = { ...earlier };
  for (const pair of text.trim().split(/\s*[,\n]\s*/)) {
    const [, given, number, percent] = /^([\w-]+)\s*=\s*([\d.]+)(%?)$/.exec(pair) ?? [];
    const name = names.find((name) => given === name || given === kebabCase(name));
    const share = Number(number) / (percent ? 100 : 1);
    if (!name || !(share >= 0 && share <= 1)) {
      throw new InvalidArgumentError(
        `Give NAME=SHARE, with a share from 0 to 1 and one of these names: ${names.map(kebabCase).join(', ')}.`,
      );
    }
    thresholds[name] = share;
  }
  return thresholds;
}

function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
