import type { Profile } from './classify';
import type { ListedFile } from './list-files';
import type { ZipMember } from './search-zip';

/** A file that holds profiles. It is `unreadable` if it should, but can't even be opened. */
export type Input = ListedFile &
  (Profile | { kind: 'zip'; members: ZipMember[] } | { kind: 'unreadable'; message: string }) & {
    /**
     * For a profile that had to be taken out of a container. `file` is then a temporary one, and `name` is made up, so
     * that the result lies beside the container. `label` is what reports call it: the container's name, then its own.
     */
    held?: { container: string; label: string };
  };

export interface Skipped {
  input: string;
  entry?: string;
  reason: string;
}

export interface Discovered {
  inputs: Input[];
  skipped: Skipped[];
}
