import { closeSync, openSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { WriteError } from '../errors';
import type { Container } from '../interface/formats';
import type { Profile } from '../model/profile';
import { writeJslb } from './jslb';
import { writeJson } from './json';
import { Output } from './output';

/** Writes the processed format that `meta` names. If that fails, no file is left. */
export async function writeProfile(
  profile: Profile,
  file: string,
  gzip: boolean,
  container: Container = 'json',
): Promise<void> {
  try {
    const fd = openSync(file, 'w');
    try {
      await (container === 'jslb' ? writeJslb : writeJson)(new Output(fd, gzip), profile);
    } finally {
      closeSync(fd);
    }
  } catch (error) {
    await rm(file, { force: true }).catch(() => undefined);
    throw new WriteError(error);
  }
}
