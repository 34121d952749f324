// What started the workflow.
import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';

const commit = z.object({ sha: z.string() });
const eventSchema = z.object({
  pull_request: z.optional(
    z.object({ number: z.number(), base: commit, head: z.optional(z.partial(commit)) }),
  ),
  merge_group: z.optional(z.object({ base_sha: z.string() })),
  /** Of a push: all zeros for a new branch. */
  before: z.optional(z.string()),
});

export type Event = z.infer<typeof eventSchema>;

export function readEvent({ GITHUB_EVENT_PATH: file }: NodeJS.ProcessEnv): Event {
  return (file && eventSchema.safeParse(JSON.parse(readFileSync(file, 'utf8'))).data) || {};
}
