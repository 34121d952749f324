// The report's shape. `report merge` checks its inputs with it, and schemas/report.schema.json is made from it.
// Objects are loose: within one version, a later profsym may add fields.
import * as z from 'zod/mini';
import { type FindingCode, SEVERITIES } from '../../symbolicator';
import { type Report, REPORT_VERSION } from './report';

const about = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.describe(description));
const maybe = <Schema extends z.ZodMiniType>(
  description: string,
  schema: Schema,
): z.ZodMiniOptional<Schema> => about(description, z.optional(schema));
const defined = <Schema extends z.ZodMiniType>(id: string, schema: Schema): Schema =>
  schema.check(z.meta({ id }));

const text = z.string();
const share = z.number().check(z.minimum(0), z.maximum(1));
const amount = z.number().check(z.minimum(0));
/** No CI splits a job further, and `report merge` lists each shard that is missing. */
const shardNumber = z.int().check(z.minimum(1), z.maximum(100_000));

const finding = z.looseObject({
  code: z.enum(Object.keys(SEVERITIES) as FindingCode[]),
  severity: z.enum(['error', 'warning', 'note']),
  message: about('The cause and the next step.', text),
});
const findings = z.array(defined('finding', finding));

const libraryStatus = defined(
  'libraryStatus',
  z.enum(['resolved', 'incomplete', 'exports-only', 'missing', 'mismatch', 'corrupt', 'unreachable']),
);

const library = z.looseObject({
  debugName: text,
  breakpadId: text,
  status: libraryStatus,
  share: about('Of the samples, those with this library anywhere on their stack.', share),
  lookedIn: about(
    'Each place where its symbols were looked for, and what was there.',
    z.array(z.looseObject({ place: text, status: libraryStatus, detail: z.optional(text) })),
  ),
  answeredBy: maybe('The tool of the toolchain that gave its names in this run.', text),
});

const shares = defined(
  'shares',
  z.looseObject({
    asleep: about('Samples that wait in a system library. The next four shares leave them out.', share),
    noSymbol: about('Samples with no symbol at any depth.', share),
    unresolvedLeaf: about('Samples whose innermost frame has no name.', share),
    unresolvedProgram: about(
      "Samples carried by unresolved code of libraries that are not the system's.",
      share,
    ),
    unresolvedSystem: about('Samples running in unresolved code of a system library or the kernel.', share),
    brokenStack: about('Samples whose stack is cut short or ends in garbage.', share),
    jsFramesMissing: about(
      'Of the samples that resume an async function, those with no JS function below.',
      share,
    ),
  }),
);

const thread = z.looseObject({
  name: text,
  processName: text,
  pid: text,
  tid: text,
  samples: amount,
  shares,
  findings,
});
const quality = z.looseObject({
  samples: amount,
  shares,
  thresholds: about(
    'The limits that the shares of the same names were held to.',
    z.looseObject({
      noSymbol: share,
      unresolvedLeaf: share,
      unresolvedProgram: share,
      unresolvedSystem: share,
      brokenStack: share,
      jsFramesMissing: share,
    }),
  ),
  librariesToFix: about(
    'The libraries behind a symbols-missing finding, worst first.',
    z.array(z.looseObject({ debugName: text, breakpadId: text, unresolved: share })),
  ),
  threads: about('The threads that have samples.', z.array(thread)),
});

const named = {
  name: text,
  kind: z.enum(['native', 'inline', 'js', 'label', 'unresolved', 'folded']),
  library: z.optional(text),
};
const hotCode = { name: text, file: z.optional(text), line: z.optional(amount), share };
const highlights = z.looseObject({
  weighting: about('What the shares here are of: CPU time, or samples.', z.enum(['cpu', 'samples'])),
  unit: maybe('What was summed: ms, bytes, or the plural of what was counted.', text),
  threads: about('The busiest threads.', z.array(z.looseObject({ pid: text, tid: text, share }))),
  hottest: z.array(
    z.looseObject({
      ...named,
      ...hotCode,
      total: share,
      inlined: z.array(z.looseObject({ ...hotCode, depth: amount })),
    }),
  ),
  flame: about(
    'The widest boxes of the flame graph, each followed by its callees.',
    z.array(z.looseObject({ ...named, depth: amount, share })),
  ),
});

const profile = z.looseObject({
  input: about('Relative to the folder searched, with forward slashes.', z.string()),
  output: about('Relative to the folder written.', z.string()),
  entry: maybe('Its name inside the zip that input and output name.', text),
  event: maybe("Which of its capture's events it holds, if that has several.", text),
  status: about(
    'By what the result holds, whichever run put it there.',
    z.enum(['symbolicated', 'partial', 'unsymbolicated', 'failed']),
  ),
  findings,
  libraries: about('Largest share first.', z.array(library)),
  format: maybe('The format of the input.', z.looseObject({ family: z.string(), version: z.number() })),
  quality: maybe('The measured shares, of the profile and of each thread.', quality),
  engine: maybe("The engine that wrote the result, if not profsym's own.", text),
  capture: maybe('The settings with which profsym record captured it.', z.record(text, text)),
  artifactUrl: maybe(
    "Stands for the report's artifactUrl, where merged results lie in several places.",
    text,
  ),
  mergedFrom: maybe('The report that it came from, where merged reports have several of one name.', text),
  highlights: maybe('Where its time goes, on all threads together.', highlights),
  detail: maybe(
    "Packed data for the page, which report merge carries over. Its inside is profsym's own.",
    z.looseObject({
      version: z.int(),
      functions: text,
      count: amount,
      unit: text,
      total: amount,
      step: amount,
      costs: text,
      calls: z.optional(text),
    }),
  ),
});

const tool = z.looseObject({
  version: text,
  digest: z.nullable(text),
  origin: about('Where this run found the tool.', text),
  pinned: about('Whether a digest in the pins covers the bytes that ran.', z.boolean()),
});

export const reportSchema = z.looseObject({
  version: z.literal(REPORT_VERSION),
  toolchain: about('Each tool that ran, by name.', z.record(text, tool)),
  shard: maybe(
    'The part of the batch that this report covers.',
    z.looseObject({ index: shardNumber, count: shardNumber }),
  ),
  missingShards: maybe(
    'In a merged report: the shards whose profiles it lacks.',
    z.looseObject({ indexes: z.array(shardNumber), count: shardNumber }),
  ),
  unreadReports: maybe(
    'In a merged report: the files that could not be joined.',
    z.array(z.looseObject({ file: text, reason: text })),
  ),
  artifactUrl: maybe('The URL at which the results folder is served.', text),
  noProfiles: maybe(
    'Only if the whole batch had no profile, which is a warning: the paths searched, and how many files they held.',
    z.looseObject({ searched: z.array(text), files: amount }),
  ),
  functionNames: maybe("Packed data for the page, which each profile's detail refers to.", z.array(text)),
  profiles: z.array(defined('profile', profile)),
  skipped: about(
    'Files that look like profiles and are none.',
    z.array(z.looseObject({ input: text, entry: z.optional(text), reason: text })),
  ),
}) satisfies z.ZodMiniType<Report>;
