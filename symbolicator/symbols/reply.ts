import type { LibraryAnswer } from '../interface';
import { isObject } from '../model/checks';
import type { JsonObject } from '../model/profile';
import { NONE } from '../model/row-table';
import { SymbolsBuilder } from './builder';

const PLACE = 'the symbol server';

/** Checks the reply to a /symbolicate/v5 request for one library. Throws if it is no such reply. */
export function parseReply(text: string, addresses: Uint32Array): LibraryAnswer {
  const result = resultOf(text);
  const found = isObject(result.found_modules)
    ? Object.values(result.found_modules)
    : garbage('has no found_modules');
  if (found[0] !== true) {
    return {
      status: 'missing',
      lookedIn: [{ place: PLACE, status: 'missing', detail: moduleErrors(result) }],
    };
  }
  const frames = Array.isArray(result.stacks) ? (result.stacks[0] as unknown) : undefined;
  if (!Array.isArray(frames) || frames.length !== addresses.length)
    garbage('does not have one frame for each address');
  const builder = new SymbolsBuilder();
  frames.forEach((frame: unknown, index) => {
    if (!isObject(frame)) garbage('has a frame that is no object');
    if ('module_offset' in frame && hexNumber(frame.module_offset) !== addresses[index]) {
      garbage('is about other addresses');
    }
    addAddress(builder, frame, addresses[index]);
  });
  return { status: 'resolved', lookedIn: [{ place: PLACE, status: 'resolved' }], symbols: builder.finish() };
}

function garbage(cause: string): never {
  throw new Error(`its reply ${cause}`);
}

function resultOf(text: string): JsonObject {
  let reply: unknown;
  try {
    reply = JSON.parse(text);
  } catch {
    garbage(`is no JSON: ${JSON.stringify(text.slice(0, 60))}`);
  }
  if (!isObject(reply)) garbage('is no JSON object');
  // samply reports errors with status 200.
  if (reply.error !== undefined) garbage(`is the error ${JSON.stringify(reply.error).slice(0, 300)}`);
  const result: unknown = Array.isArray(reply.results) ? reply.results[0] : undefined;
  return isObject(result) ? result : garbage('has no results');
}

function moduleErrors({ module_errors: errors }: JsonObject): string | undefined {
  const messages = Object.values(isObject(errors) ? errors : {})
    .flat()
    .flatMap((error) => (isObject(error) && typeof error.message === 'string' ? [error.message] : []));
  return messages.join('; ') || undefined;
}

function addAddress(builder: SymbolsBuilder, frame: JsonObject, address: number): void {
  if (typeof frame.function !== 'string') return builder.addAddress(NONE, NONE);
  const size = hexNumber(frame.function_size);
  builder.addAddress(functionStart(address, hexNumber(frame.function_offset)), size >= 0 ? size : NONE);
  // The reply lists inlined calls from the inside out.
  const inlines = Array.isArray(frame.inlines) ? frame.inlines.filter(isObject).reverse() : [];
  for (const { function: name, file, line } of [frame, ...inlines]) {
    builder.addFrame(
      typeof name === 'string' ? name : undefined,
      typeof file === 'string' ? file : undefined,
      typeof line === 'number' && line >= 0 && line < 2 ** 31 ? line : NONE,
    );
  }
}

/**
 * A function's cold part can lie before its entry. The offset is then negative, or wrapped to 32 bits.
 * Where it makes no sense either way, the address stands for the function.
 */
function functionStart(address: number, offset: number): number {
  const start = address - (offset > address && offset >= 2 ** 31 ? offset - 2 ** 32 : offset);
  return start >= 0 && start < 2 ** 32 ? start : address;
}

function hexNumber(text: unknown): number {
  return typeof text === 'string' ? parseInt(text.replace('0x-', '-0x'), 16) : NaN;
}
