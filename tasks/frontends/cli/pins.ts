import { type Command, InvalidArgumentError } from 'commander';
import type { Context } from '../../../base';
import { collect, parseCount, pinsFlag } from '../flags';
import { lazyAction, PLATFORMS } from './toolchain';
import type * as Actions from '../../commands/pins';

export function addPinsCommand(program: Command, context: Context): void {
  const actions = (): Promise<typeof Actions> => import('../../commands/pins');
  const pins = program.command('pins').description('show, check and change which tools are pinned');

  pins
    .command('show')
    .description('list each pinned tool, with its source and archives')
    .option('--json', 'print the pins themselves, such as to start a file of your own')
    .addOption(pinsFlag())
    .action(lazyAction(async () => (await actions()).show, context));

  pins
    .command('check')
    .description(
      'fail on a malformed pin, a changed patch, a stale module, or a changed symbolicator without a new version',
    )
    .option(
      '--platform <platform>',
      'fail if a published tool lacks this platform; repeatable',
      collectPlatform,
    )
    .option('--online', 'also download and verify every location')
    .option('--gecko-version <n>', 'fail unless the pinned symbolicator reads this Gecko format', parseCount)
    .option('--processed-version <n>', 'the same, for a processed format', parseCount)
    .addOption(pinsFlag())
    .action(lazyAction(async () => (await actions()).check, context));

  pins
    .command('bump')
    .description('pin another version of a tool, and print a summary for the pull request')
    .argument('<tool>', 'symbolicator, samply, samply-wasm, dump_syms, or a tool of your own pins')
    .argument('<version>', "an exact version; the pinned one refreshes an unpublished pin's digests")
    .option('--dry-run', 'change nothing')
    .option('--json', 'print the summary as JSON')
    .option('--allow-downgrade', 'allow an older version')
    .option('--drop-stale-patches', 'remove from the pin each patch that no longer applies')
    .option('--revision <rev>', "for a git source: a tag, branch or full hash (default: the version's tag)")
    .option('--try <profiles>', 'first run old and new on this file or folder; repeatable', collect)
    .option('--symbols <source>', 'the symbols for --try; repeatable', collect)
    .option(
      '--samply <path>',
      'a samply to import captures for --try, when another tool is bumped (default: $PROFSYM_SAMPLY)',
    )
    .addOption(pinsFlag())
    .action(lazyAction(async () => (await actions()).bump, context));

  pins
    .command('record')
    .description('pin the archives that `toolchain build` left in a folder')
    .argument('<dir>', 'the --out of those builds')
    .requiredOption(
      '--base-url <url>',
      'each archive will be served as URL/NAME; repeat it for mirrors',
      collect,
    )
    .addOption(pinsFlag())
    .action(lazyAction(async () => (await actions()).record, context));
}

function collectPlatform(value: string, earlier?: string[]): string[] {
  if (!PLATFORMS.includes(value)) throw new InvalidArgumentError(`Give one of ${PLATFORMS.join(', ')}.`);
  return collect(value, earlier);
}
