import { writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { CaptureError } from '../../../tasks/perf/import/capture-error';
import { readPerfData } from '../../../tasks/perf/import/perf-data';
import { plainCapture } from '../../../tasks/perf/import/plain-capture';
import { seriesOf } from '../../../tasks/perf/import/series';
import { writeSeries } from '../../../tasks/perf/import/write-series';
import { describeOnLinux } from '../../support/platforms';
import { tempDir } from '../../support/temp';
import { buildProgram, recordProgram } from './recording';

describeOnLinux.each([
  ['plain', [], false],
  ['compressed', ['-z'], false],
  ['piped', [], true],
])('a %s capture', (_, flags, piped) => {
  const dir = tempDir();
  const { signal } = new AbortController();
  const read = async (bytes) => {
    writeFileSync(path.join(dir, 'perf.data'), bytes);
    const data = await readPerfData(
      await plainCapture(path.join(dir, 'perf.data'), path.join(dir, 'plain'), signal),
      signal,
    );
    const unchanged = { mappings: new Map(), added: new Map(), hiddenPids: new Map() };
    await writeSeries(data, seriesOf(data.events)[0], unchanged, path.join(dir, 'for-samply'), signal);
    return data;
  };
  let capture;
  beforeAll(
    () => (capture = recordProgram(buildProgram(), ['--call-graph', 'dwarf,8', ...flags], { piped })),
  );

  test('is rewritten or refused, whatever bytes are changed', async () => {
    expect((await read(capture)).files.map((file) => path.basename(file.path))).toContain('libwork.so');
    const place = fc.oneof(fc.nat(400), fc.nat(capture.length - 1));
    const changes = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 8 });
    const isReadOrRefused = fc.asyncProperty(changes, async (list) => {
      const bytes = Buffer.from(capture);
      for (const [at, value] of list) bytes[at] = value;
      await read(bytes).catch((error) => {
        if (error.name !== 'RangeError') expect(error).toBeInstanceOf(CaptureError);
      });
    });
    await fc.assert(isReadOrRefused, { seed: 1, numRuns: 100 });
  });
});
