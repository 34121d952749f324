import { cpuprofile } from './cpuprofile';
import { folded } from './folded';
import type { FormatEntry } from './format';
import { gecko } from './gecko';
import { jslb } from './jslb';
import { perfData } from './perf-data';
import { perfScript } from './perf-script';
import { pprof } from './pprof';
import { processed } from './processed';
import { simpleperf } from './simpleperf';

/** The first that matches counts. */
export const REGISTRY: FormatEntry[] = [
  processed, // It would also pass for a Gecko profile.
  gecko,
  jslb,
  simpleperf,
  perfData,
  pprof,
  cpuprofile,
  perfScript,
  folded,
];
