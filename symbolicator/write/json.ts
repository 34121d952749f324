import { Byte } from '../json/bytes';
import { type Members, writeMembers, writeObject } from '../json/write-object';
import type { JsonWriter } from '../json/writer';
import type { Profile } from '../model/profile';
import { writeTable } from './column';
import type { Output } from './output';
import { type SharedTables, sharedTables, writeStrings } from './shared';
import { writeThread } from './threads';

export async function writeJson(output: Output, profile: Profile): Promise<void> {
  const out = output.writer;
  const shared = sharedTables(out, profile);
  writeUpToThreads(out, profile, shared, () => writeStrings(out, profile.tables.strings.values));
  for (const [index, { info, data }] of profile.threads.entries()) {
    await output.catchUp();
    if (index > 0) out.byte(Byte.Comma);
    writeThread(out, info, data.get());
  }
  out.ascii(']}');
  await output.finish();
}

/** Leaves the list of threads open. */
export function writeUpToThreads(
  out: JsonWriter,
  { meta, raw, tables }: Profile,
  shared: SharedTables,
  stringArray: unknown,
): void {
  const members: Members = { ...tables.extras.shared, stringArray };
  for (const [name, table] of Object.entries(shared)) members[name] = () => writeTable(out, table);
  const libs = tables.libs.values.map((lib, row) => ({ ...lib, ...tables.extras.tables.libs?.rows[row] }));
  // With `meta` first, the start of the file tells what it is.
  out.ascii('{"meta":');
  out.value(meta);
  out.byte(Byte.Comma);
  writeMembers(out, { ...raw, libs, shared: () => writeObject(out, members) });
  out.ascii(',"threads":[');
}
