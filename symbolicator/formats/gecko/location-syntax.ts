// The strings that name a frame in the Gecko format, other than a bare address:
//
//   js::RunScript (in libxul.so) + 24         native, from a profile that was symbolicated in the browser
//   onLoad (https://a.test/x.js:12:5)[3]      JS: script, line, column, and a row of the process's sources
//   https://a.test/x.js:12:5[3]               JS outside any function
//   Reflow                                    a label
//
// Each pattern is tried on the end of the string alone, so that a long label can't make it backtrack.

export interface NativeLocation {
  name: string;
  library: string;
}

export interface JsLocation {
  /** Empty outside any function. */
  name: string;
  url: string;
  line: number;
  column?: number;
  sourceRow?: number;
}

const THUNK = /^non-virtual thunk to /;
const AFTER_IN = /^([^)]*)\)(?: \+ \d+| \([^:]*:.*\))?$/;
const AFTER_SCRIPT = /:(\d{1,15})(?::(\d{1,15}))?(\)?)(?:\[(\d{1,15})\])?$/;

export function parseNativeLocation(text: string): NativeLocation | undefined {
  const at = text.lastIndexOf(' (in ');
  const match = at < 0 ? null : AFTER_IN.exec(text.slice(at + ' (in '.length));
  return match ? { name: text.slice(0, at).replace(THUNK, ''), library: match[1] } : undefined;
}

export function parseJsLocation(text: string): JsLocation | undefined {
  if (/[\n\r\u2028\u2029]/.test(text)) return undefined;
  const end = AFTER_SCRIPT.exec(text);
  if (!end) return undefined;
  const { 1: line, 2: column, 3: named, 4: sourceRow } = end;
  const head = text.slice(0, end.index);
  const split = named ? head.lastIndexOf(' (', head.length - 3) : 0;
  const script = named ? head.slice(split + 2) : head;
  if (split < 0 || script === '') return undefined;
  return {
    name: head.slice(0, split),
    // A script that another loaded is named by the chain of loaders.
    url: script.split(' -> ').at(-1)!,
    line: Number(line),
    column: numberIfAny(column),
    sourceRow: numberIfAny(sourceRow),
  };
}

/** It always converts: V8 drops optimised code on reaching a call that it has not seen run. */
function numberIfAny(digits: string | undefined): number | undefined {
  const value = Number(digits);
  return Number.isNaN(value) ? undefined : value;
}
