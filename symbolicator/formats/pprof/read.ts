import type { Long } from 'protobufjs/light';
import type { Profile } from '../../model/profile';
import { NONE } from '../../model/row-table';
import { Builder, libraryAt, SOME_LIBRARY } from '../builder/builder';
import { toBigInt } from '../protobuf';
import { needsLookUp, type PlacedMapping } from './mappings';
import { type Column, columnsOf, intervalOf } from './measures';
import { damaged, type Id, idOf, type Location, type Pprof } from './messages';

/** A comparison of two profiles has negative values. */
const toSigned = ({ high, low }: Long): number => (high | 0) * 2 ** 32 + (low >>> 0);

/** Each sample type becomes a track in its own unit. */
export function readPprof(pprof: Pprof, mappings: Map<Id, PlacedMapping>): Profile {
  const { text, funcs, locations, sampleTypes } = pprof;
  const builder = new Builder();
  const known = new Map<Id, number[]>();
  let placed = 0;

  function framesAt(location: Location): number[] {
    const mapping = mappings.get(idOf(location.mapping));
    const address = needsLookUp(location, pprof) ? mapping?.addressOf(location) : undefined;
    if (address !== undefined) placed++;
    const nameless = `0x${(address ?? mapping?.offsetOf(location) ?? toBigInt(location.address)).toString(16)}`;
    const place = { category: 'Native', library: mapping?.library, address } as const;
    if (location.lines.length === 0) return [builder.frame({ ...place, name: nameless })];
    return location.lines.toReversed().map(({ func: id, line }, inlineDepth) => {
      const func = funcs.get(idOf(id));
      if (!func) throw damaged('it lacks a function that it names');
      const name = text(func.name) || text(func.systemName);
      return builder.frame({
        ...place,
        library: place.library ?? libraryAt(SOME_LIBRARY),
        name: name === '' || name === '??' ? nameless : name,
        file: text(func.file).replace(/^\?\?$/, ''),
        line: line > 0 ? line : undefined,
        inlineDepth,
      });
    });
  }

  function call(caller: number, given: Long): number {
    const id = idOf(given);
    if (!locations.has(id)) throw damaged('it lacks a location that it names');
    if (!known.has(id)) known.set(id, framesAt(locations.get(id)!));
    return builder.stack(caller, known.get(id)!);
  }

  const columns = columnsOf(pprof);
  const filled = new Set<Column>();
  for (const sample of pprof.samples()) {
    if (sample.values.length !== sampleTypes.length)
      throw damaged('a sample lacks a value, or has one too many');
    const stack = sample.locations.reduceRight(call, NONE);
    for (const column of columns) {
      const amount = toSigned(sample.values[column.index]) * column.scale;
      const count = column.countAt === undefined ? amount : toSigned(sample.values[column.countAt]);
      if (amount === 0) continue;
      builder.sample({ name: column.name, pid: 0, tid: 0 }, column, stack, count, amount);
      filled.add(column);
    }
  }

  // As in pprof, the last type is the default. But a heap may have nothing left in use.
  const candidates = filled.size > 0 ? columns.filter((column) => filled.has(column)) : columns;
  const main = candidates.find(({ type }) => type === text(pprof.defaultSampleType)) ?? candidates.at(-1)!;
  const program = mappings.values().next().value?.library.name;
  return builder.finish({
    main,
    product: `${main.name} of ${program ?? 'a pprof profile'}`,
    interval: intervalOf(pprof),
    placed,
    showsThreadStarts: main.unit === 'cpu' && isNative(pprof, mappings),
  });
}

/** Go leaves the start of a goroutine out, and interpreters' profiles have no mappings. */
function isNative({ locations, funcs, text }: Pprof, mappings: Map<Id, PlacedMapping>): boolean {
  const isMapped = ({ mapping, address }: Location): boolean =>
    idOf(address) !== 0 && mappings.has(idOf(mapping));
  return (
    [...locations.values()].some(isMapped) &&
    ![...funcs.values()].some(({ file }) => text(file).endsWith('.go'))
  );
}
