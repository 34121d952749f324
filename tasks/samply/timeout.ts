import { UsageError } from '../../base';

/** How long samply may take to start, or to answer a small request: PROFSYM_SAMPLY_TIMEOUT, in seconds. */
export function samplyTimeoutMs(env: NodeJS.ProcessEnv): number {
  const seconds = Number(env.PROFSYM_SAMPLY_TIMEOUT || 10);
  if (seconds > 0 && seconds <= 3600) return seconds * 1000;
  throw new UsageError(
    `PROFSYM_SAMPLY_TIMEOUT is "${env.PROFSYM_SAMPLY_TIMEOUT}". Set it to a number of seconds, up to 3600.`,
  );
}
