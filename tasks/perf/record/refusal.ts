import { readFileSync } from 'node:fs';
import { orUndefined } from '../../../base';

const PARANOID_FILE = '/proc/sys/kernel/perf_event_paranoid';
/** The highest level at which anyone may sample their own processes. */
const OPEN_LEVEL = 2;

/** Undefined unless perf's message is about permission. `systemLevel` is used if that message names none. */
export function explainRefusal(perfMessage: string, systemLevel = readParanoidLevel()): string | undefined {
  if (!/perf_event_paranoid|No permission|Operation not permitted/i.test(perfMessage)) return undefined;
  const [, named] = /perf_event_paranoid(?: setting)? is (-?\d+)/.exec(perfMessage) ?? [];
  const level = named === undefined ? systemLevel : Number(named);
  const lowerIt = `sudo sysctl kernel.perf_event_paranoid=${OPEN_LEVEL}`;
  if (level !== undefined && level <= OPEN_LEVEL) {
    return (
      `The system refused to let perf record, though kernel.perf_event_paranoid is ${level}, which allows it ` +
      `(if it is raised again: ${lowerIt}). A container's filter is the usual cause: ` +
      'start the container with --cap-add PERFMON.'
    );
  }
  return (
    `The kernel refused to let perf record: kernel.perf_event_paranoid is ${level ?? 'too high'}, ` +
    `and profsym needs ${OPEN_LEVEL} or less. Run "${lowerIt}" first; for a container, on its host.`
  );
}

function readParanoidLevel(): number | undefined {
  return orUndefined(() => Number(readFileSync(PARANOID_FILE, 'utf8')));
}
