import { Command } from 'commander';
import { parseInputs } from '../../../../tasks/frontends/action/inputs';
import { addRunFlags } from '../../../../tasks/frontends/flags';
import { METADATA } from './github';

const parse = (inputs) => parseInputs((name) => inputs[name] ?? '');
const fromFlags = (...flags) => addRunFlags(new Command()).parse(flags, { from: 'user' }).opts();

test("action.yml's inputs are the flags of run without their dashes, and some of its own", () => {
  const flags = addRunFlags(new Command()).options.map(({ long }) => long.slice(2));
  const read = new Set();
  parseInputs((name) => read.add(name) && (name === 'compare-with' ? 'base' : ''));
  expect(Object.keys(METADATA.inputs).sort()).toEqual([...read].sort());
  expect([...read]).toEqual(expect.arrayContaining(flags));
});

test("action.yml's defaults are those of run", () => {
  const defaults = Object.entries(METADATA.inputs).map(([name, input]) => [name, input.default]);
  expect(parse(Object.fromEntries(defaults))).toEqual({
    options: { ...fromFlags(), paths: [] },
    when: 'now',
    uploadPage: false,
    keepCaptures: false,
    comment: false,
    jobFailed: false,
    token: '${{ github.token }}',
  });
});

test('an input means what its flag means, and a list has one item a line', () => {
  const { options } = parse({
    path: 'a b\r\n\n  c,d\n',
    symbols: '--odd\nsecond',
    gzip: 'True',
    'no-build': 'true',
    'keep-binaries': 'false',
    shard: '2/3',
    thresholds: 'no-symbol=0.5\nunresolved-leaf=60%',
  });
  const flags = ['--symbols=--odd', '--symbols=second', '--gzip', '--no-build', '--shard=2/3'];
  expect(options).toEqual({
    ...fromFlags(...flags, '--thresholds=no-symbol=0.5,unresolved-leaf=0.6'),
    paths: ['a b', 'c,d'],
  });
});

test.each([
  [{ gzip: 'yes' }, "The input gzip's value 'yes' is invalid. Give true or false."],
  [{ 'upload-as': 'a:b' }, "The input upload-as's value 'a:b' is invalid."],
  [{ 'compare-with': 'artifact' }, 'from upload-as. Give that too.'],
  [{ when: 'later' }, "The input when's value 'later' is invalid. Give now or post."],
  [{ shard: '5/4' }, "The input shard's value '5/4' is invalid. Give I/N"],
  [{ 'fail-on': 'always' }, "The input fail-on's value 'always' is invalid. Allowed choices are never,"],
])('%j is refused by name', (inputs, message) => {
  expect(() => parse(inputs)).toThrow(message);
});
