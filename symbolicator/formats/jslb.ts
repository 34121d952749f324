// A JSLB file says what it holds near its end. Looking there could mean unpacking all of it, so that waits until it is read.
import { ProfileError } from '../errors';
import { failedResult } from '../interface/result';
import { HEADER_BYTES, isJslb, MAGIC, VERSION } from '../jslb/layout';
import { Slabs } from '../jslb/slabs';
import { eachMember, wholeText } from '../jslb/walk';
import { JsonReader, parseRaw } from '../json/reader';
import { isObject } from '../model/checks';
import type { JsonObject, Profile } from '../model/profile';
import type { FormatEntry, Input } from './format';
import { gecko } from './gecko';
import { readGecko } from './gecko/read';
import { notJudged } from './not-judged';
import { processed } from './processed';
import { readProcessed } from './processed/read';
import { Declined, refusalOf } from './refusal';

export const jslb: FormatEntry = {
  family: 'jslb',
  title: 'JSLB',
  result: 'replaces',
  versions: { min: VERSION, max: VERSION },
  matchHead({ content }) {
    if (!isJslb(content)) return undefined;
    return content.length < HEADER_BYTES ? VERSION : content.readUInt32LE(MAGIC.length);
  },
  read: (input) =>
    input.ranges((content) => {
      const kept = input.container === 'json' ? undefined : { arrays: [], threadColumns: 0 };
      return readSlabs(new Slabs(content, input.spool, kept), input);
    }),
};

function readSlabs(slabs: Slabs, input: Input): Profile {
  const meta = metaOf(slabs);
  const isProcessed = typeof meta.preprocessedProfileVersion === 'number';
  const [entry, version] = isProcessed ? [processed, meta.preprocessedProfileVersion] : [gecko, meta.version];
  if (typeof version !== 'number')
    throw new ProfileError('it is JSLB, but holds no Gecko or processed profile');
  const format = { family: entry.family, version, container: 'jslb' } as const;
  if (meta.symbolicationNotSupported)
    throw new Declined((file) => notJudged(`${file} says symbolicationNotSupported`, format));
  const refusal = refusalOf(entry, version);
  if (refusal)
    throw new Declined((file) => ({ ...failedResult('unsupported-format', `${file} ${refusal}`), format }));

  const profile = slabs.json(slabs.root, (reader) =>
    isProcessed
      ? readProcessed({ reader, slabs }, version, input.spool)
      : // Its tables are rows, so it has no columns that could be typed.
        readGecko(JsonReader.of([wholeText({ reader, slabs })]), { ...input, format }),
  );
  return { ...profile, format, slabs: slabs.kept };
}

function metaOf(slabs: Slabs): JsonObject {
  let meta: unknown;
  slabs.json(slabs.root, (reader) =>
    eachMember({ reader, slabs }, (key, place) => {
      if (key === 'meta') meta = parseRaw(wholeText(place));
      else place.reader.skipValue();
    }),
  );
  return isObject(meta) ? meta : {};
}
