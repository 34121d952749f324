import type { MappedScript, Resolver, ScriptFunction } from '../../interface/resolver';
import { checkLimit } from '../builder/limits';
import type { CallNode } from './parse';

/** Nobody writes a function this far into a line, under a name this short. */
const MINIFIED = { column: 120, nameLength: 2 };

/** What a script's source map says, if it has one. */
export interface ScriptNames {
  functionAt(node: CallNode): MappedScript['functions'][number];
  lineAt(line: number): MappedScript['lines'][number];
  placed: number;
  /** It needs a map, and none fits. */
  isUnmapped: boolean;
  fault?: string;
}

const keyOf = ({ name, line, column }: ScriptFunction): string => `${line}:${column}:${name}`;

/** By URL. Node's own scripts have no maps. */
export async function mapScripts(
  nodes: Iterable<CallNode>,
  resolver?: Resolver,
): Promise<Map<string, ScriptNames>> {
  const scripts = new Map<string, { functions: Map<string, ScriptFunction>; lines: Set<number> }>();
  for (const { url, name, line, column, ticks } of nodes) {
    if (url === '' || url.startsWith('node:') || line < 0 || column < 0) continue;
    if (!scripts.has(url))
      checkLimit('scripts', scripts.set(url, { functions: new Map(), lines: new Set() }).size);
    const { functions, lines } = scripts.get(url)!;
    // The script's own top level is no function in any source.
    if (name || line + column > 0) functions.set(keyOf({ name, line, column }), { name, line, column });
    for (const tick of ticks) if (tick.line >= 0) lines.add(tick.line);
  }

  const names = new Map<string, ScriptNames>();
  for (const [url, script] of scripts) {
    const [functions, lines] = [[...script.functions.values()], [...script.lines]];
    const mapped = functions.length > 0 ? await resolver?.mapScript({ url, functions, lines }) : undefined;
    const byKey = new Map(functions.map((each, index) => [keyOf(each), mapped?.functions[index]]));
    const byLine = new Map(lines.map((line, index) => [line, mapped?.lines[index]]));
    const placed = mapped?.functions.filter(Boolean).length ?? 0;
    const isMinified = functions.some(
      ({ name, column }) => column >= MINIFIED.column && name !== '' && name.length <= MINIFIED.nameLength,
    );
    names.set(url, {
      functionAt: (node) => byKey.get(keyOf(node)) ?? null,
      lineAt: (line) => byLine.get(line) ?? null,
      placed,
      isUnmapped: placed === 0 && (isMinified || mapped?.fault !== undefined),
      fault: mapped?.fault,
    });
  }
  return names;
}
