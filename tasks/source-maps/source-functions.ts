// A source map has no function names, only places. So the names come from parsing the sources that it holds.
import { parse, type ParserPlugin } from '@babel/parser';

/** Lines and columns count from 0. The name is empty for an anonymous function. */
export interface SourceFunction {
  name: string;
  line: number;
  column: number;
}

/** As much of Babel's syntax tree as is needed. */
interface Node {
  type: string;
  start: number;
  end: number;
  loc: { start: { line: number; column: number } };
  kind?: string;
  name?: string;
  value?: unknown;
  computed?: boolean;
  params?: Node[];
  id?: Node | null;
  key?: Node;
  left?: Node;
  property?: Node;
  typeParameters?: Node;
}

/** A node, the nearest one above it that can name it, and the class that it is in. */
type Visit = [node: Node, parent: Node | undefined, className: string];

const FUNCTION =
  /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/;
const CLASS = /^Class(Declaration|Expression)$/;
/** The code that sets them counts as their class's. */
const FIELD = /^(Class(Private|Accessor)?Property|StaticBlock)$/;
const TRANSPARENT = /^(TS(As|Satisfies|NonNull)Expression|TSTypeAssertion)$/;

/**
 * Tells the function that begins at a place: compilers map one to its first token, its name or its parameter list.
 * Undefined for a source that is no JavaScript or TypeScript.
 */
export function indexFunctions(
  file: string,
  text: string,
): ((line: number, column: number) => SourceFunction | undefined) | undefined {
  const program = parseSource(file, text);
  if (!program) return undefined;
  const atOffset = new Map<number, SourceFunction>();
  const visits: Visit[] = [[program, undefined, '']];
  for (let visit; (visit = visits.pop());) {
    const [node, parent, outerClass] = visit;
    const isClass = CLASS.test(node.type);
    const name = isClass || FUNCTION.test(node.type) || FIELD.test(node.type) ? nameOf(visit) : undefined;
    if (name !== undefined) {
      const { line, column } = (node.key ?? node.id ?? node).loc.start;
      for (const offset of anchorsOf(node, parent, text))
        atOffset.set(offset, { name, line: line - 1, column });
    }
    for (const child of Object.values(node).flat().filter(isNode)) {
      visits.push([child, TRANSPARENT.test(node.type) ? parent : node, isClass ? name! : outerClass]);
    }
  }
  const lineStarts = [
    0,
    ...[...text.matchAll(/\r\n|[\n\r\u2028\u2029]/g)].map((end) => end.index + end[0].length),
  ];
  return (line, column) => atOffset.get(lineStarts[line] + column);
}

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === 'string';

function parseSource(file: string, text: string): Node | undefined {
  const name = file.replace(/\?.*/s, '');
  const language: ParserPlugin[] = /\.[cm]?ts$/.test(name) ? ['typescript'] : ['typescript', 'jsx'];
  try {
    const plugins: ParserPlugin[] = [...language, 'decorators-legacy', 'decoratorAutoAccessors'];
    return parse(text, { sourceType: 'unambiguous', errorRecovery: true, attachComment: false, plugins })
      .program as Node;
  } catch {
    return undefined;
  }
}

function anchorsOf(
  { start, id, key = id!, params, typeParameters }: Node,
  parent: Node | undefined,
  text: string,
): number[] {
  const anchors = [start, ...(key ? [key.start, key.end] : [])];
  if (parent?.type.startsWith('Export')) anchors.push(parent.start);
  if (!params) return anchors;
  const from = typeParameters?.end ?? key?.end ?? start;
  const opening = /^(async|function|[\s*\]?])*\(/.exec(text.slice(from, from + 100));
  if (opening) anchors.push(from + opening[0].length - 1);
  // A minifier drops the parentheses around an arrow function's one parameter.
  return params.length === 1 ? [...anchors, params[0].start] : anchors;
}

/** As JavaScript itself names a function, and with its class. */
function nameOf([node, parent, className]: Visit): string {
  if (node.id) return textOf(node.id);
  if (node.kind === 'constructor' || FIELD.test(node.type)) return className;
  const holder = node.key ? node : parent;
  if (holder?.type === 'ExportDefaultDeclaration') return 'default';
  if (holder?.type === 'VariableDeclarator') return textOf(holder.id!);
  if (holder?.type.startsWith('Assignment')) {
    const { property, computed } = holder.left!;
    return computed ? '' : textOf(property ?? holder.left!);
  }
  if (!holder?.key || holder.computed) return '';
  const accessor = holder.kind === 'get' || holder.kind === 'set' ? `${holder.kind} ` : '';
  return `${accessor}${holder.type.startsWith('Class') && className ? `${className}.` : ''}${textOf(holder.key)}`;
}

function textOf({ type, name, value, id }: Node): string {
  return type === 'PrivateName' ? `#${id!.name}` : (name ?? (typeof value === 'string' ? value : ''));
}
