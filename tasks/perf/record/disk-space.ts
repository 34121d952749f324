import type { Settings } from './settings';

/** Registers and headers, which each sample has besides its stack. */
const SAMPLE_OVERHEAD = 256;
/** Nobody knows how long the command will run. With less room than this, an ordinary test won't fit. */
const WANTED_SECONDS = 120;

/** Undefined if there is room. */
export function diskWarning(
  dir: string,
  freeBytes: number,
  { callGraph, stackSize, frequency }: Settings,
): string | undefined {
  const bytesPerSecond = ((callGraph === 'dwarf' ? stackSize : 0) + SAMPLE_OVERHEAD) * frequency;
  const seconds = Math.floor(freeBytes / bytesPerSecond);
  if (seconds >= WANTED_SECONDS) return undefined;
  const megabytes = (bytes: number): string => `${Number((bytes / 1e6).toPrecision(3))} MB`;
  return (
    `The disk of ${dir} may be too small: it has ${megabytes(freeBytes)} free, and perf writes ` +
    `${megabytes(bytesPerSecond)} a second for each busy thread, so one thread fills it in ${seconds} s. ` +
    'Free some space, set TMPDIR to another disk, or lower --frequency or --stack-size.'
  );
}
