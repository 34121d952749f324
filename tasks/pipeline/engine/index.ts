import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { type Context, discard } from '../../../base';
import { failedResult, finding, type Finding, type LookUp, type ProfileResult } from '../../../symbolicator';
import type { Tool } from '../../tools';
import type { Admit } from '../../workers/admission';
import { hideTempPaths } from '../hide-temp-paths';
import type { Result, WritingJob } from '../job';
import { type Checker, checkResult, isUnsupported } from './check-result';
import { memoryForEngine, runEngine } from './run-engine';
import { ServedSymbols } from './served-symbols';

export { isUnsupported };

interface Engine extends Pick<Checker, 'run' | 'thresholds'> {
  tool: Tool;
  lookUp: LookUp;
  admit: Admit;
  tempDir: string;
}

export async function processWithEngine(
  job: WritingJob,
  { tool, run, lookUp, admit, thresholds, tempDir }: Engine,
  context: Context,
): Promise<Result> {
  const served = new ServedSymbols(lookUp);
  const before = await run({ ...job, output: undefined }, served.statusOnly);
  if (before.status === 'failed' && !isUnsupported(before)) return before;

  const name = path.basename(tool.path);
  const dir = mkdtempSync(path.join(tempDir, 'engine-'));
  try {
    const { withSymbolBridge } = await import('./symbol-bridge');
    const output = path.join(dir, 'result.json');
    const failure = await admit(memoryForEngine(job.input), () =>
      withSymbolBridge(served.ask, (serverUrl) =>
        runEngine({ engine: tool.path, input: job.input, output, serverUrl }, context),
      ),
    );
    const after =
      failure ?? (await checkResult(job, output, before, { served, run, thresholds, log: context.log }));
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
      findings: hideTempPaths(refusal.findings, job, tempDir),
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
