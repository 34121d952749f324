// The recipe for a program that a team was given ready-made. Nothing is known of how it was built.
import { chmod, cp } from 'node:fs/promises';
import path from 'node:path';
import { digestFile, isFile } from '../../base';
import { ToolchainError } from '../error';
import { ANY, entryFile } from '../platform';
import { readLicenseTexts } from './licenses';
import type { Provenance, ReleaseSpec } from './spec';

export async function takeGiven(spec: ReleaseSpec, from: string): Promise<Provenance> {
  const { name, pin, platform } = spec;
  if (platform === ANY) {
    throw new ToolchainError(`--from is for a native program, and ${name} is none. Leave it out.`);
  }
  if (!isFile(from)) {
    throw new ToolchainError(`--from ${from} is no file. Give the path of the ${name} program itself.`);
  }
  const program = path.join(spec.toolDir, entryFile(pin.entry, platform));
  await cp(from, program, { dereference: true });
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
