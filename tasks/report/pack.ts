import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** As much as one string can hold. */
const MOST_BYTES = 500 * 2 ** 20;

/** Deflated, then Base64. The fastest level, since a run waits for it. */
export const pack = (content: string | Uint8Array): string =>
  deflateRawSync(content, { level: 1, chunkSize: 2 ** 16 }).toString('base64');

export const unpack = (packed: string): Buffer =>
  inflateRawSync(Buffer.from(packed, 'base64'), { maxOutputLength: MOST_BYTES });
