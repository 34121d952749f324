import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { identify, recognises } from '../../../../symbolicator/main';
import { ROOT } from '../../../support/cli';
import { codesOf, read, runProfsym, textOf, verdictsIn, zipOf } from '../../../support/runs';
import { tempDir } from '../../../support/temp';
import { symbolicate } from '../../symbolicate';
import { sums } from './results';

function tell(content, name = 'out.txt') {
  if (!recognises(Buffer.from(content).subarray(0, 4096), name)) return undefined;
  const identity = identify(path.join(tempDir({ [name]: content }), name));
  return identity.format?.family ?? identity.reason;
}

test.each([
  'main;parse 10\nmain;parse;read 5\n',
  '[unknown];start;work 10\r\n[unknown];start 3',
  '{main};App\\run 4\n{main};App\\run;strlen 1\n',
  'GC Thread 0;start_thread;mark(Heap*, int) const 7\nGC Thread 0;start_thread 1\n',
  '<module> (app.py:9);work (app.py:3) 40\n<module> (app.py:9) 1\n<module> (app.py:9);rest (app.py:6) 2\n 3\n',
  `${'a_long_name;'.repeat(2000)}leaf 1\n`,
])('folded stacks are told by content: %#', (text) => {
  expect([tell(text), tell(gzipSync(text))]).toEqual(['folded', 'folded']);
});

test.each([
  'tests 12\npassed 11\nfailed 1\n',
  'compiled; took 12\ncompiled; took 14\n',
  'INFO;started 1\nINFO;started 2\n',
  '2024-01-02 10:00:00;worker;done 1\n2024-01-02 10:00:00;worker;done 2\n',
  'name;city;room 1\nname;city;room 2\nA last line.\n',
  'alice;Main Street 12\nalice;High Street 7\n',
  'job;1;2;3 4\njob;5;6;7 8\n',
  'http_requests{a="1;2"} 3\nhttp_requests{a="1;3"} 4\n',
  'cd build;make -j 4\n',
  '[    0.123456] usb 1-1: new device 4\n',
  'worker 12 3.141592: add cafe to the list\nworker 12 3.241592: feed 1234 items\n',
  'bash-123 [000] .... 12.345678: sched_switch: prev_pid=1\n',
  '# ========\n# captured on : today\n# ========\n    75.00%  app  app  [.] work\n',
  'Build started\nStep 1\nStep 2\nStep 3\napp 1 1.000000: 1 cpu-clock:\n\t    11d4 work (/app)\n\nDone\n',
  ...['README.md', 'CHANGELOG.md', 'action.yml', 'scripts/install-test-tools.sh'].map((file) =>
    readFileSync(path.join(ROOT, file), 'utf8'),
  ),
])('a log or a table is no profile: %#', (text) => expect(tell(text)).toBeUndefined());

test.each([
  ['a Chrome trace', '{"traceEvents":[]}'],
  ['a Chrome trace', '[{"name":"a","ph":"X","ts":1},'],
  ['an ART method trace', '*version\n3\n'],
  ['a Java Flight Recorder file', 'FLR\0\0\x02\0\x01'],
  ['a speedscope file', '{"$schema":"https://www.speedscope.app/file-format-schema.json","profiles":[]}'],
  ['a Callgrind profile', '# callgrind format\nversion: 1\n'],
  ['a Go execution trace', 'go 1.22 trace\0\0\0'],
])('%s is named for what it is', (title, content) => expect(tell(content)).toContain(`it is ${title},`));

test.each([
  ['\t    11d4 work (/app)', 1],
  ['400000011d4 work (/app)\n', 1],
  ['\t    11d4 work (/app)\n\napp 1 2.000000: 1 cpu-clock:\n\t    11d4 wo', 1],
])('a perf script that was trimmed or cut keeps its whole samples: %#', async (frames, samples) => {
  const text = `app 1 1.000000: 1 cpu-clock:\n${frames.replace(/^4/, 'ffffff')}`;
  expect((await symbolicate(text)).quality.samples).toBe(samples);
});

test('any folded stacks keep their counts', async () => {
  const name = fc.constantFrom(
    'main',
    'a::b<c, d>(e const&)',
    'é',
    '__proto__',
    '[unknown]',
    '0x1f',
    '</script>',
  );
  const line = fc.tuple(
    fc.array(name, { minLength: 1, maxLength: 6 }),
    fc.oneof(fc.integer({ min: 1, max: 50 }), fc.constant(1e12)),
  );
  const property = fc.asyncProperty(
    fc.array(line, { minLength: 1 }),
    fc.constantFrom('\n', '\r\n'),
    async (lines, end) => {
      const text = lines.map(([names, count]) => `${names.join(';')} ${count}`).join(end);
      const { profile } = await symbolicate(text, undefined, { name: 'a.folded' });
      const expected = new Map();
      for (const [names, count] of lines)
        expected.set(names.join(';'), (expected.get(names.join(';')) ?? 0) + count);
      expect(Object.entries(sums(profile, profile.threads[0])).sort()).toEqual([...expected].sort());
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 60 });
});

test.each([
  ['main;work 100\nmain 1\n', []],
  ['main;work 9\nmain 1\n', ['few-samples']],
  ['main;[libfoo.so] 90\nmain;work 10\n', ['symbols-missing']],
  ['main;work 100\nmain;wo', ['unreadable']],
  ['main;work 100 120\nmain;rest 4 5\n', ['unreadable']],
  [`main;work 1\nmain;${'x'.repeat(2 ** 21)} 1\n`, ['unreadable']],
])('the verdict on folded stacks: %#', async (text, codes) => {
  expect(codesOf(await symbolicate(text, undefined, { name: 'a.folded' }))).toEqual(codes);
});

test('a new profile under an old name replaces the result, and one in a zip is converted once', async () => {
  const dir = tempDir({ 'a.folded': 'before 100\n', 'r.zip': await zipOf({ 'b.folded': 'work 100\n' }) });
  await runProfsym(['run', dir]);
  await runProfsym(['run', dir]);
  writeFileSync(path.join(dir, 'a.folded'), 'after 100\n');
  await runProfsym(['run', dir]);
  expect(textOf(read(dir, 'profile_a.folded.json.gz'))).toContain('"after"');
  expect(verdictsIn(dir)).toEqual({
    'a.folded': 'symbolicated',
    'r.zip:profile_b.folded.json.gz': 'symbolicated',
  });
});
