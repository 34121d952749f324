// A capture of several events gives a result for each, so it is planned as that many inputs.
import path from 'node:path';
import { discard, readHead } from '../../base';
import { extractZipEntry } from '../archives/zip';
import { listSeries } from '../perf/import';
import type { Profile } from './classify';
import type { Input } from './input';
import { readStart } from './search-zip';

/** Holds a capture's header, also if it is gzipped. */
const HEAD_BYTES = 4096;

export async function splitByEvent(inputs: Input[], tempDir: string, signal: AbortSignal): Promise<Input[]> {
  const [extracted, unpacked] = ['capture', 'unpacked-capture'].map((name) => path.join(tempDir, name));
  const split: Input[] = [];
  for (const input of inputs) {
    if (input.kind === 'zip') {
      const members = [];
      for (const member of input.members) {
        const { entry } = member;
        const head = (): Promise<Buffer> => readStart(entry, HEAD_BYTES);
        const file = (): Promise<string> => extractZipEntry(entry, extracted, signal).then(() => extracted);
        members.push(
          ...forEach(member, member.importer ? await listSeries({ head, file }, unpacked, signal) : []),
        );
        if (member.importer) await discard(extracted);
      }
      split.push({ ...input, members });
    } else if (input.kind === 'profile' && input.importer) {
      const capture = { head: async () => readHead(input.file, HEAD_BYTES), file: async () => input.file };
      split.push(...forEach(input, await listSeries(capture, unpacked, signal)));
    } else split.push(input);
  }
  return split;
}

function forEach<Capture extends Profile>(capture: Capture, events: string[]): Capture[] {
  if (events.length === 0) return [capture];
  return events.map((name, index) => ({ ...capture, event: { name, isMain: index === 0 } }));
}
