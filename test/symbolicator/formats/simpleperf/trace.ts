// Writes traces in simpleperf's protobuf format.
function varint(value) {
  const bytes = [];
  for (let rest = BigInt.asUintN(64, BigInt(value)); ; rest >>= 7n) {
    if (rest < 0x80n) return Buffer.from([...bytes, Number(rest)]);
    bytes.push(Number(rest & 0x7fn) | 0x80);
  }
}

/** Fields by number. A value is a number, a string, a message, or a list of those for a repeated field. */
export function message(fields) {
  const encoded = Object.entries(fields).flatMap(([number, values]) =>
    [values].flat().flatMap((value) => {
      if (typeof value === 'number' || typeof value === 'bigint') return [varint(number << 3), varint(value)];
      const bytes = typeof value === 'string' ? Buffer.from(value) : message(value);
      return [varint((number << 3) | 2), varint(bytes.length), bytes];
    }),
  );
  return Buffer.concat(encoded);
}

export function trace(records) {
  const sized = records
    .map(message)
    .flatMap((bytes) => [Buffer.from(Uint32Array.of(bytes.length).buffer), bytes]);
  return Buffer.concat([Buffer.from('SIMPLEPERF\x01\x00'), ...sized, Buffer.alloc(4)]);
}

/** `chain` is innermost first: [file id, symbol id, address]. */
export const sample = (tid, ms, chain, { count = 250_000, event = 0 } = {}) => ({
  1: {
    1: ms * 1e6,
    2: tid,
    3: chain.map(([file, symbol, address = 0]) => ({ 1: address, 2: file, 3: symbol })),
    4: count,
    5: event,
  },
});
export const file = (id, path, symbols = []) => ({ 3: { 1: id, 2: path, 3: symbols } });
export const thread = (tid, pid, name) => ({ 4: { 1: tid, 2: pid, 3: name } });
export const lost = (samples, lostSamples) => ({ 2: { 1: samples, 2: lostSamples } });
export const metaInfo = (events, app = []) => ({ 5: { 1: events, 2: app } });

export const GAME = trace([
  metaInfo(['cpu-clock', 'sched:sched_switch'], 'org.example.game'),
  sample(7, 1000, [
    [1, 1],
    [1, 0],
    [0, 0],
  ]),
  sample(8, 1001, [
    [2, -1, 0xffffffc0_0008_1234n],
    [1, -1, 0x1a2b],
    [0, 0],
  ]),
  sample(
    7,
    1002.5,
    [
      [1, 0],
      [0, 0],
    ],
    { event: 1, count: 1 },
  ),
  lost(3, 2),
  file(0, '/system/lib64/libc.so', ['__libc_init']),
  file(1, '/data/app/org.example.game/libgame.so', ['main', 'Größe::draw()']),
  file(2, '[kernel.kallsyms]'),
  thread(7, 7, 'game'),
  thread(8, 7, 'RenderThread'),
]);
