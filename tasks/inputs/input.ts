import type { Profile } from './classify';
import type { ListedFile } from './list-files';
import type { ZipMember } from './search-zip';

/** A file that holds profiles. It is `unreadable` if it should, but can't even be opened. */
export type Input = ListedFile &
  (Profile | { kind: 'zip'; members: ZipMember[] } | { kind: 'unreadable'; message: string }) & {
    /**
     * What reports call a profile that was taken out of a container: the container's name, then its own. `file` is
     * then a temporary one, and `name` is made up, so that the result lies beside the container.
     */
    label?: string;
    /** What must not reach --out: all of a raw capture, or these entries of a zip. */
    withheld?: 'all' | number[];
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
