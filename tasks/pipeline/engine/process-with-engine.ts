import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { discard } from '../../../base';
import { failedResult, finding, type Finding, type ProfileResult } from '../../../symbolicator';
import { findEngine, type Tool } from '../../tools';
import { inUsersTerms } from '../hide-temp-paths';
import type { Result } from '../process-profile';
import { type Batch, toolReport } from '../run-batch';
import { processProfile, type WritingJob } from '../run-symbolicator';
import { isUnsupported, judge } from './judge';
import { engineNeed, runEngine } from './run-engine';
import { ServedSymbols } from './served-symbols';

/** Looked for once, and only when needed: a pinned engine may have to be fetched or built. */
export function engineFor(batch: Batch): Promise<Tool | undefined> {
  return (batch.engine ??= findEngine(batch.options, batch.context).then((engine) => {
    if (engine) batch.toolchain.engine = toolReport(engine);
    return engine;
  }));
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
    const after = failure ?? (await judge(job, output, before, served, batch));
    if (typeof after !== 'string')
      return { ...after, findings: blameEngine(after, name, served), engine: name };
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

/** The usual advice, to look at the symbols, would mislead where it was the engine that left them unused. */
function blameEngine(
  { status, findings }: ProfileResult,
  name: string,
  { available }: ServedSymbols,
): Finding[] {
  if (status !== 'unsymbolicated' || available.size === 0) return findings;
  const message = `The engine ${name} added no symbols, although they were found for ${[...available].sort().slice(0, 3).join(', ')}. Check that build of it, or drop --engine.`;
  return findings.map((other) => (other.code === 'symbols-missing' ? finding(other.code, message) : other));
}
