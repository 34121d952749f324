// Far above real use. They turn a small file that describes a huge profile into a quick refusal.
import { ProfileError } from '../../errors';
import { overCount } from '../../limits';

const LIMITS = {
  samples: 20_000_000,
  'distinct stacks': 20_000_000,
  'distinct frames': 2_000_000,
  'frames in all stacks': 500_000_000,
  nodes: 2_000_000,
  scripts: 100_000,
  tracks: 50_000,
  libraries: 10_000,
  'sample types': 64,
  'bytes of protobuf': 256 * 2 ** 20,
  'bytes in one record': 2 ** 20,
  strings: 5_000_000,
  'characters in a line': 2 ** 20,
};

export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[what]) throw new ProfileError(overCount('it', LIMITS[what], what));
}
