// No program on Linux writes LZX cabinets, so these do. The tests hold what they write to cabextract.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { tempDir } from '../../support/temp';

export const FRAME = 32768;

export function gcab(content, flags = ['--zip']) {
  const cwd = tempDir({ file: content });
  execFileSync('gcab', ['--create', ...flags, 'out.cab', 'file'], { cwd });
  return readFileSync(path.join(cwd, 'out.cab'));
}

const numbers = (width, ...values) => {
  const bytes = Buffer.alloc(width * values.length);
  values.forEach((value, i) => bytes.writeUIntLE(value, width * i, width));
  return bytes;
};

/** Its blocks have no checksum, so damage reaches the decoder. */
function cabinet(size, compression, blocks) {
  const data = blocks.flatMap((block, i) => [
    numbers(2, 0, 0, block.length, Math.min(FRAME, size - i * FRAME)),
    block,
  ]);
  const header = [
    Buffer.from('MSCF'),
    numbers(4, 0, 62 + Buffer.concat(data).length, 0, 44, 0),
    numbers(2, 0x103, 1, 1, 0, 0, 0),
  ];
  const folder = [numbers(4, 62), numbers(2, blocks.length, compression)];
  return Buffer.concat([
    ...header,
    ...folder,
    numbers(4, size, 0),
    numbers(2, 0, 33, 0, 0),
    Buffer.from('f\0'),
    ...data,
  ]);
}

/** Unlike gcab, it refers to the block before, as makecab does. */
export function mszipCabinet(content) {
  const blocks = Array.from({ length: Math.ceil(content.length / FRAME) }, (_, i) => {
    const dictionary = i > 0 ? content.subarray((i - 1) * FRAME, i * FRAME) : undefined;
    return Buffer.concat([
      Buffer.from('CK'),
      deflateRawSync(content.subarray(i * FRAME, (i + 1) * FRAME), { dictionary }),
    ]);
  });
  return cabinet(content.length, 1, blocks);
}

/** A complete code for these symbols, all of nearly one length. */
function evenCode(count, used) {
  const symbols = [...new Set([0, 1, ...used])].sort((a, b) => a - b);
  const width = Math.ceil(Math.log2(symbols.length));
  const short = 2 ** width - symbols.length;
  const [lengths, codes] = [Array(count).fill(0), []];
  symbols.forEach((symbol, rank) => {
    lengths[symbol] = rank < short ? width - 1 : width;
    codes[symbol] = [rank < short ? rank : rank + short, lengths[symbol]];
  });
  return { lengths, codes };
}

const bitsOfSlot = (slot) => Math.min(17, Math.max(0, (slot >> 1) - 1));
const BASES = [0];
for (let slot = 0; slot < 50; slot++) BASES.push(BASES[slot] + 2 ** bitsOfSlot(slot));

