import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { processProfile } from '../../../symbolicator/main';
import {
  asFormat70,
  decodeJslb,
  encodeJslb,
  JSON_TYPE,
  packSlabs,
  plain,
  saveAsJslb,
  TYPES,
  withTypedColumns,
} from '../../support/jslb';
import { framesOf, geckoProfile, geckoThread, stacksOf } from '../../support/profiles';
import { tempDir } from '../../support/temp';
import { FULL_SYMBOLS, lookUpIn, symbolicate } from '../symbolicate';
import { processedProfile } from './processed-fixture';

const STACK = 'main > onLoad > work > outer > inner';
let lookUp;
beforeAll(async () => (lookUp = await lookUpIn(FULL_SYMBOLS)));

async function run(content, { gzip = false, container = undefined, ...job } = {}) {
  const dir = tempDir({ 'in.jslb': content });
  const output = { path: path.join(dir, 'out'), gzip, container, onlyIfImproved: false };
  const result = await processProfile(
    { input: path.join(dir, 'in.jslb'), tempDir: dir, output, ...job },
    lookUp,
  );
  const bytes = result.written ? readFileSync(output.path) : undefined;
  return {
    ...result,
    bytes,
    profile: bytes && (container === 'json' ? JSON.parse(bytes.toString()) : decodeJslb(bytes)),
  };
}

/** A typed column has no nulls. */
function input(version = 75) {
  const profile = processedProfile(version);
  profile.threads[0].markers.endTime = [0];
  return profile;
}

test.each([
  ['plain', false, undefined],
  ['gzip', true, undefined],
  ['plain, read from the disk', false, 0],
  ['gzip, unpacked to the disk', true, 0],
])('JSLB gives JSLB that means what JSON gives: %s', async (_, gzip, memoryBudget) => {
  const content = saveAsJslb(input());
  const { profile, format } = await run(gzip ? gzipSync(content) : content, { gzip, memoryBudget });
  expect(format).toEqual({ family: 'processed', version: 75, container: 'jslb' });
  expect(plain(profile)).toEqual((await symbolicate(input(), lookUp)).profile);
  expect(stacksOf(asFormat70(profile))[0]).toBe(STACK);
  const { shared, threads, counters } = profile;
  const typed = [
    shared.stackTable.frame,
    shared.frameTable.address,
    shared.funcTable.flags,
    threads[0].samples.time,
    counters[0].samples.time,
  ];
  expect(typed.map(({ constructor }) => constructor)).toEqual([
    Int32Array,
    Uint32Array,
    Uint8Array,
    Float64Array,
    Float64Array,
  ]);
});

test('a second run gives the same bytes', async () => {
  const { bytes } = await run(saveAsJslb(input()), { gzip: true });
  expect((await run(bytes, { gzip: true })).bytes.equals(bytes)).toBe(true);
});

test('format 70 gets only the typed columns that it allows, and keeps an address past 2 GiB', async () => {
  const old = input(68);
  old.shared.frameTable.address = Int32Array.of(0x10f, -1, 0x90000000);
  const { profile } = await run(encodeJslb(old));
  const { frameTable, funcTable } = profile.shared;
  expect(profile.meta.preprocessedProfileVersion).toBe(70);
  expect([frameTable.func, frameTable.line, funcTable.name].map(ArrayBuffer.isView)).toEqual([
    true,
    false,
    false,
  ]);
  expect(frameTable.address).toEqual([0x10f, -1, 0x90000000]);
});

test('typed stacks and marker names stay typed, with -1 for no stack', async () => {
  const typed = input(77);
  typed.threads[0].samples.stack = Int32Array.of(2, -1);
  typed.threads[0].markers.name = Uint8Array.of(5);
  const { profile } = await run(encodeJslb(typed));
  const { samples, markers } = profile.threads[0];
  expect([samples.stack, markers.name]).toEqual([Int32Array.of(4, -1), Int32Array.of(5)]);
});

test('the job may name the other container', async () => {
  const { profile } = await symbolicate(input(), lookUp);
  expect((await run(saveAsJslb(input()), { container: 'json' })).profile).toEqual(profile);
  expect(plain((await run(JSON.stringify(input()), { container: 'jslb' })).profile)).toEqual(profile);
});

test('a Gecko profile may be in slabs too', async () => {
  const gecko = geckoProfile({ threads: [geckoThread({ samples: [['0x10110', '0x10220']] })] });
  const { profile } = await run(encodeJslb(gecko, Array.isArray));
  expect(stacksOf(plain(profile))).toEqual(['main > work > outer > inner']);
});

test('the list of slabs may be longer than a stored gzip block, and a slab longer than a chunk', async () => {
  const large = input();
  large.arrays = Array.from({ length: 6000 }, (_, index) => Uint16Array.of(index));
  large.long = Uint8Array.from({ length: 3e6 }, (_, index) => index % 251);
  large.threads[0].note = 'x'.repeat(9e6);
  for (const gzip of [false, true]) {
    const { profile } = await run(saveAsJslb(large), { gzip });
    expect(profile.arrays.map(([value]) => value)).toEqual(large.arrays.map(([value]) => value));
    expect(Buffer.compare(profile.long, large.long)).toBe(0);
    expect(profile.threads[0].note).toHaveLength(9e6);
  }
});

