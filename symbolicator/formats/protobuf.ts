import type * as protobuf from 'protobufjs/light';

/** The fields of a message, by name. Those that are not listed are passed over. */
export type Fields = Record<string, [id: number, type: string, more?: Partial<protobuf.IField>]>;

// eslint-disable-next-line @typescript-eslint/no-require-imports -- Most runs never need it.
const library = (): typeof protobuf => require('protobufjs/light') as typeof protobuf;

export const protobufReader = (bytes: Buffer): protobuf.Reader => library().Reader.create(bytes);

/** An absent field reads as its default, which the decoded message inherits: spreading it would lose that. */
export function decoder<Message>(messages: Record<string, Fields>, name: string): (bytes: Buffer) => Message {
  const { Root, Type } = library();
  const root = new Root();
  for (const [typeName, listed] of Object.entries(messages)) {
    const fields = Object.entries(listed).map(([key, [id, type, more]]) => [key, { id, type, ...more }]);
    root.add(Type.fromJSON(typeName, { edition: 'proto2', fields: Object.fromEntries(fields) }));
  }
  const type = root.resolveAll().lookupType(name);
  return (bytes) => type.decode(bytes) as Message;
}

/** Rounded above 2^53. */
export const toNumber = ({ high, low }: protobuf.Long): number => (high >>> 0) * 2 ** 32 + (low >>> 0);

/** Exact for all 64 bits, which kernel addresses need. */
export const toBigInt = ({ high, low }: protobuf.Long): bigint =>
  (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
