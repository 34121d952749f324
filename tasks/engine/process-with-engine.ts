// An engine exits 0 and stamps `symbolicated: true` whatever happened, so nothing that it says is believed.
import { mkdtempSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { failedResult, type ProfileResult } from '../../symbolicator';
import { type Batch, toolReport } from '../batch/batch';
import { processProfile, type WritingJob } from '../batch/process-profile';
import type { Result } from '../batch/process-work';
import { inUsersTerms } from '../batch/users-terms';
import { discard } from '../system/atomic-file';
import { findEngine, type Tool } from '../tools';
import { checkUnknownFormat } from './check-unknown-format';
import { engineNeed, runEngine } from './run-engine';
import { ServedSymbols } from './served-symbols';

/** Looked for once, and only when needed: a pinned engine may have to be fetched or built. */
export function engineFor(batch: Batch): Promise<Tool | undefined> {
  return (batch.engine ??= findEngine(batch.options, batch.context).then((engine) => {
    if (engine) batch.toolchain.engine = toolReport(engine);
    return engine;
  }));
}

export function isUnsupported({ findings }: ProfileResult): boolean {
  return findings.some(({ code }) => code === 'unsupported-format');
}

export async function processWithEngine(engine: Tool, job: WritingJob, batch: Batch): Promise<Result> {
  const served = new ServedSymbols(batch.symbols!.lookUp);
  const before = await processProfile({ ...job, output: undefined }, served.statusOnly, batch);
  if (before.status === 'failed' && !isUnsupported(before)) return before;

  const name = path.basename(engine.path);
  const dir = mkdtempSync(path.join(batch.tempDir, 'engine-'));
  try {
    const { withSymbolBridge } = await import('./symbol-bridge');
    const output = path.join(dir, 'result.json');
    const failure = await batch.engineGate.admit(engineNeed(job.input), () =>
      withSymbolBridge(served.ask, (serverUrl) =>
        runEngine({ engine: engine.path, input: job.input, output, serverUrl }, batch.context),
      ),
    );
    const after = failure ?? (await judge({ ...job, input: output }, before, served, batch));
    if (typeof after !== 'string') return { ...after, engine: name };
    const refusal = isUnsupported(before)
      ? failedResult(
          'unsupported-format',
          `${before.findings[0].message} The engine ${name} was tried, and ${after}.`,
        )
      : failedResult(
          'write-failed',
          `The engine ${name} ${after}. Check that build of it, or drop --engine.`,
        );
    return {
      ...refusal,
      findings: inUsersTerms(refusal.findings, job, batch.tempDir),
      format: before.format,
      engine: name,
    };
  } finally {
    await discard(dir);
  }
}

/** Writes the engine's result, with our verdict in it if we can read it. A string is why it is refused. */
async function judge(
  job: WritingJob,
  before: ProfileResult,
  served: ServedSymbols,
  batch: Batch,
): Promise<ProfileResult | string> {
  const { output } = job;
  const after = await processProfile(
    { ...job, output: { ...output, onlyIfImproved: false } },
    served.statusOnly,
    batch,
  );
  if (isUnsupported(after)) {
    const checked = await checkUnknownFormat(job.input, served, batch.options.thresholds);
    if (typeof checked === 'string') return checked;
    await writeFile(output.path, output.gzip ? await promisify(gzip)(checked.text) : checked.text);
    return { ...checked.result, format: before.format };
  }
  if (after.findings.some(({ code }) => code === 'unreadable'))
    return 'wrote a result that is no complete profile';
  if (before.quality && after.quality && before.quality.samples !== after.quality.samples) {
    return `turned ${before.quality.samples} samples into ${after.quality.samples}`;
  }
  const gain = unresolvedWeight(before) - unresolvedWeight(after);
  if (before.quality && after.written && (gain < 0 || (gain === 0 && output.onlyIfImproved))) return before;
  return { ...after, format: before.format };
}

/** Falls as a profile gains names. It only serves to compare two states of one profile. */
function unresolvedWeight({ status, quality }: ProfileResult): number {
  if (!quality) return 0;
  const { asleep, noSymbol, unresolvedLeaf, unresolvedProgram, unresolvedSystem } = quality.shares;
  const unresolved = noSymbol + unresolvedLeaf + unresolvedProgram + unresolvedSystem;
  return Number(status === 'unsymbolicated') + (1 - asleep) * unresolved;
}
