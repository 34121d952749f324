const NS_PER_MS = 1e6;

/** Moves a time in milliseconds, and rounds away the digits below a nanosecond that the sum brings. */
export function shiftTime(time: number, shift: number): number {
  return Math.round((time + shift) * NS_PER_MS) / NS_PER_MS;
}

/** In place. */
export function shiftTimes(times: Float64Array, shift: number): Float64Array {
  for (let i = 0; i < times.length; i++) times[i] = shiftTime(times[i], shift);
  return times;
}

/** In place. Differences are shorter than times, and compress better. Whole nanoseconds keep their sum from drifting. */
export function toTimeDeltas(times: Float64Array, shift: number): Float64Array {
  for (let i = 0, before = 0; i < times.length; i++) {
    const now = Number.isFinite(times[i]) ? Math.round((times[i] + shift) * NS_PER_MS) : before;
    times[i] = (now - before) / NS_PER_MS;
    before = now;
  }
  return times;
}
