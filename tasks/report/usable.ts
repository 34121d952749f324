import type { Finding, FindingCode, Highlights, SEVERITIES } from '../../symbolicator';

type Warning = {
  [Code in FindingCode]: (typeof SEVERITIES)[Code] extends 'warning' ? Code : never;
}[FindingCode];

/** `cost` is `time`, unless the samples count something else. */
const STILL_USABLE: Record<Warning, (cost: string) => string> = {
  'symbols-missing': (cost) => `Named functions and each library’s ${cost} can still be used.`,
  'unwind-failed': (cost) => `Self ${cost} can still be used, but not totals or callers.`,
  empty: () => 'Any markers can still be used.',
  'few-samples': () => 'Its stacks and markers can still be used, but not its shares.',
  'samples-lost': () => 'Its stacks can still be used, but its shares only roughly.',
};

/** What these warnings together leave to rely on; undefined if there is none. */
export function stillUsable({
  findings,
  highlights,
}: {
  findings: Finding[];
  highlights?: Pick<Highlights, 'unit'>;
}): string | undefined {
  const codes = [...new Set(findings.map(({ code }) => code))].filter(
    (code): code is Warning => code in STILL_USABLE,
  );
  const cost = ['ms', 'samples', 'CPU cycles'].includes(highlights?.unit ?? 'ms') ? 'time' : 'cost';
  if (codes.length < 2) return codes[0] && STILL_USABLE[codes[0]](cost);
  const sharesHold = codes.every((code) => code === 'symbols-missing' || code === 'unwind-failed');
  return sharesHold
    ? `Each library’s self ${cost} can still be used.`
    : 'Only its markers can still be used.';
}
