import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { errorText } from '../../base';
import { FailedCheck } from '../error';

/** Unpacks a .tar.gz into `dir`, and gives its top folder's name. Nothing is written unless every entry is safe. */
export async function unpack(file: string, dir: string): Promise<string> {
  const tar = await import('tar');
  const tops = new Set<string>();
  const problems: string[] = [];
  const inspect = ({ path: name, type }: { path: string; type: string }): void => {
    const parts = name.split('/').filter((part) => part !== '.' && part !== '');
    if (name.startsWith('/') || /[\\:]/.test(name) || parts.includes('..')) {
      problems.push(`its entry ${JSON.stringify(name)} points outside its folder`);
    } else if (type !== 'File' && type !== 'Directory') {
      problems.push(`its entry ${JSON.stringify(name)} is a ${type}, which could point outside its folder`);
    } else if (parts.length > 0) {
      tops.add(parts[0]);
    }
  };
  try {
    await tar.list({ file, strict: true, onReadEntry: inspect });
  } catch (error) {
    problems.push(`it is no sound .tar.gz (${errorText(error)})`);
  }
  if (tops.size !== 1) problems.push('it must hold exactly one top folder');
  if (problems.length > 0) {
    throw new FailedCheck(`Refusing ${path.basename(file)}: ${problems[0]}. Build the archive again.`);
  }
  await mkdir(dir, { recursive: true });
  // In step, so that no write is still under way when a failure is cleaned up.
  tar.extract({ file, cwd: dir, sync: true, strict: true, preserveOwner: false, noMtime: true });
  return [...tops][0];
}
