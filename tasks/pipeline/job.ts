import type { LookUp, ProfileJob, ProfileResult } from '../../symbolicator';
import type { Profile } from '../inputs/classify';
import type { ProfileReport } from '../report/report';
import type { Admit } from '../workers/admission';

/** One profile on disk. `name` is what the user calls it, since `input` may be a temporary file. */
export type Job = Pick<ProfileJob, 'input' | 'output' | 'info' | 'imported'> & { name: string };
export type WritingJob = Job & Required<Pick<Job, 'output'>>;

export type Result = ProfileResult & Pick<ProfileReport, 'entry' | 'event' | 'engine'>;

/** Without an output, the profile is only judged. */
export type ProcessProfile = (job: Job, handling: Omit<Profile, 'kind'>) => Promise<Result>;

/** What the profiles of one batch share. */
export interface Processor {
  process: ProcessProfile;
  admit: Admit;
  tempDir: string;
}

export type RunSymbolicator = (job: Job, lookUp?: LookUp) => Promise<ProfileResult>;
