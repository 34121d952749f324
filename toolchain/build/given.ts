// The recipe for a program that a team was given ready-made. Nothing is known of how it was built.
import { chmod, copyFile, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { digestFile } from '../digest';
import { ToolchainError } from '../error';
import { isFile } from '../files';
import { ANY, entryFile } from '../platform';
import type { Provenance, ReleaseJob } from './job';
import { readLicenseTexts } from './licenses';

export async function takeGiven(job: ReleaseJob, from: string): Promise<Provenance> {
  const { name, pin, platform } = job;
  if (platform === ANY) {
    throw new ToolchainError(`--from is for a native program, and ${name} is none. Leave it out.`);
  }
  if (!(await isFile(from))) {
    throw new ToolchainError(`--from ${from} is no file. Give the path of the ${name} program itself.`);
  }
  const program = path.join(job.toolDir, entryFile(pin.entry, platform));
  await mkdir(path.dirname(program), { recursive: true });
  await copyFile(from, program);
  await chmod(program, 0o755);
  const [sha256, licenseTexts] = [await digestFile(program), await readLicenseTexts(path.dirname(from))];
  return {
    source: pin.source,
    given: true,
    inputs: { program: sha256 },
    tool: { name, version: pin.version, sha256, licenseTexts },
    dependencies: [],
  };
}
