import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { discard, errorText, isDiskFull } from '../../base';
import { failedResult } from '../../symbolicator';
import { packEntry, rewriteZip, type ZipChange } from '../archives/rewrite-zip';
import { extractZipEntry } from '../archives/zip';
import { resultEntryName, type ZipMember } from '../inputs/search-zip';
import { profileName } from '../report/summary';
import { asFailed, causeOfLoss, lose } from './failures';
import { needOf, processWork, type Result } from './process-profile';
import type { Batch } from './run-batch';

interface ZipJob {
  zip: string;
  /** What the user calls the zip. */
  name: string;
  members: ZipMember[];
  /** Where the new zip goes, if any member gives a result. Absent if they are only judged. */
  temp?: string;
  onMemberDone(): void;
}

/** Members are unpacked only when their turn comes, so a huge zip needs little more disk than its result. */
export async function processZip(
  { zip, name, members, temp, onMemberDone }: ZipJob,
  batch: Batch,
): Promise<Result[]> {
  const dir = mkdtempSync(path.join(batch.tempDir, 'zip-'));
  const changes: ZipChange[] = [];

  async function processMember(member: ZipMember): Promise<Result> {
    const { entry, index } = member;
    const [input, result] = ['in', 'out'].map((side) => path.join(dir, `${index}.${side}`));
    const label = profileName({ input: name, entry: entry.name });
    const isCapture = member.kind === 'capture';
    const gzip = isCapture || member.gzip;
    try {
      const damage = await extractZipEntry(entry, input, batch.context.signal).catch((error: Error) => error);
      if (isDiskFull(damage) || batch.context.signal.aborted) throw damage;
      if (damage) {
        return failedResult(
          'unreadable',
          `${label} can't be unpacked: ${errorText(damage)}. Make the zip again.`,
        );
      }
      const output = { path: result, gzip, onlyIfImproved: !batch.options.out && !isCapture };
      const outcome = await processWork(
        member,
        { name: label, input, output: temp ? output : undefined },
        batch,
      );
      if (outcome.written) {
        const data = await packEntry(result, entry.deflated && !gzip, batch.context.signal);
        changes.push({ index, data, addAs: isCapture ? resultEntryName(entry.name) : undefined });
      }
      return outcome;
    } catch (error) {
      return asFailed(undefined, causeOfLoss(error, batch, 'temporary'));
    } finally {
      await discard(input);
      onMemberDone();
    }
  }

  const results = await Promise.all(
    members
      .toSorted((a, b) => b.entry.size - a.entry.size)
      .map(async (member) => {
        const result = await batch.gate.admit(needOf(member, member.entry.size), () => processMember(member));
        const isNew = member.kind === 'capture' && result.written;
        return { ...result, entry: isNew ? resultEntryName(member.entry.name) : member.entry.name };
      }),
  );
  try {
    if (temp && changes.length > 0) await rewriteZip(zip, changes, temp, batch.context.signal);
    return results;
  } catch (error) {
    return lose(results, ({ written }) => written, causeOfLoss(error, batch));
  } finally {
    await discard(dir);
  }
}
