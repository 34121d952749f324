// What `perf script` prints. Any field but the thread's id may be absent.
//
//   COMM PID/TID [CPU] TIME: PERIOD EVENT:      a sample, whose only frame follows here if it has no call graph
//   <tab> ADDRESS SYMBOL+OFFSET (LIBRARY)       its frames, innermost first; LIBRARY may be "inlined"
//     FILE:LINE                                 with -F +srcline
const THREAD = String.raw`^ {0,20}(?:(\S.{0,63}?) {1,10})??(-?\d{1,10})(?:/(-?\d{1,10}))? {1,10}(?:\[-?\d{1,5}\] {1,10})?`;
const TIME = String.raw`(\d{1,12}\.\d{6,9}):`;
const EVENT = String.raw`(?:(\d{1,20}) {1,80})?([A-Za-z]\S{0,200}):(?: |$)`;
const PERIOD_ALONE = String.raw`(\d{1,20})(?:$| {1,20}(?=[0-9a-f]{4,16} ))`;
const TIMED = new RegExp(`${THREAD}${TIME} {0,80}(?:${EVENT}|${PERIOD_ALONE})?`);
const UNTIMED = new RegExp(`${THREAD}() {0,80}${EVENT}`);

const FRAME = /^\s{0,40}([0-9a-f]{1,16})(?: (.*))?$/;
const SOURCE_LINE = /^ {2}(\S.*):(\d{1,9})( \(inlined\))?$/;

export interface Header {
  command: string;
  pid: number;
  tid: number;
  /** In ms. */
  time?: number;
  period?: number;
  event?: string;
  rest: string;
}

export interface ScriptFrame {
  address: string;
  symbol?: string;
  library?: string;
  isInlined: boolean;
  file?: string;
  line?: number;
}

export function parseHeader(line: string): Header | undefined {
  const match = line.startsWith('\t') ? null : (TIMED.exec(line) ?? UNTIMED.exec(line));
  if (!match) return undefined;
  const [all, command = '', pid, tid = pid, seconds, periodOfEvent, event, period = periodOfEvent] = match;
  return {
    command,
    pid: Number(pid),
    tid: Number(tid),
    time: seconds ? Number(seconds) * 1000 : undefined,
    period: period ? Number(period) : undefined,
    event,
    rest: line.slice(all.length),
  };
}

export function parseFrame(text: string): ScriptFrame | undefined {
  const match = FRAME.exec(text);
  if (!match) return undefined;
  const [, address, rest = ''] = match;
  const at = libraryStart(rest);
  const library =
    at < 0 ? undefined : rest.slice(at + 1, -1).replace(/ \(deleted\)$|\+0x[0-9a-f]{1,16}$/, '');
  const symbol = (at < 0 ? rest : rest.slice(0, at)).trim().replace(/\+0x[0-9a-f]{1,16}$/, '');
  return {
    address,
    symbol: symbol === '' || symbol === '[unknown]' ? undefined : symbol,
    library: library === 'inlined' ? undefined : library,
    isInlined: library === 'inlined',
  };
}

/** A C++ name may end in parentheses too, but not after a space and around a path. */
function libraryStart(text: string): number {
  if (!text.endsWith(')')) return -1;
  const spaced = ` ${text}`;
  const at = Math.max(spaced.lastIndexOf(' (/'), spaced.lastIndexOf(' (['));
  if (at >= 0) return at;
  const last = spaced.lastIndexOf(' (');
  return last >= 0 && /^\([\w.+-]+\)$/.test(text.slice(last)) ? last : -1;
}

export function parseSourceLine(line: string): Partial<ScriptFrame> | undefined {
  const match = SOURCE_LINE.exec(line);
  if (!match) return line.endsWith(' (inlined)') && /^ {2}\S/.test(line) ? { isInlined: true } : undefined;
  const number = Number(match[2]);
  return { ...(number > 0 && { file: match[1], line: number }), ...(match[3] && { isInlined: true }) };
}
