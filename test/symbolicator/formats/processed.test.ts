import { FORMATS } from '../../../symbolicator';
import { asFormat70 } from '../../support/jslb';
import { framesOf, stacksOf } from '../../support/profiles';
import { processedProfile } from './processed-fixture';
import { FULL_SYMBOLS, lookUpIn, symbolicate } from '../symbolicate';

let lookUp;
beforeAll(async () => (lookUp = await lookUpIn(FULL_SYMBOLS)));

const { min, max } = FORMATS.reads.processed;

test.each(Array.from({ length: max - min + 1 }, (_, i) => min + i))(
  'reads processed format %i',
  async (version) => {
    const { profile: written, format, findings } = await symbolicate(processedProfile(version), lookUp);
    const profile = asFormat70(written);
    const [thread] = profile.threads;
    const [payload] = thread.markers.data;
    expect(format).toEqual({ family: 'processed', version });
    expect(profile.meta.preprocessedProfileVersion).toBe(Math.max(version, 70));
    expect(findings.map(({ code }) => code)).not.toContain('not-converted');
    expect(
      Object.keys(written.shared.frameTable).filter((name) => /flags|inline|optim|impl/.test(name)),
    ).toEqual([version > 70 ? 'flags' : 'inlineDepth']);
    expect('flags' in written.shared.funcTable).toBe(version >= 75);
    expect(framesOf(profile, thread.samples.stack[0]).map(({ inlineDepth }) => inlineDepth > 0)).toEqual([
      false,
      false,
      false,
      true,
      true,
    ]);
    expect(profile.counters[0]).toMatchObject({ pid: '1', samples: { count: [8] } });
    expect(stacksOf(profile)).toEqual(['main > onLoad > work > outer > inner', '']);
    expect(framesOf(profile, thread.samples.stack[0])[1]).toMatchObject({
      isJS: true,
      file: 'page.js',
      line: 9,
      category: 1,
      subcategory: 1,
    });
    expect(profile.meta.categories[1].subcategories).toEqual(['Other', 'JIT (ion)']);
    expect(thread).toMatchObject({
      somethingNew: { kept: ['as it is'] },
      pid: '1',
      isMainThread: true,
      usedInnerWindowIDs: [7],
      samples: { time: [1.5, 2.5], weight: [3, 1] },
    });
    expect(thread).not.toHaveProperty('stackTable');
    expect(profile.shared.stringArray[payload.text]).toBe('hello');
    expect(framesOf(profile, payload.cause.stack)).toMatchObject([{ name: 'main', line: 5 }]);
    expect(profile.meta.markerSchema).toEqual([
      { name: 'Log', display: [], fields: [{ key: 'text', format: 'unique-string' }] },
      { name: 'Network', display: ['timeline-network'], fields: [] },
    ]);
    expect(profile.counters[0].display).toMatchObject({
      graphType: 'line-accumulated',
      color: 'red',
      tooltipRows: [{}, {}, {}],
    });
  },
);

test('gives tracing markers from before format 52 their schemas', async () => {
  const old = processedProfile(51);
  old.meta.markerSchema.push({ name: 'CC', display: [], data: [] });
  old.threads[0].markers.data = [{ type: 'tracing', category: 'CC', cause: { stack: 0 } }];
  const { profile } = await symbolicate(old, lookUp);
  const [{ type, cause }] = profile.threads[0].markers.data;
  expect(profile.meta.markerSchema.find(({ name }) => name === type).display).toContain('timeline-memory');
  expect(framesOf(profile, cause.stack)).toMatchObject([{ name: 'main' }]);
});

test('takes categories from the stacks where frames before format 53 have none', async () => {
  const old = processedProfile(52);
  const { frameTable, stackTable } = old.threads[0];
  Object.assign(frameTable, { category: undefined, subcategory: undefined, implementation: undefined });
  Object.assign(stackTable, { category: [1, 0, 1], subcategory: [0, 0, 0] });
  const { profile } = await symbolicate(old);
  expect(framesOf(profile, profile.threads[0].samples.stack[0]).map(({ category }) => category)).toEqual([
    1, 0, 1,
  ]);
});

test('keeps embedded sources and the locations from source maps', async () => {
  const mapped = processedProfile(70);
  mapped.shared.sources = {
    length: 2,
    id: ['a', 'b'],
    filename: [4, 6],
    content: [null, 'let é = 1'],
    sourceMapURL: [5, null],
  };
  mapped.shared.sourceLocationTable = { length: 1, source: [1], line: [3], column: [4] };
  mapped.shared.frameTable.originalLocation = [null, 0, null];
  const { sources, sourceLocationTable, stringArray } = (await symbolicate(mapped, lookUp)).profile.shared;
  expect(sourceLocationTable).toMatchObject({ length: 1, line: [3], column: [4] });
  expect(sources.content[sourceLocationTable.source[0]]).toBe('let é = 1');
  expect(stringArray[sources.sourceMapURL[sources.id.indexOf('a')]]).toBe('Log');
});

test('gives an IPC marker from before format 47 its pid as text, and two schemas from before 44 their fields', async () => {
  const old = processedProfile(43);
  old.meta.markerSchema = [{ name: 'FileIO', display: [], data: [] }];
  old.threads[0].markers.data = [{ type: 'IPC', otherPid: 12 }];
  const { profile } = await symbolicate(old);
  expect(profile.threads[0].markers.data).toEqual([{ type: 'IPC', otherPid: '12' }]);
  expect(profile.meta.markerSchema[0].fields).toMatchObject([{ key: 'threadId' }]);
});

test.each([71, 75])(
  'in format %i, a value without its flag means nothing, and an unknown flag is kept',
  async (version) => {
    const input = processedProfile(version);
    const { frameTable } = input.shared;
    Object.assign(frameTable, { nativeSymbol: [9, 9, 9], lib: [0, 5, 0], address: [0x10f, 0x220, 0x220] });
    frameTable.flags[1] |= 128;
    const { profile } = await symbolicate(input, lookUp);
    expect(stacksOf(asFormat70(profile))[0]).toBe('main > onLoad > work > outer > inner');
    expect(profile.shared.frameTable.flags.map((flags) => flags & 128)).toEqual([0, 128, 0, 0, 0]);
  },
);

test('from format 74 on, an unknown function size is -1', async () => {
  const sizes = async (version) => {
    const input = processedProfile(version);
    input.shared.frameTable.address[0] = 0x300;
    return (await symbolicate(input, lookUp)).profile.shared.nativeSymbols.functionSize;
  };
  expect([await sizes(73), await sizes(74)]).toEqual([
    [null, 0x40],
    [-1, 0x40],
  ]);
});
