import type { Finding, Quality, ThreadCalls } from '../../../../../symbolicator';
import type { Address } from '../../shared/address';
import type { Profile } from './calls';
import { has, matchOf } from './functions';

export type ScopeAddress = Address<'process' | 'pid' | 'thread' | 'tid'>;

/** A thread, a process or the whole profile. */
export interface Scope {
  kind: 'profile' | 'process' | 'thread';
  name: string;
  /** Tells it from its namesakes. */
  note: string;
  address: ScopeAddress;
  /** Whether its process is listed above it. */
  isNested?: boolean;
  /** Busiest first. */
  threads: ThreadCalls[];
  awake: number;
  samples: number;
  findings: Finding[];
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The whole, then each process before its threads, busiest first. A group of one is left out. */
export function listScopes(all: ThreadCalls[], quality: Quality | undefined, ofProfile: Finding[]): Scope[] {
  const judged = new Map(quality?.threads.map((thread) => [`${thread.pid}/${thread.tid}`, thread]));
  const names = new Map<string, number>();
  const processes = new Map<string, Scope[]>();
  for (const { name } of all) names.set(name, (names.get(name) ?? 0) + 1);
  for (const thread of all) {
    const { name, processName, pid, tid } = thread;
    if (!processes.has(pid)) processes.set(pid, []);
    processes.get(pid)!.push({
      kind: 'thread',
      name: name || `Thread ${tid}`,
      note: [processName !== name && processName, tid].filter(Boolean).join(', '),
      address: { thread: name, ...((!name || names.get(name)! > 1) && { pid, tid }) },
      threads: [thread],
      awake: sum(thread.awake.values),
      samples: judged.get(`${pid}/${tid}`)?.samples ?? 0,
      findings: judged.get(`${pid}/${tid}`)?.findings ?? [],
    });
  }
  const groups = [...processes].map(([pid, parts]) => {
    const name = parts[0].threads[0].processName || 'Process';
    const whole = join(parts, {
      kind: 'process',
      name,
      note: `process ${pid}`,
      address: { process: name, pid },
    });
    return { whole, parts };
  });
  const wholes = groups.sort((a, b) => busiestFirst(a.whole, b.whole)).map(({ whole }) => whole);
  const whole = join(wholes, { kind: 'profile', name: 'All threads', note: '', address: { process: '*' } });
  return [
    ...(all.length > 1 ? [{ ...whole, findings: ofProfile }] : []),
    ...groups.flatMap(({ whole, parts }) =>
      groups.length > 1 && parts.length > 1
        ? [whole, ...parts.map((part) => ({ ...part, isNested: true }))]
        : parts,
    ),
  ];
}

const busiestFirst = (a: Scope, b: Scope): number => b.awake - a.awake || b.samples - a.samples;

function join(parts: Scope[], own: Pick<Scope, 'kind' | 'name' | 'note' | 'address'>): Scope {
  const named = parts
    .sort(busiestFirst)
    .flatMap(({ name, findings }) =>
      findings.map((each) => ({ ...each, message: `${name}: ${each.message}` })),
    );
  return {
    ...own,
    threads: parts.flatMap(({ threads }) => threads),
    awake: sum(parts.map(({ awake }) => awake)),
    samples: sum(parts.map(({ samples }) => samples)),
    findings: named.filter(({ code }, at) => named.findIndex((other) => other.code === code) === at),
  };
}

/** The busiest that fits the address. */
export function namedScope(scopes: Scope[], { process, pid, thread, tid }: ScopeAddress): Scope | undefined {
  if (process === '*') return scopes[0];
  const fits = ({ threads }: Scope): boolean =>
    threads.every(
      (each) =>
        (!process || (each.processName || 'Process') === process) &&
        (!pid || each.pid === pid) &&
        (!thread || each.name === thread) &&
        (!tid || each.tid === tid),
    );
  return scopes
    .filter((scope) => (scope.kind === 'thread' || !(thread || tid)) && fits(scope))
    .sort(busiestFirst)[0];
}

/** The busiest thread. With a search, one of that name, or else the one that spends most in what matches. */
export function defaultScope(scopes: Scope[], { functions, prefix, symbol }: Profile, query: string): Scope {
  const threads = scopes.filter(({ kind }) => kind === 'thread').sort(busiestFirst);
  if (!query) return threads[0];
  const matches = functions.map((func) => matchOf(func, query) !== undefined);
  const below = new Uint8Array(prefix.length);
  for (let stack = 0; stack < below.length; stack++)
    below[stack] = below[prefix[stack]] | +matches[symbol[stack] >> 1];
  const spender = (measure: 'awake' | 'all'): Scope | undefined => {
    const weights = threads.map(({ threads: [thread] }) =>
      sum(thread[measure].values.filter((_, row) => below[thread.stacks[row]])),
    );
    return threads[weights.indexOf(weights.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE))];
  };
  return (
    threads.find(({ name }) => name.toLowerCase() === query) ??
    spender('awake') ??
    threads.find(({ name, threads: [{ processName }] }) => has(name, query) || has(processName, query)) ??
    spender('all') ??
    threads[0]
  );
}
