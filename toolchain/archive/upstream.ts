// A release by a tool's makers: a .tar.xz or a .zip in a layout of their own. Only its program is taken, so
// no name inside it chooses where we write.
import path from 'node:path';
import { errorText } from '../../base';
import { FailedCheck } from '../error';

const XZ = 'fd377a585a00';
const ZIP = '504b0304';

/** The bytes of the program `entry`. `title` names the archive in a message. */
export async function programIn(archive: Buffer, entry: string, title: string): Promise<Uint8Array> {
  const refuse = (why: string): FailedCheck =>
    new FailedCheck(`Refusing the makers' release of ${title}: ${why}. Check the pin's "upstream".`);
  const magic = archive.toString('hex', 0, 6);
  if (magic !== XZ && !magic.startsWith(ZIP)) throw refuse('it is neither a .tar.xz nor a .zip');
  const isProgram = (name: string): boolean => path.posix.basename(name) === path.posix.basename(entry);
  const found = await (magic === XZ ? fromTarXz : fromZip)(archive, isProgram).catch((error: unknown) => {
    throw refuse(`it can't be unpacked (${errorText(error)})`);
  });
  if (found.length !== 1) throw refuse(`it holds ${found.length} files named ${entry}, not one`);
  return found[0];
}

async function fromZip(archive: Buffer, wanted: (name: string) => boolean): Promise<Uint8Array[]> {
  const { unzipSync } = await import('fflate');
  return Object.values(unzipSync(archive, { filter: ({ name }) => !name.endsWith('/') && wanted(name) }));
}

async function fromTarXz(archive: Buffer, wanted: (name: string) => boolean): Promise<Uint8Array[]> {
  const [{ XzReadableStream }, { Parser }] = await Promise.all([import('xz-decompress'), import('tar')]);
  const tar = await new Response(new XzReadableStream(new Blob([archive]).stream())).arrayBuffer();
  const files: Promise<Buffer>[] = [];
  await new Promise((resolve, reject) => {
    const parser = new Parser({
      strict: true,
      onReadEntry: (one) =>
        one.type === 'File' && wanted(one.path) ? files.push(one.concat()) : one.resume(),
    });
    parser.on('end', resolve).on('error', reject).end(Buffer.from(tar));
  });
  return Promise.all(files);
}
