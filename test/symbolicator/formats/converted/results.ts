import { readFileSync } from 'node:fs';
import path from 'node:path';
import { reportIn, runProfsym, textOf } from '../../../support/runs';
import { tempDir } from '../../../support/temp';

/** Each input's entry in the report, with the `profile` that was written. */
export async function convert(paths, ...flags) {
  const out = tempDir();
  await runProfsym(['run', ...paths, '--out', out, ...flags]);
  const withProfile = (entry) => ({
    ...entry,
    profile: JSON.parse(textOf(readFileSync(path.join(out, entry.output)))),
  });
  return Object.fromEntries(reportIn(out).profiles.map((entry) => [entry.input, withProfile(entry)]));
}

/** A track's weights, summed by the names on a stack, which `keyOf` gets outermost first. */
export function sums({ shared }, { samples }, keyOf = (names) => names.join(';')) {
  const { stackTable, frameTable, funcTable, stringArray } = shared;
  const namesOf = (stack) => [
    ...(stackTable.prefixOffset[stack] === 0 ? [] : namesOf(stack - stackTable.prefixOffset[stack])),
    stringArray[funcTable.name[frameTable.func[stackTable.frame[stack]]]],
  ];
  const totals = new Map();
  samples.stack.forEach((stack, row) => {
    const key = keyOf(stack === null ? [] : namesOf(stack));
    totals.set(key, (totals.get(key) ?? 0) + samples.weight[row]);
  });
  return Object.fromEntries(totals);
}

export const selfSums = (profile, thread) => sums(profile, thread, (names) => names.at(-1));

/** But for `few-samples`, which depends on the machine's clock. */
export const faultsOf = ({ findings }) =>
  findings.map(({ code }) => code).filter((code) => code !== 'few-samples');
