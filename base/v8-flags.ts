import { setFlagsFromString } from 'node:v8';

/** A later V8 may lack one of our flags, and would say so on stderr. */
const LAST_TRIED_NODE = 24;

/** It affects every thread of the process. */
export function setV8Flags(...flags: string[]): void {
  if (parseInt(process.versions.node) <= LAST_TRIED_NODE) setFlagsFromString(flags.join(' '));
}
