import { access, chmod, constants } from 'node:fs/promises';

export const isExecutable = (file: string): Promise<boolean> =>
  access(file, constants.X_OK).then(
    () => true,
    () => false,
  );

/** Caches, zips and artifact uploads drop the executable bit. */
export async function makeExecutable(file: string): Promise<void> {
  if (!(await isExecutable(file))) await chmod(file, 0o755);
}
