// Since Node 24, V8 marks optimised code that serves one closure only with an apostrophe: `JS:*'hash app.js:2:14`.
// samply takes that for a part of the name, and puts a script frame `'hash` above the code, apart from `hash`.
import type { Tables } from '../model/tables';

/** Gives those script frames their function's name. */
export function dropSpecializationMarks({ funcs, strings }: Tables): void {
  const { name, isJS } = funcs.columns;
  const marked: number[] = [];
  for (let func = 0; func < funcs.length; func++) {
    if (isJS[func] === 1 && strings.values[name[func]]?.startsWith("'")) marked.push(func);
  }
  if (marked.length === 0) return;

  const known = new Set(strings.values);
  for (const func of marked) {
    const text = strings.values[name[func]];
    const hasCodeIn = (...tiers: string[]): boolean => tiers.some((tier) => known.has(`JS:${tier}${text}`));
    // In the other tiers, the apostrophe can only be the function's own.
    if (hasCodeIn('*', '+') && !hasCodeIn('~', '^', "*'", "+'")) name[func] = strings.intern(text.slice(1));
  }
}
