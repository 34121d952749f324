import type { FormatEntry } from './format';
import { gecko } from './gecko';
import { jslb } from './jslb';
import { perfData } from './perf-data';
import { processed } from './processed';
import { simpleperf } from './simpleperf';

/** The first that matches counts. */
export const REGISTRY: FormatEntry[] = [
  processed, // It would also pass for a Gecko profile.
  gecko,
  jslb,
  simpleperf,
  perfData,
];
