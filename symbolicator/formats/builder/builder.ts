// Makes the one model out of names and numbers. Every converted format feeds it.
import { win32 } from 'node:path';
import { FORMATS } from '../../interface/formats';
import type { Library } from '../../interface/library';
import type { Converted } from '../../model/converted';
import type { Profile } from '../../model/profile';
import { NONE } from '../../model/row-table';
import {
  blankFrame,
  FrameAt,
  internLibraryResource,
  namedSource,
  plainFunc,
  Tables,
} from '../../model/tables';
import { categoriesOf, GECKO_VERSION } from '../imported';
import { checkLimit } from './limits';
import { isSampled, type Measure, type ThreadName, Track } from './track';

const COLORS = {
  Other: 'grey',
  Native: 'blue',
  Kernel: 'orange',
  JavaScript: 'yellow',
  GC: 'purple',
  Idle: 'transparent',
};
const CATEGORIES = Object.keys(COLORS);

/** Stands for the library where a format names none. */
export const SOME_LIBRARY = 'unnamed code';

/** Lines and columns count from 1. */
export interface FrameDetails {
  name: string;
  category: keyof typeof COLORS;
  library?: Library;
  /** Relative to the library. Only with it can a look-up say more. */
  address?: number;
  inlineDepth?: number;
  file?: string;
  line?: number;
  /** Where the function begins. */
  startLine?: number;
  startColumn?: number;
}

export interface Description extends Partial<Pick<Converted, 'placed' | 'showsThreadStarts' | 'unmapped'>> {
  /** What the verdict and the report go by. */
  main: Measure;
  product: string;
  /** Between two samples, and the time of the profile's start. In ms. */
  interval?: number;
  start?: number;
}

export function libraryAt(path: string, ids?: Pick<Library, 'breakpadId' | 'codeId'>): Library {
  const name = win32.basename(path) || SOME_LIBRARY;
  return { debugName: name, name, path, debugPath: path, breakpadId: '', codeId: null, arch: null, ...ids };
}

export class Builder {
  private readonly tables = new Tables();
  private readonly tracks = new Map<string, Track>();
  private readonly counts = { samples: 0, frames: 0 };

  frame({ name, category, library, address = NONE, inlineDepth = 0, file, ...place }: FrameDetails): number {
    const { strings, libs, sources, funcs, frames } = this.tables;
    const func = plainFunc(strings.intern(name), {
      isJS: Number(category === 'JavaScript'),
      resource: library && internLibraryResource(this.tables, library.name),
      source: file ? sources.intern(namedSource(file)) : NONE,
      lineNumber: place.startLine,
      columnNumber: place.startColumn,
    });
    const frame = blankFrame();
    frame[FrameAt.func] = funcs.internValues(func);
    frame[FrameAt.lib] = library ? libs.intern(library) : NONE;
    frame[FrameAt.address] = address;
    frame[FrameAt.inlineDepth] = inlineDepth;
    frame[FrameAt.line] = place.line ?? NONE;
    frame[FrameAt.category] = CATEGORIES.indexOf(category);
    frame[FrameAt.subcategory] = 0;
    checkLimit('libraries', libs.values.length);
    checkLimit('distinct frames', frames.length);
    return frames.internValues(frame);
  }

  /** The stack in which `caller`, which is NONE at a root, goes on to these frames, outermost first. */
  stack(caller: number, frames: readonly number[]): number {
    const { stacks } = this.tables;
    checkLimit('frames in all stacks', (this.counts.frames += frames.length));
    checkLimit('distinct stacks', stacks.length);
    let stack = caller;
    for (const frame of frames) stack = stacks.intern(stack, frame);
    return stack;
  }

  /** See `Track.add`. A thread goes by its last name. */
  sample(thread: ThreadName, measure: Measure, ...row: Parameters<Track['add']>): void {
    const key = `${thread.pid} ${thread.tid} ${measure.name}`;
    let track = this.tracks.get(key);
    if (!track) this.tracks.set(key, (track = new Track({ ...thread }, measure)));
    track.thread.name = thread.name;
    checkLimit('tracks', this.tracks.size);
    checkLimit('samples', ++this.counts.samples);
    track.add(...row);
  }

  finish({ main, product, interval = 1, start = 0, ...converted }: Description): Profile {
    const isMain = ({ measure }: Track): boolean => measure.name === main.name;
    const tracks = [...this.tracks.values()].sort((a, b) => Number(isMain(b)) - Number(isMain(a)));
    // The Profiler takes no profile without a thread.
    if (tracks.length === 0) tracks.push(new Track({ name: main.name, pid: 0, tid: 0 }, main));
    const threads = tracks.map((track) => track.toThread(isMain(track), interval, start));
    const meta = {
      version: GECKO_VERSION,
      preprocessedProfileVersion: FORMATS.writes,
      product,
      startTime: 0,
      interval,
      processType: 0,
      stackwalk: 0,
      categories: categoriesOf(COLORS),
      markerSchema: [],
      sampleUnits: {
        time: 'ms',
        eventDelay: 'ms',
        threadCPUDelta: main.unit === 'cycles' ? 'variable CPU cycles' : 'µs',
        ...((main.unit === 'bytes' || main.unit === 'count') && { weight: main.name }),
      },
      initialSelectedThreads: [0],
      ...(threads.length <= 10 && { initialVisibleThreads: [...threads.keys()] }),
      keepProfileThreadOrder: true,
      sourceCodeIsNotOnSearchfox: true,
      usesOnlyOneStackType: true,
      profsymConverted: { version: 1, isSampled: isSampled(main), ...converted },
    };
    return { meta, tables: this.tables, threads, raw: {} };
  }
}
