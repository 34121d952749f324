import { ProfileError } from '../../errors';
import { checkLimit } from '../builder/limits';
import { type Header, parseFrame, parseHeader, parseSourceLine, type ScriptFrame } from './syntax';

export type ScriptSample = Header & { frames: ScriptFrame[] };

/** Passes over comments, perf's other records and its warnings. Throws at a frame that belongs to no sample. */
export function* samplesIn(lines: Iterable<string>): Generator<ScriptSample> {
  let sample: ScriptSample | undefined;
  let [number, last] = [0, ''];
  for (const line of lines) {
    number++;
    last = line;
    const header = line.startsWith('#') ? undefined : parseHeader(line);
    if (header || line === '') {
      if (sample) yield sample;
      sample =
        header && !header.rest.includes('PERF_RECORD_') && !header.event?.startsWith('PERF_RECORD_')
          ? { ...header, frames: [] }
          : undefined;
      const only =
        sample && /^\s*[0-9a-f]{4}/.test(sample.rest.slice(0, 50)) ? parseFrame(sample.rest) : undefined;
      if (only) sample!.frames.push(only);
      continue;
    }
    const source = sample?.frames.length ? parseSourceLine(line) : undefined;
    const frame = !source && /^(\t| {4}|[0-9a-f]{6,16} )/.test(line) ? parseFrame(line) : undefined;
    if (source) Object.assign(sample!.frames.at(-1)!, source);
    if (!frame) continue;
    if (!sample) throw new ProfileError(`its line ${number} has a frame, but no sample begins before it`);
    checkLimit('distinct frames', sample.frames.push(frame));
  }
  // perf ends every line. If this one was cut off before its library, half a name would be a wrong one.
  if (sample && last.endsWith(')')) yield sample;
}
