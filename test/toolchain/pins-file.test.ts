import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import fc from 'fast-check';
import { toJSONSchema } from 'zod/mini';
import { formatPins, MalformedPins, readPins } from '../../toolchain';
import { parsePins } from '../../toolchain/pins/parse';
import { pinsSchema } from '../../toolchain/pins/schema';
import { ROOT } from '../support/cli';
import { tempDir } from '../support/temp';
import { ownPins, readJson, user } from './support';

const OWN = readFileSync(path.join(ROOT, 'pins.json'), 'utf8');
const SCHEMA_FILE = path.join(ROOT, 'schemas/pins.schema.json');

const SAMPLE = `{
  "version": 1,
  "tools": {
    "samply": {
      "version": "0.13.1",
      "source": { "kind": "crate", "crate": "samply", "sha256": "${'a'.repeat(64)}" },
      "entry": "samply"
    }
  }
}`;

test("the project's pins are in the stable order, whatever order they are read in", () => {
  const backwards = JSON.parse(OWN, (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  expect(formatPins(backwards)).toBe(OWN);
});

test('the published schema is the one that is enforced (UPDATE_SCHEMA=1 rewrites it)', () => {
  const schema = { title: "profsym's pins", ...toJSONSchema(pinsSchema, { target: 'draft-7' }) };
  if (process.env.UPDATE_SCHEMA) writeFileSync(SCHEMA_FILE, `${JSON.stringify(schema, null, 2)}\n`);
  expect(readJson(SCHEMA_FILE)).toEqual(schema);
  const validate = new Ajv().compile(readJson(SCHEMA_FILE));
  expect([ownPins(), JSON.parse(SAMPLE.replace('aaa', 'xyz'))].map((pins) => validate(pins))).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['a BOM and CRLF', `\ufeff${OWN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${OWN}`, 'utf16le')],
])('%s is fine', async (_name, content) => {
  expect(await readPins(path.join(tempDir({ pins: content }), 'pins'))).toEqual(ownPins());
});

test.each([
  ['"entry": "samply"', '"entry": "samply",', '7:24: not JSON: remove the comma after the last item'],
  ['"0.13.1",', '"0.13.1"', '6:7: not JSON: comma expected'],
  ['"0.13.1",', '"0.13.1", // new', '5:28: not JSON: remove the comment'],
  ['"0.13.1"', 'latest', '5:18: not JSON: "latest" is unexpected'],
  ['"0.13.1"', '"^0.13"', '5:18: tools.samply.version must be an exact version such as "1.2.3", not "^0.13"'],
  ['aaaa', 'abc', '6:65: tools.samply.source.sha256 must be a SHA-256'],
  ['"crate",', '"deb",', '6:27: tools.samply.source.kind must be'],
  ['"entry"', '"entyr"', '7:16: tools.samply.entyr is not a known key'],
  ['"entry"', '"entyr"', '4:15: tools.samply.entry is missing'],
  ['"entry": "samply"', '"entry": "../samply"', '7:16: tools.samply.entry must be a relative path'],
  ['"entry": "samply"', '"entry": "a", "entry": "b"', '7:21: "entry" is given twice'],
  ['"entry": "samply"', '"entry": "a", "archives": { "linux": {} }', '7:44: tools.samply.archives.linux '],
  ['"samply": {', '"../up": {', '4:14: tools.../up must be named with'],
  ['"version": 1', '"version": 2', '2:14: version must be 1 (a later format needs a later profsym), not 2'],
  [SAMPLE, '', '1:1: not JSON'],
])('with %s as %s, the place is named', (right, wrong, message) => {
  for (const lineEnd of ['\n', '\r\n']) {
    const text = SAMPLE.replace(right, wrong).replaceAll('\n', lineEnd);
    expect(() => parsePins(text, 'pins.json')).toThrow(`pins.json:${message}`);
  }
});

test('any edit gives pins, or a mistake with its place', () => {
  const insertion = fc.oneof(fc.string(), fc.json({ maxDepth: 1 }));
  const edit = fc.property(fc.nat(OWN.length), fc.nat(30), insertion, (at, length, inserted) => {
    const text = OWN.slice(0, at) + inserted + OWN.slice(at + length);
    let pins;
    try {
      pins = parsePins(text, 'f');
    } catch (error) {
      return error instanceof MalformedPins && /^f:\d+:\d+: /.test(error.message);
    }
    return expect(pins).toEqual(JSON.parse(text));
  });
  fc.assert(edit, { seed: 1, numRuns: 1000 });
});

test('a malformed digest fails a check with 1, and keeps any other command from starting', async () => {
  const me = user();
  me.edit(({ samply }) => (samply.source.sha256 = 'abc'));
  const stderr = expect.stringMatching(/pins.json:\d+:\d+: tools.samply.source.sha256 must be/);
  expect(await me.run('pins', 'check')).toMatchObject({ code: 1, stderr });
  expect(await me.run('toolchain', 'fetch')).toMatchObject({ code: 2, stderr });
});

test('an unknown tool lists the known ones', async () => {
  const { code, stderr } = await user().run('toolchain', 'fetch', 'constructor');
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining('The pinned tools are: dump_syms, samply, samply-wasm, symbolicator'),
  ]);
});
