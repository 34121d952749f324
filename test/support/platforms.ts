// For tests of what a platform doesn't have at all. A missing program is no such case: its test fails.

/** perf, uftrace and /proc. */
export const linuxTest = process.platform === 'linux' ? test : test.skip;
export const describeOnLinux = process.platform === 'linux' ? describe : describe.skip;

/** Signals that can be caught, permission bits, limits and shell scripts. */
export const posixTest = process.platform === 'win32' ? test.skip : test;
export const describeOnPosix = process.platform === 'win32' ? describe.skip : describe;
