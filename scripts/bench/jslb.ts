// Large profiles as both JSON and JSLB, grown from the corpus's real JSLB file.
import path from 'node:path';
import { readProfile } from '../../symbolicator/formats/read';
import { SlabType } from '../../symbolicator/jslb/layout';
import { toRaw } from '../../symbolicator/json/writer';
import type { Profile, Thread } from '../../symbolicator/model/profile';
import { NONE } from '../../symbolicator/model/row-table';
import { inMemory, Spool } from '../../symbolicator/model/spool';
import { writeProfile } from '../../symbolicator/write/profile';
import { SHARED } from './inputs';

const CANVAS = path.join(SHARED, 'corpus/formats/profile_canvas-v75.jslb.gz');

/** As Firefox's own profiler records: mostly marker payloads, which are JSON in either container. */
export function manyMarkers({ threads }: Profile): Thread[] {
  const copy = (number: number): Thread[] =>
    threads.map(({ info, data }) => ({ info: { ...info, tid: `${String(info.tid)}.${number}` }, data }));
  return Array.from({ length: 24 }, (_, number) => copy(number)).flat();
}

/** As samply records a long run of one program: mostly samples, of which only the times are a typed column. */
export function manySamples({ threads: [{ info, data }] }: Profile): Thread[] {
  const { stack } = data.get().samples.numbers;
  const stacks = new Float64Array(500_000).map((_, row) => stack[(row * 7) % stack.length]);
  return Array.from({ length: 16 }, (_, tid) => sampledThread({ ...info, tid }, stacks));
}

/** As samply records a browser's benchmark: mostly stacks, which are typed columns. Each copy has a new root. */
export function manyStacks({ threads: [{ info }], tables: { stacks } }: Profile): Thread[] {
  const { length } = stacks;
  const callers = new Set(stacks.prefix.subarray(0, length));
  const leaves = [...Array(length).keys()].filter((stack) => !callers.has(stack));
  return Array.from({ length: 600 }, (_, tid) => {
    const root = stacks.intern(NONE, tid);
    const copies = new Int32Array(length);
    for (let stack = 0; stack < length; stack++)
      copies[stack] = stacks.intern(copies[stacks.prefix[stack]] ?? root, stacks.frame[stack]);
    return sampledThread(
      { ...info, tid },
      Float64Array.from(leaves, (leaf) => copies[leaf]),
    );
  });
}

function sampledThread(info: Thread['info'], stack: Float64Array): Thread {
  const none = new Float64Array();
  const numbers = {
    stack,
    timeDeltas: stack.map((_, row) => (990_000 + ((row * 7919) % 20_011)) / 1e6),
    threadCPUDelta: stack.map((_, row) => 900_000 + ((row * 104_729) % 99_991)),
  };
  const raw = { weight: toRaw(null), weightType: toRaw('samples') };
  const data = inMemory({
    samples: { length: stack.length, numbers, raw, slabTypes: { timeDeltas: SlabType.Float64 } },
    markers: {
      length: 0,
      numbers: { name: none, startTime: none, endTime: none, phase: none, category: none },
      raw: {},
    },
    payloads: { text: inMemory(toRaw([])), holeOffset: none, holeKind: none, holeValue: none },
    raw: {},
  });
  return { info, data };
}

/** Gives the JSLB file and the JSON file. */
export async function inBothContainers(
  scratch: string,
  grow: (profile: Profile) => Thread[],
): Promise<string[]> {
  const spool = new Spool(scratch, Infinity);
  const profile = readProfile(CANVAS, undefined, {
    format: { family: 'jslb', version: 1 },
    spool,
    onFrames() {},
  });
  spool.close();
  profile.threads = grow(profile);
  const tables = profile.threads.flatMap(({ data }) => [data.get().samples, data.get().markers]);
  profile.slabs!.threadColumns = tables.flatMap(({ slabTypes }) => Object.keys(slabTypes ?? {})).length;
  const files: string[] = [];
  for (const container of ['jslb', 'json'] as const) {
    files.push(path.join(scratch, `profile_${grow.name}.${container}`));
    await writeProfile(profile, files.at(-1)!, false, container);
  }
  return files;
}
