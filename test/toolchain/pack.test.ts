import { chmodSync, readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { pack } from '../../toolchain/archive/pack';
import { sha256 } from '../../toolchain/digest';
import { tempDir } from '../support/temp';

test('the same files give these bytes, on any system, with any Node, whatever their modes and times', async () => {
  const text = Array.from({ length: 20_000 }, (_, index) => (index * index) % 1009).join(' ');
  const dir = path.join(tempDir({ 'tool/program': text, [`tool/${'long/'.repeat(25)}é`]: '' }), 'tool');
  chmodSync(path.join(dir, 'program'), 0o600);
  utimesSync(path.join(dir, 'program'), 1e9, 1e9);
  await pack(dir, `${dir}.tar.gz`, 'program');
  expect(sha256(readFileSync(`${dir}.tar.gz`))).toBe(
    'a1b007a797b96f368c2d5de48a26b5c10c25651f69fdd9815e7ea719961d61f4',
  );
});
