import path from 'node:path';
import { writeFileAtomically } from '../../base';
import { listFiles } from '../digest';

/** Packs `dir` as a .tar.gz whose bytes depend on no time, owner, umask, folder or system. */
export async function pack(dir: string, file: string, executable?: string): Promise<void> {
  // Not zlib, whose output differs from one build of Node to the next.
  const [{ create }, { gzipSync }] = await Promise.all([import('tar'), import('fflate')]);
  const top = path.basename(dir);
  const names = (await listFiles(dir)).map(({ name }) => `${top}/${name}`);
  const onWriteEntry = (entry: { path: string; stat?: { mode: number } }): void => {
    entry.stat!.mode = entry.path === `${top}/${executable}` ? 0o755 : 0o644;
  };
  // Not 0, which tar warns of. Some file systems know no time before 1980.
  const mtime = new Date('2000-01-01T00:00:00Z');
  const tar = await create({ cwd: path.dirname(dir), portable: true, mtime, onWriteEntry }, names).concat();
  await writeFileAtomically(file, gzipSync(tar, { level: 9, mtime: 0 }));
}
