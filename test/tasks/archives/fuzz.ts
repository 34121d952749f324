import fc from 'fast-check';

/** For a longer pass: FUZZ_RUNS=20000 FUZZ_SEED=2. */
export const FUZZ = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 150),
};

/** One of `samples`, with a few bytes changed, mostly near its start, and perhaps cut off. */
export const damaged = (samples) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.oneof(fc.nat(200), fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 4 }),
      fc.option(fc.nat(), { freq: 2 }),
    )
    .map(([sample, changes, cut]) => {
      const bytes = Buffer.from(sample);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      return bytes.subarray(0, cut === null ? undefined : cut % bytes.length);
    });
