// People edit pins.json, so each mistake is named with its line and column.
import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import type { core } from 'zod/mini';
import { ToolchainError } from '../error';
import { pinsSchema, type Pins } from './schema';

type Path = (string | number)[];
interface Mistake {
  offset: number;
  message: string;
}

export class MalformedPins extends ToolchainError {}

export function parsePins(text: string, file: string): Pins {
  const malformed = (mistakes: Mistake[]): MalformedPins => {
    const lines = mistakes.map(({ offset, message }) => `${file}:${placeOf(offset, text)}: ${message}.`);
    return new MalformedPins(lines.join('\n'));
  };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  if (!root || errors.length > 0) throw malformed([syntaxMistake(errors[0], text)]);
  const { data, error } = pinsSchema.safeParse(getNodeValue(root), { error: expectation });
  const mistakes = [...repeatedKeys(root), ...(error?.issues ?? []).flatMap((issue) => explain(issue, root))];
  if (!data || mistakes.length > 0) throw malformed(mistakes);
  return data;
}

function placeOf(offset: number, text: string): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `${lines.length}:${lines[lines.length - 1].length + 1}`;
}

/** JSON lets the last one win, so after a bad merge a reviewer could read one pin and a job run another. */
function repeatedKeys({ type, children = [] }: Node): Mistake[] {
  const keys = type === 'object' ? children.map((property) => property.children![0]) : [];
  const repeats = keys.filter((key) => keys.find(({ value }) => value === key.value) !== key);
  return [
    ...repeats.map(({ offset, value }) => ({ offset, message: `"${value}" is given twice: remove one` })),
    ...children.flatMap(repeatedKeys),
  ];
}

function syntaxMistake({ error, offset, length }: ParseError, text: string): Mistake {
  const comma = /,\s*$/.exec(text.slice(0, offset));
  if (comma && /[\]}]/.test(text.charAt(offset))) {
    return { offset: comma.index, message: 'not JSON: remove the comma after the last item' };
  }
  const code = printParseErrorCode(error);
  if (code === 'InvalidCommentToken') return { offset, message: 'not JSON: remove the comment' };
  if (code === 'InvalidSymbol') {
    return {
      offset,
      message: `not JSON: ${JSON.stringify(text.slice(offset, offset + length))} is unexpected`,
    };
  }
  const words = code.replace(/\B[A-Z]/g, ' $&');
  return { offset, message: `not JSON: ${words.toLowerCase()}` };
}

function expectation(issue: core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'invalid_type') return undefined;
  return { string: 'text in quotes', array: 'a list' }[issue.expected as string] ?? 'an object';
}

function explain(issue: core.$ZodIssue, root: Node): Mistake[] {
  const path = issue.path as Path;
  const at = (where: Path, message: string): Mistake => ({
    offset: nearestNode(root, where).offset,
    message: `${where.join('.') || 'the file'} ${message}`,
  });
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => at([...path, key], 'is not a known key: check its spelling'));
  }
  if (issue.code === 'invalid_key') return [at(path, `must be named with ${issue.issues[0].message}`)];
  const node = findNodeAtLocation(root, path);
  if (!node) return [at(path, `is missing: it must be ${issue.message}`)];
  const found = node.children ? `this ${node.type}` : JSON.stringify(node.value);
  return [at(path, `must be ${issue.message}, not ${found}`)];
}

const nearestNode = (root: Node, path: Path): Node =>
  findNodeAtLocation(root, path) ?? nearestNode(root, path.slice(0, -1));
