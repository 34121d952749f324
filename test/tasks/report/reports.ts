// Small reports for tests, and the published schema.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv/dist/2020';
import { DEFAULT_THRESHOLDS, finding } from '../../../symbolicator';
import { ROOT } from '../../support/cli';

export const SCHEMA_FILE = path.join(ROOT, 'schemas/report.schema.json');
export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** What the published schema has against `report`. Fields that it does not describe count too. */
export function schemaErrors(report) {
  const closed = JSON.parse(readFileSync(SCHEMA_FILE, 'utf8'), (_, value) =>
    value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
  );
  const validate = new Ajv({ allErrors: true }).compile(closed);
  validate(report);
  return (validate.errors ?? []).map(
    (error) => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`,
  );
}

export const SHARES = {
  asleep: 0,
  noSymbol: 0,
  unresolvedLeaf: 0.02,
  unresolvedProgram: 0,
  unresolvedSystem: 0.02,
  brokenStack: 0,
  jsFramesMissing: 0,
};

export function threadOf(name, more = {}) {
  return {
    name,
    processName: 'app',
    pid: '1',
    tid: '1',
    samples: 100,
    shares: SHARES,
    findings: [],
    ...more,
  };
}

export function profileOf(input, codes = [], more = {}) {
  const findings = codes.map((code) => finding(code, `The cause of ${code}, and its cure.`));
  const failed = findings.some(({ severity }) => severity === 'error');
  return {
    input,
    output: input,
    status: failed ? 'failed' : codes.includes('symbols-missing') ? 'partial' : 'symbolicated',
    findings,
    libraries: [],
    ...(!failed && {
      format: { family: 'processed', version: 49 },
      quality: {
        samples: 100,
        shares: SHARES,
        thresholds: DEFAULT_THRESHOLDS,
        librariesToFix: [],
        threads: [threadOf('main')],
      },
    }),
    ...more,
  };
}

export const HIGHLIGHTS = {
  weighting: 'cpu',
  threads: [{ pid: '1', tid: '1', share: 1 }],
  hottest: [
    {
      name: 'parse',
      kind: 'native',
      library: 'app',
      file: '/build/src/parse.c',
      line: 12,
      share: 0.6,
      total: 0.6,
      inlined: [
        { name: 'peek', file: 'git:github.com/acme/app:src/scan.h:0123abc', line: 3, share: 0.5, depth: 1 },
      ],
    },
  ],
  flame: [
    { name: 'main', kind: 'native', library: 'app', depth: 0, share: 1 },
    { name: 'parse', kind: 'native', library: 'app', depth: 1, share: 0.6 },
    { name: 'peek', kind: 'inline', library: 'app', depth: 2, share: 0.5 },
    { name: 'print', kind: 'native', library: 'app', depth: 1, share: 0.25 },
  ],
};

export const SAMPLY = { version: '0.13.1', digest: null, origin: 'path', pinned: false };

export function reportOf(profiles, more = {}) {
  return { version: 1, toolchain: { samply: SAMPLY }, profiles, skipped: [], ...more };
}
