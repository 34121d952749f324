import { ProfileError } from '../../errors';
import { FORMATS } from '../../interface/formats';
import type { Place } from '../../jslb/walk';
import type { Profile, Spooled, Thread } from '../../model/profile';
import type { Spool } from '../../model/spool';
import { type Converter, converterFor } from './converter';
import { parseProcessed, type Section } from './parse';
import { upgradeCounters } from './upgrades';

/** Later formats may point at strings and rows from places that we don't know. */
const NEWEST_CHECKED = 75;

/** Reads what the Profiler, samply and other converters write. */
export function readProcessed(root: Place, version: number, spool: Spool): Profile {
  const threads: Thread[] = [];
  const waiting: Spooled<Section>[] = [];
  let converter: Converter | undefined;
  const file = parseProcessed(root, version, (thread, before) => {
    // Threads usually come last. Then none has to wait, perhaps on disk, for what it refers to.
    if (version >= 60 && before.raw.meta && before.raw.libs && before.shared) {
      converter ??= converterFor(before, version, spool, root.slabs?.kept);
      threads.push(converter.convert(thread, threads.length));
    } else {
      waiting.push(spool.store(thread));
    }
  });
  const { meta, tables, convert } = converter ?? converterFor(file, version, spool, root.slabs?.kept);
  if (!file.hasThreads) throw new ProfileError('threads is missing');
  for (let spooled; (spooled = waiting.shift());) threads.push(convert(spooled.get(), threads.length));

  const { extras } = tables;
  const hasExtras = Object.keys({ ...extras.tables, ...extras.shared }).length > 0;
  extras.keepsOrder = hasExtras || file.hasUnknown || version > NEWEST_CHECKED;
  const { meta: metaText, libs, ...raw } = file.raw;
  return {
    meta: { ...meta, preprocessedProfileVersion: Math.max(version, FORMATS.writes) },
    tables,
    threads,
    raw: upgradeCounters(raw, version, extras),
  };
}
