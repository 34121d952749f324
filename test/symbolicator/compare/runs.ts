// Made-up runs with the noise of real ones: a speed for each run, a spread for each function, and sampling.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { processProfile } from '../../../symbolicator/process-profile';
import { geckoProfile, geckoThread } from '../../support/profiles';
import { tempDir } from '../../support/temp';

/** Milliseconds of self time, by stack. */
export const PROGRAM = {
  'main > parse': 150,
  'main > parse > hash': 40,
  'main > parse > next_token': 120,
  'main > evaluate': 250,
  'main > evaluate > look_up': 90,
  'main > evaluate > look_up > hash': 30,
  'main > evaluate > add': 60,
  'main > collect': 110,
  'main > collect > sweep': 80,
  'main > print': 70,
};

export const normal = (random) => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());

export const sampled = (ms, random, spread = 0.03) =>
  Math.max(0, Math.round(ms * Math.exp(spread * normal(random)) + Math.sqrt(ms) * normal(random)));

export function threadOf(program, random, { speed = 1, library = 'app', ...info } = {}) {
  const stacks = Object.keys(program).map((stack) =>
    stack.split(' > ').map((name) => (name.startsWith('0x') ? name : `${name} (in ${library})`)),
  );
  const thread = geckoThread({ samples: stacks, ...info });
  const slowness = speed * Math.exp(0.04 * normal(random));
  thread.samples.data = Object.values(program)
    .flatMap((ms, index) => Array(sampled(ms * slowness, random)).fill(thread.samples.data[index][0]))
    .map((stack, time) => [stack, time, 0]);
  return thread;
}

export const profileOf = (program, random, { meta, ...options } = {}) =>
  JSON.stringify(geckoProfile({ meta, threads: [threadOf(program, random, options)] }));

const dir = tempDir();

export async function runOf(text, label, costs = {}) {
  const input = path.join(dir, 'profile.json');
  writeFileSync(input, text);
  return { label, ...(await processProfile({ input, tempDir: dir, costs })) };
}

export async function runsOf(program, random, { count = 5, ...options } = {}) {
  const runs = [];
  while (runs.length < count)
    runs.push(await runOf(profileOf(program, random, options), `run-${runs.length + 1}`));
  return runs;
}
