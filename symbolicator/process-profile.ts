import { measureCosts } from './compare/costs/measure';
import { describeUnreadable, WriteError } from './errors';
import { prepareConversion } from './formats/convert';
import { identify } from './formats/identify';
import { readProfile } from './formats/read';
import { Declined } from './formats/refusal';
import { unsupportedResult } from './formats/unsupported';
import { measureHighlights } from './highlights/measure';
import { finding, type Finding } from './interface/findings';
import type { Resolver } from './interface/resolver';
import { failedResult, type ProfileResult } from './interface/result';
import type { LookUp, ProfileJob } from './interface/symbolicator';
import { loadWholeText } from './json/whole-text';
import { MIB } from './limits';
import { listSome } from './list-some';
import { Arena } from './memory/arena';
import { convertedOf, mainMeasureOf } from './model/converted';
import type { Profile } from './model/profile';
import { applyUnit, countedEvent } from './model/sample-units';
import { Spool } from './model/spool';
import type { Tables } from './model/tables';
import { assess } from './quality/assess';
import { addVerdict } from './quality/info-panel';
import { findLostSamples } from './quality/lost-samples';
import { applySources } from './sources/apply';
import { applySymbols } from './symbols/apply';
import { type LookedUp, lookUpLibraries } from './symbols/look-up';
import { writeProfile } from './write/profile';

const DEFAULT_MEMORY_BUDGET = 128 * MIB;

export async function processProfile(
  job: ProfileJob,
  lookUp?: LookUp,
  resolver?: Resolver,
): Promise<ProfileResult> {
  const identity = identify(job.input, job.name);
  if (identity.kind === 'unreadable') return failedResult('unreadable', identity.message);
  if (identity.kind === 'look-alike') {
    return failedResult(
      'unsupported-format',
      `${job.input} can't be symbolicated: ${identity.reason}. Name a profile.`,
    );
  }
  const { format } = identity;
  if (identity.kind === 'unsupported') return unsupportedResult(job.input, format, identity.message);
  if (identity.importer) {
    const message = `${job.input} is a ${format.family} capture, and no profile yet. \`profsym run\` imports it.`;
    return { ...failedResult('unsupported-format', message), format };
  }

  const budget = job.memoryBudget ?? DEFAULT_MEMORY_BUDGET;
  const spool = new Spool(job.tempDir, budget);
  const arena = new Arena(budget);
  let profile: Profile | undefined;
  let lookedUp: Promise<Map<number, LookedUp>> | undefined;
  const startLookUps = (tables: Tables): Promise<Map<number, LookedUp>> => {
    lookedUp ??= lookUp ? lookUpLibraries(tables, lookUp) : Promise.resolve(new Map());
    // If the rest of the profile is unreadable, nobody waits for them.
    lookedUp.catch(() => undefined);
    return lookedUp;
  };
  try {
    const convert = await prepareConversion(job.input, format, resolver);
    const text = convert ? undefined : await loadWholeText(job.input, arena);
    const context = { format, container: job.output?.container, spool, onFrames: startLookUps };
    profile = arena.run(convert ?? (() => readProfile(job.input, text, context)));
    return {
      ...(await symbolicate(profile, await startLookUps(profile.tables), job, spool, arena)),
      format: profile.format ?? format,
    };
  } catch (error) {
    if (error instanceof WriteError) {
      return { status: 'failed', findings: [writeFailed(job, error)], libraries: [], written: false, format };
    }
    if (error instanceof Declined) return error.resultFor(job.input);
    if (profile) throw error;
    return { ...failedResult('unreadable', describeUnreadable(job.input, error)), format };
  } finally {
    spool.close();
    arena.release();
  }
}

async function symbolicate(
  profile: Profile,
  lookedUp: Map<number, LookedUp>,
  job: ProfileJob,
  spool: Spool,
  arena: Arena,
): Promise<ProfileResult> {
  const { answers, improved } = arena.run(() => applySymbols(profile, lookedUp, spool));
  if (job.imported) applyUnit(profile, job.imported);
  const sourcesChanged = job.sources ? applySources(profile, job.sources) : false;

  const judged = mainMeasureOf(profile);
  const converted = convertedOf(profile.meta);
  const assessment = arena.runAndRelease(() => assess(judged, answers, job.thresholds));
  assessment.findings.push(...findLostSamples(profile, job.imported));
  const { costs: choice } = job;
  if (choice) {
    const costs = arena.runAndRelease(() => measureCosts(judged, choice));
    return { ...assessment, costs: { ...costs, gainedSymbols: improved }, written: false };
  }
  const result = {
    ...assessment,
    event: countedEvent(profile.meta),
    highlights: arena.runAndRelease(() => measureHighlights(judged)),
    ...(converted && { conversion: { checksum: converted.checksum, placed: converted.placed } }),
    written: false,
  };
  const serverFailed = assessment.findings.some(({ code }) => code === 'server-failed');
  if (serverFailed && assessment.status === 'unsymbolicated') return { ...result, status: 'failed' };
  if (!job.output || (job.output.onlyIfImproved && !improved && !sourcesChanged)) return result;

  addVerdict(profile, assessment, job.info);
  try {
    const { path, gzip, container = profile.format?.container } = job.output;
    await arena.run(() => writeProfile(profile, path, gzip, container));
    return { ...result, findings: [...result.findings, ...notConverted(profile)], written: true };
  } catch (error) {
    // The verdict holds even so.
    return { ...result, status: 'failed', findings: [writeFailed(job, error as Error), ...result.findings] };
  }
}

function notConverted({ tables }: Profile): Finding[] {
  const parts = [...tables.extras.notCarried].map((part) => part.slice(0, 80));
  if (parts.length === 0) return [];
  const listed = listSome(parts, 5);
  return [
    finding('not-converted', `The result has no place for ${listed}. If you need that, read the original.`),
  ];
}

function writeFailed({ input }: ProfileJob, { message }: Error): Finding {
  return finding(
    'write-failed',
    `The result of ${input} could not be written: ${message}. ` +
      'Check the free space and the permissions of the output and temporary folders, and run again.',
  );
}
