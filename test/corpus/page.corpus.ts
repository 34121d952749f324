import path from 'node:path';
import { readCalls, samplesOf } from '../../tasks/report/browser/report/data/calls';
import { functionCosts } from '../../tasks/report/browser/report/data/costs';
import { parseFunction } from '../../tasks/report/browser/report/data/functions';
import { loadDetails } from '../../tasks/report/details';
import { unpack } from '../../tasks/report/pack';
import { profsym } from '../support/cli';
import { readJson as readProfile } from '../support/profiles';
import { tempDir } from '../support/temp';
import { listed, rowsOf, settled, texts, useBrowser } from '../tasks/report/pages';
import { readJson, schemaErrors } from '../tasks/report/reports';
import { CORPUS } from './corpus';
import { withProfilerCli } from './profiler-cli';

const { open } = useBrowser();
const out = tempDir();
const PAGE = path.join(out, 'profsym-report.html');
let report;

beforeAll(async () => {
  const symbols = ['native/unstripped', 'firefox/target.crashreporter-symbols.zip'].flatMap((each) => [
    '--symbols',
    each,
  ]);
  await profsym(['run', 'native/profiles', 'firefox/profiles', '--out', out, ...symbols], { cwd: CORPUS });
  report = readJson(path.join(out, 'profsym-report.json'));
});

/** profiler-cli takes a `!` in a script's URL for the end of a library's name. */
const bare = (name) => name.split('!').at(-1);
const named = (part) => report.profiles.find(({ input }) => input.includes(part));

test('the report follows the schema', () => {
  expect(report.profiles).toHaveLength(13);
  expect(schemaErrors(report)).toEqual([]);
});

test.each(['profile_dwarf', 'profile_pageload', 'profile_canvas-v27'])(
  'self and total are profiler-cli’s in each thread of %s',
  async (part) => {
    const { input, output } = named(part);
    const { detail } = loadDetails(report, fail).find((each) => each.input === input).highlights;
    const profile = readCalls(unpack(detail.calls), detail.functions.map(parseFunction));
    const { threads } = readProfile(path.join(out, output));
    const page = await open(PAGE);

    await withProfilerCli(path.join(out, output), async (ask) => {
      for (const thread of profile.threads) {
        const index = threads.findIndex(({ pid, tid }) => `${pid}/${tid}` === `${thread.pid}/${thread.tid}`);
        const { functions } = await ask(
          'thread',
          'functions',
          '--thread',
          `t-${index}`,
          '--include-idle',
          '--limit',
          '0',
        );
        // The page joins a library's nameless code. The rest is the same, function for function.
        const theirs = functions.filter(
          ({ name }) =>
            !/^(0x[\da-f]+|fun_[\da-f]+|<unknown .*|<name omitted>|<\S+ ELF section .*)$/.test(name),
        );
        const costs = functionCosts(samplesOf(profile, [thread], 'all'));
        const ours = costs.filter(({ func }) => func.kind !== 'unresolved');
        expect(ours.map(({ func, self, total }) => `${bare(func.name)} ${self} ${total}`).sort()).toEqual(
          theirs
            .map(({ name, selfSamples, totalSamples }) => `${bare(name)} ${selfSamples} ${totalSamples}`)
            .sort(),
        );
        expect(costs.reduce((sum, { self }) => sum + self, 0)).toBe(
          functions.reduce((sum, { selfSamples }) => sum + selfSamples, 0),
        );

        await page.evaluate(
          `location.hash = '${new URLSearchParams({ profile: input, pid: thread.pid, tid: thread.tid, sleep: '1' })}'`,
        );
        const { func, self, total } = costs[0];
        const [row] = await rowsOf(page, 'Functions');
        expect(
          row
            .replaceAll(',', '')
            .match(/\d+(?= sample)/g)
            .slice(0, 2),
        ).toEqual([`${self}`, `${total}`]);
        expect(row).toContain(func.name);
      }
    });
  },
);

function fail() {
  throw new Error('The detail is damaged.');
}

/** All that a written profile's stacks and sampled threads name, in lower case. */
function namesIn(file) {
  const { shared, libs, threads } = readProfile(file);
  const { stackTable, frameTable, funcTable, sources, stringArray } = shared;
  const names = new Set([path.basename(file)]);
  for (const frame of new Set(stackTable.frame)) {
    const func = frameTable.func[frame];
    names.add(stringArray[funcTable.name[func]]).add(stringArray[sources.filename[funcTable.source[func]]]);
    names.add(libs[frameTable.lib[frame]]?.debugName);
  }
  for (const { name, processName, samples } of threads)
    if (samples.length > 0) names.add(name).add(processName);
  return [...names].join('\n').toLowerCase();
}

test('search finds every profile that has the function, library, file or thread, and no other', async () => {
  const names = report.profiles.map(({ output }) => namesIn(path.join(out, output)));
  const page = await open(PAGE);
  const counts = {};
  for (const query of [
    'libwork.so',
    'libxul',
    'main.cpp',
    'Compositor',
    'IPDL Background',
    'mix_inner',
    'Timer38::Append45',
    'Queue53, demo::Alloc<1> >::Reflow',
    'no fault',
  ]) {
    const expected = report.profiles.filter((_, index) => names[index].includes(query.toLowerCase()));
    await page.fill('[type=search]', query);
    expect((await listed(page)).sort()).toEqual(expected.map(({ input }) => input));
    counts[query] = expected.length;
  }
  expect(counts).toMatchObject({ 'libwork.so': 5, libxul: 7, 'main.cpp': 4, Compositor: 7, 'no fault': 0 });
});

test('opens on the work, and each of the hottest functions can be reached in the graph', async () => {
  const first = async (page) => (await texts(page, '.functions .name'))[0];
  expect(await first(await open(PAGE, `#profile=${named('profile_dwarf').input}`))).toMatch(/^mix_/);
  const page = await open(PAGE, `#profile=${named('profile_pageload').input}&process=*`);
  // Not the call in which most of its threads sleep.
  expect(await first(page)).toBe('fib');
  const buttons = await page.locator('.functions td button').all();
  expect(buttons).toHaveLength(10);
  for (const button of buttons) {
    await button.click();
    const zoomed = (await settled(page)).locator('[role=treeitem]:not(.above)').first();
    expect(await zoomed.textContent()).toBe(await button.textContent());
  }
});