/** `blocks` are used in turn, each a type (1 verbatim, 2 aligned, 3 uncompressed) and a size. */
export function lzxCabinet(
  original,
  { windowBits = 21, callRange = 12_000_000, blocks = [[2, 50_000]] } = {},
) {
  const content = Buffer.from(original);
  for (let start = 0; callRange && start < content.length; start += FRAME) {
    for (let at = start; at < Math.min(start + FRAME, content.length) - 10; at++) {
      if (content[at] !== 0xe8) continue;
      const target = content.readInt32LE(at + 1);
      if (target >= -at && target < callRange)
        content.writeInt32LE(target < callRange - at ? target + at : target - callRange, at + 1);
      at += 4;
    }
  }

  const frames = [];
  let [bytes, word, used] = [[], 0, 0];
  const put = (value, count) => {
    while (count-- > 0) {
      word = (word << 1) | ((value >>> count) & 1);
      if (++used < 16) continue;
      bytes.push(word & 255, word >> 8);
      word = used = 0;
    }
  };
  const reached = (at) => {
    if (at % FRAME !== 0 && at < content.length) return;
    put(0, -used & 15);
    frames.push(Buffer.from(bytes));
    bytes = [];
  };
  const putLengths = (old, lengths, from, to) => {
    const steps = [];
    for (let at = from, run; at < to; at += run) {
      const difference = (old[at] - lengths[at] + 17) % 17;
      for (run = 1; run < 51 && at + run < to && lengths[at + run] === lengths[at];) run++;
      if (run < 4) steps.push([difference, 0, (run = 1) - 1]);
      else if (lengths[at] === 0) steps.push(run < 20 ? [17, run - 4, 4] : [18, run - 20, 5]);
      else steps.push([19, (run = Math.min(run, 5)) - 4, 1], [difference, 0, 0]);
    }
    const pretree = evenCode(
      20,
      steps.map(([symbol]) => symbol),
    );
    pretree.lengths.forEach((length) => put(length, 4));
    steps.forEach(([symbol, value, count]) => (put(...pretree.codes[symbol]), put(value, count)));
  };

  const [recent, lastSeen] = [[1, 1, 1], new Map()];
  const nextToken = (at, end) => {
    const key = content.toString('latin1', at, at + 3);
    const offsets = [...recent, at - lastSeen.get(key)];
    lastSeen.set(key, at);
    const most = Math.min(257, end - at, FRAME - (at % FRAME));
    const lengths = offsets.map((offset) => {
      let length = 0;
      while (
        offset <= Math.min(at, 2 ** windowBits - 3) &&
        length < most &&
        content[at + length] === content[at + length - offset]
      )
        length++;
      return length;
    });
    const length = Math.max(...lengths);
    if (length < 2) return { length: 1, symbol: content[at] };
    const best = lengths.indexOf(length);
    const slot = best < 3 ? best : BASES.findLastIndex((base) => base <= offsets[3] + 2);
    if (best < 3) [recent[0], recent[best]] = [recent[best], recent[0]];
    else recent.splice(0, 3, offsets[3], recent[0], recent[1]);
    return {
      length,
      slot,
      more: offsets[3] + 2 - BASES[slot],
      symbol: 256 + 8 * slot + Math.min(7, length - 2),
    };
  };

  put(callRange ? 1 : 0, 1);
  if (callRange) put(callRange, 32);
  const symbolCount = 256 + 8 * BASES.indexOf(2 ** windowBits);
  let [main, extra] = [{ lengths: Array(symbolCount).fill(0) }, { lengths: Array(249).fill(0) }];
  for (let at = 0, turn = 0; at < content.length; turn++) {
    const [type, size] = blocks[turn % blocks.length];
    const [start, end] = [at, Math.min(at + size, content.length)];
    put(type, 3);
    put(end - start, 24);
    if (type === 3) {
      put(0, 16 - used);
      bytes.push(...numbers(4, ...recent));
      for (; at < end; reached(++at)) bytes.push(content[at]);
      if ((end - start) % 2) bytes.push(0);
      continue;
    }
    const tokens = [];
    for (let next = at; next < end; next += tokens.at(-1).length) tokens.push(nextToken(next, end));
    const [oldMain, oldExtra] = [main.lengths, extra.lengths];
    main = evenCode(
      symbolCount,
      tokens.map(({ symbol }) => symbol),
    );
    extra = evenCode(
      249,
      tokens.map(({ length }) => Math.max(0, length - 9)),
    );
    if (type === 2) [1, 2, 3, 4, 5, 6, 7, 7].forEach((length) => put(length, 3));
    putLengths(oldMain, main.lengths, 0, 256);
    putLengths(oldMain, main.lengths, 256, symbolCount);
    putLengths(oldExtra, extra.lengths, 0, 249);
    for (const { symbol, length, slot = 0, more } of tokens) {
      put(...main.codes[symbol]);
      if (length >= 9) put(...extra.codes[length - 9]);
      if (type === 2 && bitsOfSlot(slot) >= 3) {
        put(more >> 3, bitsOfSlot(slot) - 3);
        put(...((more & 7) === 7 ? [127, 7] : [2 ** ((more & 7) + 1) - 2, (more & 7) + 1]));
      } else put(more, bitsOfSlot(slot));
      reached((at += length));
    }
  }
  return cabinet(content.length, 3 | (windowBits << 8), frames);
}
