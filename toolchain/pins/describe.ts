import path from 'node:path';
import { withoutSecrets } from '../../base';
import { archivesOf, patchesOf, type Pin } from './schema';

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
