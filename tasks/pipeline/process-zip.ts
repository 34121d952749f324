import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { discard, errorText, isDiskFull } from '../../base';
import { failedResult } from '../../symbolicator';
import { packEntry, rewriteZip, type ZipChange } from '../archives/rewrite-zip';
import { extractZipEntry } from '../archives/zip';
import type { Input } from '../inputs/input';
import { resultEntryName, type ZipMember } from '../inputs/search-zip';
import { profileName } from '../report/summary';
import { memoryForJob } from '../workers/capacity';
import { asFailed, causeOfLoss, markFailed } from './failures';
import type { Processor, Result } from './job';

interface Zip {
  file: string;
  /** What the user calls it. */
  name: string;
  mirrored: boolean;
  members: ZipMember[];
  withheld?: Input['withheld'];
  /** Where the new zip goes, if any member gives a result. Absent if they are only judged. */
  temp?: string;
  onMemberDone(): void;
}

/** Members are unpacked only when their turn comes, so a huge zip needs little more disk than its result. */
export async function processZip(
  { file, name, members, mirrored, withheld, temp, onMemberDone }: Zip,
  { process, admit, tempDir }: Processor,
  signal: AbortSignal,
): Promise<Result[]> {
  const dir = mkdtempSync(path.join(tempDir, 'zip-'));
  const changes: ZipChange[] = [];

  async function processMember(member: ZipMember): Promise<Result> {
    const { entry, index, event } = member;
    const [input, result] = ['in', 'out'].map((side) => path.join(dir, `${members.indexOf(member)}.${side}`));
    const label = profileName({ input: name, entry: entry.name });
    const goesBeside = member.result === 'beside';
    const gzip = goesBeside || member.gzip;
    try {
      const failure = await extractZipEntry(entry, input, signal).catch((error: Error) => error);
      if (isDiskFull(failure) || signal.aborted) throw failure;
      if (failure) {
        return failedResult(
          'unreadable',
          `${label} can't be unpacked: ${errorText(failure)}. Make the zip again.`,
        );
      }
      const output = { path: result, gzip, onlyIfImproved: !mirrored && !goesBeside };
      const outcome = await process({ name: label, input, output: temp ? output : undefined }, member);
      if (outcome.written) {
        const data = await packEntry(result, entry.deflated && !gzip, signal);
        changes.push({ index, data, addAs: goesBeside ? resultEntryName(entry.name, event) : undefined });
      }
      return outcome;
    } catch (error) {
      return asFailed(undefined, causeOfLoss(error, signal, 'temporary'));
    } finally {
      await discard(input);
      onMemberDone();
    }
  }

  const results = await Promise.all(
    members
      .toSorted((a, b) => b.entry.size - a.entry.size)
      .map(async (member) => {
        const result = await admit(memoryForJob(member.entry.size, member.gzip), () => processMember(member));
        const isNew = member.result === 'beside' && result.written;
        return {
          ...result,
          entry: isNew ? resultEntryName(member.entry.name, member.event) : member.entry.name,
        };
      }),
  );
  try {
    const dropped = mirrored && Array.isArray(withheld) ? withheld.map((index) => ({ index })) : [];
    if (temp && changes.length > 0) await rewriteZip(file, [...changes, ...dropped], temp, signal);
    return results;
  } catch (error) {
    return markFailed(results, ({ written }) => written, causeOfLoss(error, signal));
  } finally {
    await discard(dir);
  }
}
