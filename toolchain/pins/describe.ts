// Pins in words, for a terminal and for a pull request.
import path from 'node:path';
import { withoutSecrets } from '../download/failure';
import type { Bump } from './bump';
import { archivesOf, isPublished, patchesOf, type Pin } from './schema';

/** A pin's facts, by their labels. */
export function describePin(pin: Pin): Record<string, string> {
  const { version, source, formats, packaged, upstream } = pin;
  const shim = source.kind === 'crate' && source.shim;
  const brief = (file: string, digest: string): string => `${file} (${digest.slice(0, 8)})`;
  const patches = patchesOf(source).map(([file, digest]) => brief(path.posix.basename(file), digest));
  const reads = Object.entries(formats?.reads ?? {}).map(
    ([family, { min, max }]) => `${family} ${min} to ${max}`,
  );
  return {
    Version: version,
    Source: describeSource(source),
    ...(patches.length > 0 && { Patches: patches.join(', ') }),
    ...(shim && { Shim: brief(shim.path, shim.sha256) }),
    ...(packaged && { Packaged: `SHA-256 ${packaged}` }),
    ...(formats && { Reads: reads.join(', '), Writes: `processed ${formats.writes}` }),
    Archives:
      archivesOf(pin)
        .map(([platform, { given }]) => (given ? `${platform} (given)` : platform))
        .join(', ') || 'none published',
    ...(upstream && { Upstream: Object.keys(upstream).join(', ') }),
  };
}

function describeSource(source: Pin['source']): string {
  if (source.kind === 'crate') return `crate ${source.crate}, SHA-256 ${source.sha256}`;
  if (source.kind === 'git') return `${withoutSecrets(source.url)} at ${source.revision}`;
  return `profsym's package, inputs ${source.inputs}`;
}

/** Markdown. `mismatch` is a sentence on the pins as they will be. */
export function describeBump(name: string, { before, after, dropped }: Bump, mismatch?: string): string {
  if (after === before) return `${name} ${after.version} is pinned already. Nothing changes.`;
  const [old, next] = [before ? describePin(before) : {}, describePin(after)];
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
