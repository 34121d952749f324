import { allOf } from '../../io/file-bytes';
import { checkLimit } from '../builder/limits';
import type { FormatEntry, Head } from '../format';
import { placeMappings } from './mappings';
import { decodePprof, Field, fieldsOf } from './messages';
import { readPprof } from './read';

const USUAL_NAME = /\.pprof(\.gz)?$/;
/** The tags with which a profile can begin. Nearly all other files need no closer look. */
const FIRST_BYTES = [0x0a, 0x12, 0x1a, 0x22, 0x2a, 0x32, 0x48, 0x50, 0x5a, 0x60];
/** A type and a unit, each the number of a string. */
const VALUE_TYPE = /^08([89a-f].)*[0-7].10([89a-f].)*[0-7].$/;
const NUMBER_FIELDS = [7, 8, 9, 10, 12, 13, 14, 15];

export const pprof: FormatEntry = {
  family: 'pprof',
  title: 'pprof',
  result: 'beside',
  matchHead: (head) => (isPprof(head) ? 1 : undefined),
  async convert(input, resolver) {
    let size = 0;
    const bytes = input.chunks((next) =>
      allOf(() => {
        const chunk = next();
        checkLimit('bytes of protobuf', (size += chunk?.length ?? 0));
        return chunk;
      }),
    );
    const decoded = decodePprof(bytes);
    const mappings = await placeMappings(decoded, resolver);
    return () => readPprof(decoded, mappings);
  },
};

/** Protobuf has no mark. So the first fields must all be pprof's, with a sample type and a part of the profile. */
function isPprof({ content, name }: Head): boolean {
  // Any of its messages has this byte, and no text.
  if (!FIRST_BYTES.includes(content[0]) || !content.includes(8)) return false;
  const seen = new Set<Field>();
  try {
    for (const [field, value] of fieldsOf(content)) {
      const isType = field === Field.sampleType || field === Field.periodType;
      if (field < 1 || field > 15) return false;
      if (
        typeof value === 'number'
          ? !NUMBER_FIELDS.includes(field)
          : isType && value.length > 0 && !VALUE_TYPE.test(value.toString('hex'))
      )
        return false;
      seen.add(field);
    }
  } catch (error) {
    // The head ends within a field.
    if ((error as Error).name !== 'RangeError') return false;
  }
  if (!seen.has(Field.sampleType)) return seen.size > 1 && USUAL_NAME.test(name);
  return [Field.sample, Field.mapping, Field.location, Field.string].some((part) => seen.has(part));
}
