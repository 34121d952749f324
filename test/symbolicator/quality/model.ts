import { NONE } from '../../../symbolicator/model/row-table';
import { Tables } from '../../../symbolicator/model/tables';
import { assess } from '../../../symbolicator/quality/assess';

const SYSTEM = /^(libc\.|ld-|libz\.|libglib)/;
export const PERF = { interval: 1, sampleUnits: { threadCPUDelta: 'µs' } };
export const FIREFOX = { ...PERF, stackwalk: 1, configuration: {} };

/**
 * A profile in memory. Each thread is a list of `[count, stack, {cpu, weight}]`, and a stack reads from its root:
 * `app!main > app!+inlined > app!0x1a2b > 0xdead > js:run > a label`. A function may end in `@FILE`.
 */
export function modelOf(threads, meta = PERF) {
  const tables = new Tables();
  const libOf = (name) => {
    const path = `${SYSTEM.test(name) ? '/usr/lib/x86_64-linux-gnu' : '/build'}/${name}`;
    const ids = { breakpadId: `ID-OF-${name}`, codeId: null, arch: null };
    return tables.libs.intern({ name, debugName: name, path, debugPath: path, ...ids });
  };
  const sourceOf = (filename) =>
    tables.sources.intern({
      id: null,
      filename,
      startLine: 1,
      startColumn: 1,
      sourceMapURL: null,
      content: null,
    });

  function frameOf(text) {
    const [, lib, isJS, isInlined, name, file] = /^(?:(.+?)!)?(js:)?(\+)?([^@]*)(?:@(.*))?$/.exec(text);
    const nameIndex = tables.strings.intern(name);
    const address = name.startsWith('0x') ? Number(name) : nameIndex;
    const libIndex = lib ? libOf(lib) : NONE;
    const unset = {
      resource: NONE,
      lineNumber: NONE,
      columnNumber: NONE,
      originalLocation: NONE,
      column: NONE,
    };
    const source = file ? sourceOf(file) : NONE;
    const hasSymbol = lib && !name.startsWith('0x');
    return tables.frames.intern({
      ...unset,
      func: tables.funcs.intern({ ...unset, name: nameIndex, isJS: isJS ? 1 : 0, relevantForJS: 0, source }),
      lib: libIndex,
      address: lib ? address : NONE,
      inlineDepth: isInlined ? 1 : 0,
      nativeSymbol: hasSymbol
        ? tables.nativeSymbols.intern({ libIndex, address, name: nameIndex, functionSize: 1 })
        : NONE,
      line: file ? 1 : NONE,
      category: 0,
      subcategory: 0,
      innerWindowID: NONE,
    });
  }
  const stackOf = (text) =>
    text === null
      ? NaN
      : text.split(' > ').reduce((prefix, frame) => tables.stacks.intern(prefix, frameOf(frame)), NONE);

  function threadOf(runs, index) {
    const rows = runs.flatMap(([count, stack, { cpu = 1000, weight = 1 } = {}]) =>
      Array(count).fill({ stack: stackOf(stack), threadCPUDelta: cpu, weight }),
    );
    const column = (name) => [name, Float64Array.from(rows, (row) => row[name])];
    const numbers = Object.fromEntries(['stack', 'threadCPUDelta', 'weight'].map(column));
    const data = { samples: { length: rows.length, numbers, raw: {} } };
    return { info: { name: `thread ${index}`, pid: '1', tid: index }, data: { get: jest.fn(() => data) } };
  }
  return { meta: structuredClone(meta), tables, threads: threads.map(threadOf), raw: {} };
}

/** The assessment of a profile with one thread, as `check` makes it. */
export const judge = (runs, meta, thresholds) => assess(modelOf([runs], meta), new Map(), thresholds);

export const codes = ({ findings }) => findings.map(({ code }) => code);

export const messageOf = ({ findings }, code) => findings.find((found) => found.code === code)?.message;

/** Assesses with the answers given by library name. */
export function assessWith(profile, answers) {
  const indexOf = (name) => profile.tables.libs.values.findIndex((lib) => lib.name === name);
  const entries = Object.entries(answers).map(([name, answer]) => [
    indexOf(name),
    { lookedIn: [], ...answer },
  ]);
  return assess(profile, new Map(entries));
}

/** How a healthy main thread begins, when libc has no symbols. */
export const MAIN = 'app!_start > libc.so.6!0x100 > libc.so.6!0x200 > app!main';
