import { writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { HEADER_SIZE, layOutAround } from './perf-header';

const BUFFER_SIZE = 1 << 20;

/** Writes a plain capture. `fill` writes its records, and then gives its features, which describe its events. */
export async function writeCapture(
  target: string,
  fill: (write: (...parts: Buffer[]) => void) => Promise<Map<number, Buffer>>,
): Promise<void> {
  // Stack dumps hold the program's secrets.
  await using output = await open(target, 'w', 0o600);
  const buffer = Buffer.alloc(BUFFER_SIZE);
  let [used, recordsSize] = [HEADER_SIZE, 0];
  const flush = (): void => {
    writeFileSync(output.fd, buffer.subarray(0, used));
    used = 0;
  };
  const features = await fill((...parts) => {
    for (const part of parts) {
      if (used + part.length > BUFFER_SIZE) flush();
      if (part.length > BUFFER_SIZE) writeFileSync(output.fd, part);
      else used += part.copy(buffer, used);
      recordsSize += part.length;
    }
  });
  flush();
  const { header, tail } = layOutAround(recordsSize, features);
  await output.writeFile(tail);
  await output.write(header, 0, header.length, 0);
}
