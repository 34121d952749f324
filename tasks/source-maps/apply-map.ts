import { AnyMap, decodedMappings, type SourceMapSegment, type TraceMap } from '@jridgewell/trace-mapping';
import { unescape } from 'node:querystring';
import { oncePerKey } from '../../base';
import type { MappedScript, Script, ScriptFunction } from '../../symbolicator';
import { indexFunctions } from './source-functions';

/** A larger source is not parsed, since its syntax tree would take a gigabyte. */
const MAX_SOURCE_CHARACTERS = 2 ** 24;
/** "async function* ", which may stand between a mapped token and a function's name. */
const LONGEST_KEYWORDS = 16;
/** A minifier's names are no longer than this. */
const SHORT_NAME = 3;

type Original = MappedScript['functions'][number];

/**
 * Neither a profile nor a map says which build it is of. So a map counts only if the profile's functions begin
 * where it has functions. One of another build hits a few by chance, and those names would be wrong.
 * Gives undefined if it doesn't fit, and throws if it is damaged.
 */
export function applyMap(text: string, { url, functions, lines }: Script): MappedScript | undefined {
  const map = AnyMap(text.replace(/^\uFEFF|^\)\]\}'.*\n/, ''));
  const mappings = decodedMappings(map);
  const find = functionFinder(map, url);
  let misses = 0;
  const originals = functions.map((generated) => {
    const segment = mappings.at(generated.line)?.findLast(([column]) => column <= generated.column);
    // A bundler's own helpers come from no source.
    if (!segment || segment.length === 1 || /^<|\//.test(generated.name)) return null;
    const original = find(generated, segment);
    if (!original && generated.name !== '') misses++;
    return original;
  });
  const hits = originals.filter(Boolean).length;
  if (hits === 0 || misses * 4 > hits || hits * 5 < functions.length) return undefined;

  return {
    functions: originals,
    lines: lines.map((line) => {
      const places = (mappings.at(line) ?? []).filter((segment) => segment.length !== 1);
      const [first] = places;
      const isOneLine =
        places.length > 0 && places.every((each) => each[1] === first[1] && each[2] === first[2]);
      return isOneLine ? { file: sourcePath(map, first[1], url), line: first[2] } : null;
    }),
  };
}

function functionFinder(
  map: TraceMap,
  url: string,
): (generated: ScriptFunction, segment: Exclude<SourceMapSegment, [number]>) => Original {
  const indexes = new Map<number, ReturnType<typeof indexFunctions>>();
  return (generated, [mappedColumn, source, line, column, nameIndex]) => {
    // V8 places a function at its parameter list, which follows its name.
    const distance = generated.column - mappedColumn;
    if (distance > generated.name.length + LONGEST_KEYWORDS) return null;
    const file = sourcePath(map, source, url);
    const text = map.sourcesContent?.[source];
    const functionAt = oncePerKey(indexes, source, () =>
      text && text.length <= MAX_SOURCE_CHARACTERS ? indexFunctions(file, text) : undefined,
    );
    if (!functionAt) {
      const isAtName = distance > 0 && distance === generated.name.length;
      if (distance > 0 && !isAtName) return null;
      return { name: (isAtName && map.names[nameIndex ?? -1]) || generated.name, file, line, column };
    }
    const found = functionAt(line, column);
    if (!found) return null;
    if (generated.name.length <= SHORT_NAME) return { ...found, file };
    // A name that was not minified must be the source's, though a bundler may have added to it.
    const ownName = found.name.replace(/.*[. #]/, '');
    return generated.name.includes(ownName) ? { ...found, name: found.name || generated.name, file } : null;
  };
}

/** A relative source lies as seen from the script, where that ran. */
function sourcePath({ resolvedSources }: TraceMap, index: number, scriptUrl: string): string {
  const source = resolvedSources[index] ?? '';
  const base = scriptUrl.replace(/^(?=\/)/, 'file://');
  if (!URL.canParse(source, base)) return source;
  const { protocol, pathname, href } = new URL(source, base);
  return protocol === 'file:' ? unescape(pathname).replace(/^\/(?=[A-Za-z]:)/, '') : href;
}
