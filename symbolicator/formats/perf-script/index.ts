import type { FormatEntry, TextStart } from '../format';
import { linesOf } from '../builder/lines';
import { readPerfScript } from './read';
import { parseFrame, parseHeader } from './syntax';

export const perfScript: FormatEntry = {
  family: 'perf-script',
  title: 'perf script',
  result: 'beside',
  matchText: (text) => (isPerfScript(text) ? 1 : undefined),
  convert: async (input) => () => input.chunks((next) => readPerfScript(linesOf(next))),
};

/** It begins with samples that have frames. A log that quotes some is no profile. */
function isPerfScript({ lines, isGlimpse }: TextStart): boolean {
  const data = lines.filter((line) => line !== '' && !line.startsWith('#') && !line.includes('PERF_RECORD_'));
  if (data.length === 0) return isGlimpse && lines.some((line) => /^# ={8}$|PERF_RECORD_/.test(line));
  let [samples, strangers] = [0, 0];
  for (const [index, line] of data.entries()) {
    const header = parseHeader(line);
    // perf pads an address to 16 places.
    const frame = header && (header.rest.trim() ? header.rest : data.at(index + 1));
    if (frame && /^\s?[ 0-9a-f]{15,}[0-9a-f] /.test(frame.slice(0, 50)) && parseFrame(frame)) samples++;
    else if (header && data.at(index + 1)?.startsWith('\t') && parseFrame(data[index + 1])) samples++;
    else if (!header && !/^(\s|[0-9a-f]{6,16} )/.test(line))
      strangers += samples === 0 && index >= 3 ? Infinity : 1;
  }
  return samples > 0 && strangers <= samples / 2;
}
