import type { Thread } from './profile';

const text = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? `${value}` : '';

/** As a report has them. A profile may give an id as a number or as text. */
export function threadNames({ info }: Thread): Record<'name' | 'processName' | 'pid' | 'tid', string> {
  return {
    name: text(info.name),
    processName: text(info.processName),
    pid: text(info.pid),
    tid: text(info.tid),
  };
}
