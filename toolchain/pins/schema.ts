// The shape of pins.json. schemas/pins.schema.json is made from it, and files are written in its order.
import path from 'node:path';
import * as z from 'zod/mini';
import { ANY, PLATFORMS } from '../platform';

const PINS_VERSION = 1;

const text = (pattern: RegExp, expected: string): z.ZodMiniString<string> =>
  z.string(expected).check(z.regex(pattern, expected));

const digest = text(/^[0-9a-f]{64}$/, 'a SHA-256: 64 lower-case hex digits');
const name = text(/^[A-Za-z0-9][\w-]*$/, 'a name of letters, digits, - and _');
const whole = z.int('a whole number').check(z.gte(0, 'a whole number'));
export const innerPath = text(
  /^(?!(.*\/)?\.\.(\/|$))[^/\\:][^\\:]*$/,
  'a relative path with forward slashes and without ".."',
);

/** Each patch file's path, to its digest. */
const patches = z.optional(z.record(innerPath, digest));

const crateSource = z.strictObject({
  kind: z.literal('crate'),
  crate: name,
  sha256: digest,
  patches,
  /** A crate that is built as WebAssembly in this one's place, with its lock file and its patches. */
  shim: z.optional(z.strictObject({ path: innerPath, sha256: digest })),
});
const packageSource = z.strictObject({ kind: z.literal('package'), inputs: digest });
const gitSource = z.strictObject({
  kind: z.literal('git'),
  url: text(/^[^-\s]/, "a git repository's URL or path"),
  revision: text(/^([0-9a-f]{40}|[0-9a-f]{64})$/, "a commit's full hash, in lower case"),
  patches,
  commands: z.array(z.string()),
  /** A path in the archive's folder, to the file or folder in the checkout that goes there. */
  files: z.record(innerPath, innerPath),
});

const range = z.strictObject({ min: whole, max: whole });
export const formatsSchema = z.strictObject({ reads: z.record(name, range), writes: whole });

export const sourceSchema = z.discriminatedUnion(
  'kind',
  [crateSource, packageSource, gitSource],
  'of the kind "crate", "package" or "git"',
);

export const locationSchema = text(
  /^(https?:\/\/[^\s/]|file:\/\/|task:\S|index:\S)/,
  'an http(s) or file URL, task:ID/ARTIFACT or index:NAMESPACE/ARTIFACT',
);

const locations = z.array(locationSchema).check(z.minLength(1, 'at least one location'));

/** The program was given ready-made, and not built from the pinned source. */
export const givenSchema = z.optional(z.literal(true, 'true'));

const archive = z.strictObject({ size: whole, sha256: digest, tree: digest, given: givenSchema, locations });

const upstream = z.strictObject({ sha256: digest, locations });

export const platformSchema = z.enum([ANY, ...PLATFORMS]);

export const versionSchema = text(
  /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[\dA-Za-z-]+(\.[\dA-Za-z-]+)*)?(\+[\dA-Za-z.-]+)?$/,
  'an exact version such as "1.2.3"',
);

const pin = z.strictObject({
  version: versionSchema,
  source: sourceSchema,
  /** The program in the archive's folder, without `.exe`. */
  entry: innerPath,
  /** Arguments with which a sound build exits 0. */
  smokeTest: z.optional(z.array(z.string())),
  formats: z.optional(formatsSchema),
  /** The digest of the copy of the module that profsym's package carries. */
  packaged: z.optional(digest),
  archives: z.optional(z.partialRecord(platformSchema, archive)),
  /** The release by the tool's own makers, which has none of the patches. */
  upstream: z.optional(z.partialRecord(z.enum(PLATFORMS), upstream)),
});

export const pinsSchema = z.strictObject({
  $schema: z.optional(z.string()),
  version: z.literal(PINS_VERSION, `${PINS_VERSION} (a later format needs a later profsym)`),
  tools: z.record(name, pin),
});

export type Pins = z.infer<typeof pinsSchema>;
export type Pin = z.infer<typeof pin>;
export type Archive = z.infer<typeof archive>;
export type Upstream = z.infer<typeof upstream>;
export type Formats = z.infer<typeof formatsSchema>;
export type Source<Kind = Pin['source']['kind']> = Extract<Pin['source'], { kind: Kind }>;

export const archivesOf = (of: Pin): [string, Archive][] => Object.entries(of.archives ?? {});

/** A source's patches and their digests, in the order of their file names, in which they apply. */
export function patchesOf(source: Pin['source']): [string, string][] {
  const key = (file: string): string => `${path.posix.basename(file)}/${file}`;
  const all = Object.entries((source.kind !== 'package' && source.patches) || {});
  return all.sort(([a], [b]) => (key(a) < key(b) ? -1 : 1));
}

export const isPublished = (of: Pin): boolean => archivesOf(of).length > 0;
