// Pins in words, for a terminal and for a pull request.
import { withoutSecrets } from '../download/failure';
import { archivesOf, type Pin } from './schema';

/** A pin's facts, by their labels. */
export function describePin(pin: Pin): Record<string, string> {
  const { version, source, formats } = pin;
  const reads = Object.entries(formats?.reads ?? {}).map(
    ([family, { min, max }]) => `${family} ${min} to ${max}`,
  );
  return {
    Version: version,
    Source: describeSource(source),
    ...(formats && { Reads: reads.join(', '), Writes: `processed ${formats.writes}` }),
    Archives:
      archivesOf(pin)
        .map(([platform]) => platform)
        .join(', ') || 'none published',
  };
}

function describeSource(source: Pin['source']): string {
  if (source.kind === 'crate') return `crate ${source.crate}, SHA-256 ${source.sha256}`;
  if (source.kind === 'git') return `${withoutSecrets(source.url)} at ${source.revision}`;
  return `profsym's package, inputs ${source.inputs}`;
}

/** Markdown. */
export function describeBump(name: string, old: Pin, pin: Pin): string {
  if (pin === old) return `${name} ${old.version} is pinned already. Nothing changes.`;
  const [before, after] = [describePin(old), describePin(pin)];
  const title =
    old.version === pin.version
      ? `Refresh the pin of ${name} ${pin.version}`
      : `Bump ${name} from ${old.version} to ${pin.version}`;
  const meanwhile =
    pin.source.kind === 'package' ? "use the bundle in profsym's package" : 'build it from source';
  const next =
    `Until its archives are built, published and recorded (\`profsym pins record\`), jobs ${meanwhile}, ` +
    'and `--require-pinned` refuses it.';
  return [
    `## ${title}\n`,
    '| | Before | After |',
    '|---|---|---|',
    ...Object.keys(after).map((label) => `| ${label} | ${before[label] ?? ''} | ${after[label]} |`),
    ...(archivesOf(pin).length === 0 ? [`\n${next}`] : []),
  ].join('\n');
}
