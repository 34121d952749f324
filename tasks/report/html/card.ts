import { DEFAULT_THRESHOLDS } from '../../../symbolicator';
import { profilerLink, resultUrl } from '../links';
import type { Card, Searchable } from '../page-data';
import type { ProfileReport, Report } from '../report';
import { librariesToFix } from '../summary';
import { stillUsable } from '../usable';

export function cardOf(report: Report, profile: ProfileReport, path: string): Card {
  const { output, findings, quality, detail, highlights } = profile;
  const toFix = librariesToFix(profile);
  const all = [...findings, ...(quality?.threads.flatMap((thread) => thread.findings) ?? [])];
  const { libraries, ...drawn } = highlights ?? {};
  return {
    output,
    findings,
    quality,
    usable: Object.fromEntries(all.map((each) => [each.code, stillUsable({ findings: [each], highlights })])),
    path,
    url: resultUrl(report, profile),
    publicLink: profilerLink(report, profile),
    toFix,
    otherLibraries: profile.libraries.filter(
      (library) => library.status !== 'resolved' && library.share > 0 && !toFix.includes(library),
    ),
    defaultLimits: DEFAULT_THRESHOLDS,
    facts: factsOf(report, profile),
    shown: detail?.calls ? 'calls' : detail ? 'too large' : 'older report',
    ...(highlights && !detail?.calls && { highlights: drawn as Card['highlights'] }),
  };
}

function factsOf({ toolchain }: Report, { status, format, engine, capture }: ProfileReport): string[] {
  return [
    `Status: ${status}`,
    ...(format ? [`Read as ${format.family} format ${format.version}`] : []),
    ...Object.entries(toolchain).map(([name, { version }]) => `${name} ${version}`),
    ...(engine ? [`Written by ${engine}`] : []),
    ...Object.entries(capture ?? {}).map(([name, value]) => `${name}: ${value}`),
  ];
}

export function searchableOf({ libraries, quality, detail, highlights }: ProfileReport): Searchable {
  const common = {
    libraries: libraries.map(({ debugName }) => debugName),
    threads: [...new Set(quality?.threads.flatMap(({ name, processName }) => [name, processName]))],
  };
  if (detail) return { ...common, detail: { unit: detail.unit, total: detail.total, step: detail.step } };
  const { hottest = [], flame = [] } = highlights ?? {};
  const named: { name: string; kind?: string; library?: string; file?: string }[] = [
    ...hottest.flatMap((hot) => [hot, ...hot.inlined]),
    ...flame.filter(({ kind }) => kind !== 'folded'),
  ];
  const functions = named.map(({ kind, library, file, name }) => [kind, library, file, '', name].join('\0'));
  return { ...common, functions: [...new Set(functions)] };
}
