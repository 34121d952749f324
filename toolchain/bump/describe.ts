// A bump in words, for a pull request.
import { describePin } from '../pins/describe';
import { isPublished, type Pin } from '../pins/schema';
import type { Bump } from './bump';

/** Markdown. `mismatch` is a sentence on the pins as they will be. */
export function describeBump(name: string, { before, after, dropped }: Bump, mismatch?: string): string {
  if (after === before) return `${name} ${after.version} is pinned already. Nothing changes.`;
  const [old, next] = [before ? describePin(before) : {}, describePin(after)];
  if (old.Patches && next.Patches) [old.Patches, next.Patches] = withoutCommon(old.Patches, next.Patches);
  const labels = new Set([...Object.keys(next), ...Object.keys(old)]);
  const notes = [
    ...Object.entries(dropped).map(([patch, why]) => `The patch \`${patch}\` is dropped: ${why}.`),
    before?.upstream &&
      !after.upstream &&
      `The makers' release of ${before.version} is no longer pinned. Add \`upstream\` for ${after.version}, ` +
        'or a machine with no archive needs Rust.',
    mismatch,
    !isPublished(after) && !after.packaged && untilPublished(after),
  ];
  return [
    `## ${titleOf(name, before, after)}\n`,
    '| | Before | After |',
    '|---|---|---|',
    ...[...labels].map((label) => `| ${label} | ${old[label] ?? 'none'} | ${next[label] ?? 'none'} |`),
    ...notes.flatMap((note) => (note ? `\n${note}` : [])),
  ].join('\n');
}

/** A reviewer looks for the one patch in twenty that changed. */
function withoutCommon(...lists: string[]): string[] {
  const [old, next] = lists.map((list) => list.split(', '));
  const common = old.filter((patch) => next.includes(patch));
  const rest = common.length > 0 ? [`${common.length} unchanged`] : [];
  return [old, next].map((list) => [...list.filter((patch) => !common.includes(patch)), ...rest].join(', '));
}

function titleOf(name: string, before: Pin | undefined, { version }: Pin): string {
  if (!before) return `Pin ${name} ${version}`;
  return before.version === version
    ? `Refresh the pin of ${name} ${version}`
    : `Bump ${name} from ${before.version} to ${version}`;
}

function untilPublished({ source }: Pin): string {
  const meanwhile =
    source.kind === 'package' ? "use the bundle in profsym's package" : 'that need it build it from source';
  return (
    `Until its archives are built, published and recorded (\`profsym pins record\`), jobs ${meanwhile}, ` +
    'and `--require-pinned` refuses that.'
  );
}
