// Other tools' profiles that we know and don't read. They are named for what they are, and never called broken.
import type { Head } from './format';

const TO_PPROF = 'convert it with `pprof -proto PROGRAM FILE`';
const TO_FOLDED = 'convert it to folded stacks';
const IN_PROFILER = 'the Firefox Profiler opens it as it is';

interface UnreadFormat {
  title: string;
  nextStep: string;
  /** How its content starts, read as Latin-1; and its name, where the start says too little. */
  start?: RegExp;
  name?: RegExp;
  /** Or the top-level keys of its JSON. */
  keys?: string[];
}

/* eslint-disable no-control-regex -- These are binary files. */
const UNREAD: UnreadFormat[] = [
  {
    title: 'a Chrome trace',
    nextStep: IN_PROFILER,
    start: /^(\xef\xbb\xbf)?\s*\[\s*\{(?=[^]*"ph"\s*:\s*"\w")[^]*"(ts|pid)"\s*:/,
    keys: ['traceEvents'],
  },
  {
    title: 'an ART method trace',
    nextStep: IN_PROFILER,
    start: /^(\*version\r?\n|SLOW[\x01-\x05\xf1-\xf5]\0)/,
  },
  {
    title: 'a Java Flight Recorder file',
    nextStep: 'convert it with `jfrconv -o collapsed`',
    start: /^FLR\0/,
  },
  {
    title: 'a speedscope file',
    nextStep: 'have the profiler write folded stacks or pprof',
    start: /^[^]{0,200}"https:\/\/www\.speedscope\.app\//,
    keys: ['shared', 'profiles'],
  },
  {
    title: 'a Perfetto trace',
    nextStep: 'open it in Perfetto',
    start: /^\n/,
    name: /\.(pftrace|perfetto-trace)(\.gz)?$/,
  },
  {
    title: "gperftools' own CPU profile",
    nextStep: TO_PPROF,
    start: /^(\0{8}\x03\0{15}|\0{4}\x03\0{7})[^\0]/,
  },
  { title: 'a heap profile as text', nextStep: TO_PPROF, start: /^heap profile: +\d+:/ },
  {
    title: "jemalloc's own heap profile",
    nextStep: 'convert it with `jeprof --collapsed`',
    start: /^heap_v2\/\d/,
  },
  {
    title: 'a Go execution trace',
    nextStep: 'convert it with `go tool trace -pprof=TYPE`',
    start: /^go 1\.\d+ trace\0/,
  },
  {
    title: 'a Callgrind profile',
    nextStep: 'open it in KCachegrind',
    start: /^(# callgrind format|version: 1\r?\ncreator: )/,
  },
  { title: 'a Massif profile', nextStep: 'open it with ms_print', start: /^desc: .*\ncmd: .*\ntime_unit: / },
  { title: 'a DHAT profile', nextStep: IN_PROFILER, keys: ['dhatFileVersion'] },
  { title: 'a gprof profile', nextStep: 'open it with gprof', start: /^gmon\x01\0\0\0/ },
  { title: 'a .NET trace', nextStep: 'open it in PerfView', start: /^Nettrace/ },
  {
    title: 'a Windows event trace',
    nextStep: 'convert it with `samply import` on Windows',
    start: /^[^]{0,16}\0/,
    name: /\.etl$/,
  },
  {
    title: "Python's pstats",
    nextStep: 'record with `py-spy record --format raw`',
    start: /^[\xfb{][\xa9)(\xa8]\x03/,
  },
  { title: 'a Java heap dump', nextStep: 'open it in a heap analyser', start: /^JAVA PROFILE 1/ },
  { title: 'a V8 heap snapshot', nextStep: "open it in Chrome's DevTools", start: /^\{"snapshot":\{"meta":/ },
  {
    title: 'a V8 CPU profile in its old form',
    nextStep: "open it in Chrome's DevTools",
    keys: ['head', 'samples'],
  },
  { title: "V8's tick log", nextStep: 'record with `node --cpu-prof`', start: /^v8-version,\d/ },
  {
    title: 'a V8 heap profile',
    nextStep: "open it in Chrome's DevTools",
    start: /^\{\s*"head"\s*:\s*\{\s*"callFrame"/,
  },
  {
    title: "a recording of Safari's",
    nextStep: 'open it in the Web Inspector',
    start: /^\{"version":\d+,"recording":/,
  },
  {
    title: "a recording of Firefox's old DevTools",
    nextStep: 'save its `profile` member as a file',
    keys: ['ticks', 'profile'],
  },
  { title: 'a GHC profile', nextStep: 'open it in speedscope', keys: ['cost_centres'] },
  {
    title: 'a part of an Instruments trace',
    nextStep: 'record with samply',
    start: /^bplist/,
    name: /(^|\/)form\.template$/,
  },
  {
    title: "DTrace's stacks",
    nextStep: 'fold them with stackcollapse.pl',
    start: /^CPU +ID +FUNCTION:NAME\s[^]*\w`\w/,
  },
  { title: 'a StackProf profile', nextStep: TO_FOLDED, keys: ['missed_samples', 'frames'] },
];

const reasonOf = (format?: UnreadFormat): string | undefined =>
  format && `it is ${format.title}, which profsym doesn't read; ${format.nextStep}`;

export function unreadByHead({ content, name }: Head): string | undefined {
  const text = content.toString('latin1', 0, 1024);
  return reasonOf(UNREAD.find((format) => format.start?.test(text) && (format.name?.test(name) ?? true)));
}

export function unreadByKeys(seen: ReadonlySet<string>): string | undefined {
  return reasonOf(UNREAD.find(({ keys }) => keys?.every((key) => seen.has(key))));
}
