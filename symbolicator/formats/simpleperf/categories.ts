// An Android frame is coloured by whose code it is. The categories and their rules follow the Firefox Profiler's
// simpleperf importer, so that a trace looks the same here.
import { categoriesOf } from '../imported';

const COLORS = {
  Other: 'grey',
  Native: 'magenta',
  Java: 'green',
  System: 'yellow',
  Kernel: 'orange',
} as const;
type CategoryName = keyof typeof COLORS;

export const CATEGORIES = categoriesOf(COLORS);

const KERNEL_FILE = /^\[kernel\.kallsyms\]$|\.ko$/;
const MANAGED_FILE = /^\[JIT app cache\]$|\.(apk|jar|oat|odex|vdex)$/;
const SYSTEM_PARTITION = /^\/(apex|system|vendor)\//;
const PLATFORM_PACKAGE = /^(javax?|kotlinx?|androidx?|com\.android|dalvik|libcore)\./;

/** An index into CATEGORIES. */
export function categoryOf(file: string, functionName: string): number {
  const name = categoryName(file, functionName);
  return CATEGORIES.findIndex((category) => category.name === name);
}

function categoryName(file: string, functionName: string): CategoryName {
  if (KERNEL_FILE.test(file)) return 'Kernel';
  const isManaged = MANAGED_FILE.test(file);
  if (!isManaged && !file.endsWith('.so')) return 'Other';
  if (SYSTEM_PARTITION.test(file) || (isManaged && PLATFORM_PACKAGE.test(functionName))) return 'System';
  return isManaged ? 'Java' : 'Native';
}
