import type { FormatEntry } from '../format';
import { parseCpuProfile } from './parse';
import { readCpuProfile } from './read';
import { mapScripts } from './scripts';

/** V8's own order of keys. It tells even a file that is cut off. */
const USUAL_START = /^\uFEFF?\s*\{\s*"nodes"\s*:\s*\[\s*\{\s*"id"\s*:\s*\d+\s*,\s*"callFrame"/;

export const cpuprofile: FormatEntry = {
  family: 'cpuprofile',
  title: 'V8 CPU profile',
  result: 'beside',
  matchHead: ({ content }) => (USUAL_START.test(content.toString('utf8', 0, 256)) ? 1 : undefined),
  matchJson: ({ keys }) => (keys.has('nodes') && keys.has('timeDeltas') ? 1 : undefined),
  async convert(input, resolver) {
    const profile = input.json(parseCpuProfile);
    const scripts = await mapScripts(profile.nodes.values(), resolver);
    return () => readCpuProfile(profile, scripts);
  },
};