test('any list or object may be a slab, and unknown arrays of any type keep their bits', async () => {
  const expected = (await symbolicate(input(), lookUp)).profile;
  const array = fc
    .tuple(fc.constantFrom(...TYPES), fc.uint8Array({ minLength: 16, maxLength: 16 }))
    .map(([Type, { buffer }]) => new Type(buffer));
  const bits = (values) => [
    values.constructor.name,
    Buffer.from(values.buffer, values.byteOffset, values.byteLength).toString('hex'),
  ];
  await fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.boolean()), array, async (splits, values) => {
      const typed = withTypedColumns(input());
      const holders = ({ threads: [thread], counters }) => [
        thread.markers.data[0],
        thread.samples,
        thread.somethingNew,
        counters[0],
      ];
      for (const holder of holders(typed))
        Object.assign(holder, { values, text: holder.text ?? 'not {"$s":0}' });
      const { profile } = await run(encodeJslb(typed, () => splits.next().value));
      for (const holder of holders(profile)) {
        expect(bits(holder.values)).toEqual(bits(values));
        delete holder.values;
        if (typeof holder.text === 'string') expect(holder.text).toBe('not {"$s":0}');
      }
      const result = asFormat70(profile);
      const [{ text, cause }] = result.threads[0].markers.data;
      expect(stacksOf(result)).toEqual(stacksOf(asFormat70(expected)));
      expect([result.shared.stringArray[text], framesOf(result, cause.stack)[0].name]).toEqual([
        'hello',
        'main',
      ]);
    }),
    { seed: 15, numRuns: 40 },
  );
});

describe('bad input', () => {
  const META = '"meta":{"preprocessedProfileVersion":75}';
  const root = (members) => [JSON_TYPE, `{${META},${members}}`];
  const patched = (at, value) => {
    const bytes = packSlabs([[4, '1234'], root('"threads":[]')]);
    bytes.writeUInt32LE(value, at);
    return bytes;
  };
  const doubling = Array.from({ length: 14 }, (_, index) => [
    JSON_TYPE,
    index ? `[${Array(9).fill(`{"$s":${index - 1}}`)}]` : '0',
  ]);

  test.each([
    ['a cut header', saveAsJslb(input()).subarray(0, 12), /cut off at byte 12/],
    ['a cut slab', saveAsJslb(input()).subarray(0, -1), /cut off at byte \d+, before the end of slab/],
    ['a cut gzip', gzipSync(saveAsJslb(input())).subarray(0, -30), /gzip data is cut off/],
    ['too many slabs', patched(12, 2 ** 31), /limit of 1,000,000 slabs/],
    ['a root of numbers', patched(16, 0), /root, slab 0, is no JSON/],
    ['an unknown type', patched(20, 11), /slab 0 has the unknown type 11/],
    ['half a number', patched(28, 3), /slab 0 ends inside a number/],
    ['a missing slab', packSlabs([root('"x":{"$s":7}')]), /names slab 7, but has 1/],
    ['numbers for threads', packSlabs([[4, '1234'], root('"threads":{"$s":0}')]), /slab 0 has numbers/],
    ['broken JSON', packSlabs([[JSON_TYPE, '[{]'], root('"threads":{"$s":0}')]), /\(byte 2\) of slab 0\./],
    ['a cycle', packSlabs([[JSON_TYPE, '[{"$s":0}]'], root('"x":{"$s":0}')]), /cycle/],
    ['slabs that multiply', packSlabs([...doubling, root('"x":{"$s":13}')]), /limit of 4 times its size/],
    ['something else', encodeJslb({ a: 1 }), /holds no Gecko or processed profile/],
  ])('%s is unreadable', async (_, content, message) => {
    expect(await run(content)).toMatchObject({
      status: 'failed',
      findings: [{ code: 'unreadable', message: expect.stringMatching(message) }],
    });
  });

  test.each([
    [patched(8, 2), /has JSLB format 2/],
    [saveAsJslb(input(99)), /has processed format 99/],
  ])('a newer version is named: %#', async (content, message) => {
    expect((await run(content)).findings).toMatchObject([
      { code: 'unsupported-format', message: expect.stringMatching(message) },
    ]);
  });

  test('a profile that wants no symbols is not judged', async () => {
    const { findings } = await run(
      encodeJslb({ meta: { preprocessedProfileVersion: 75, symbolicationNotSupported: true } }),
    );
    expect(findings).toMatchObject([{ code: 'not-judged' }]);
  });

  test('with any bytes changed, the result is sound or there is an error, and none is a fault of ours', async () => {
    const content = saveAsJslb(input());
    const change = fc.tuple(
      fc.oneof(fc.nat(420), fc.nat(content.length - 1)),
      fc.oneof(fc.nat(255), fc.nat(11), fc.integer({ min: 48, max: 57 })),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
        const damaged = Buffer.from(content);
        for (const [at, byte] of changes) damaged[at] = byte;
        const dir = tempDir({ input: damaged });
        const output = { path: path.join(dir, 'out'), gzip: false, onlyIfImproved: false };
        const { written, findings } = await processProfile(
          { input: path.join(dir, 'input'), tempDir: dir, output },
          lookUp,
        );
        if (written)
          expect(stacksOf(asFormat70(decodeJslb(readFileSync(output.path)))).length).toBeLessThanOrEqual(9);
        else expect(findings[0].message).not.toMatch(/undefined|is not|Invalid|out of range|Cannot/);
      }),
      { seed: 15, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
    );
  });
});
