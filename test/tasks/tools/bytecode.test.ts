import path from 'node:path';
import fc from 'fast-check';
import { compile, requireCompiled } from '../../../tasks/tools/bytecode';
import { ROOT, startNode } from '../../support/cli';
import { tempDir } from '../../support/temp';

const SOURCE =
  'exports.word = () => "old"; exports.place = () => [__filename, __dirname, require("node:path").sep];';
const bundle = (source, bytecode) =>
  path.join(tempDir({ 'a.js': source, ...(bytecode && { 'a.js.bytecode': bytecode }) }), 'a.js');

test.each([
  ['with bytecode', compile(SOURCE, 'a.js')],
  ['without', undefined],
  ['with an empty file in its place', Buffer.alloc(0)],
])('a bundle loads as a module, %s', (_, bytecode) => {
  const file = bundle(SOURCE, bytecode);
  expect([...requireCompiled(file).place()]).toEqual([file, path.dirname(file), path.sep]);
});

test('bytecode is not used for an edited source, though V8 would take one of the same length', () => {
  const file = bundle(SOURCE.replace('old', 'new'), compile(SOURCE, 'a.js'));
  expect(requireCompiled(file).word()).toBe('new');
});

test('bytecode that is cut off or damaged is not used', () => {
  const sound = compile(SOURCE, 'a.js');
  const flipped = (at) => sound.map((byte, index) => (index === at ? byte ^ 1 : byte));
  expect(sound.indexOf('old')).toBeGreaterThan(0);
  fc.assert(
    fc.property(fc.nat(sound.length - 1), (at) => {
      for (const bytecode of [flipped(at), sound.subarray(0, at)])
        expect(requireCompiled(bundle(SOURCE, bytecode)).word()).toBe('old');
    }),
    { seed: 7, numRuns: 40, examples: [[sound.indexOf('old')]] },
  );
});

describe('a run', () => {
  // Threads inherit --require, so each tells what V8 made of its bytecode.
  const SPY = `
    const vm = require('node:vm');
    vm.Script = class extends vm.Script {
      constructor(source, options) {
        super(source, options);
        require('node:fs').writeSync(1, JSON.stringify([options.filename, this.cachedDataRejected]) + '\\n');
      }
    };`;

  async function verdictsOnBytecode(prelude) {
    const dir = tempDir({ 'spy.js': prelude + SPY });
    const example = ['profiles', '--symbols', 'symbols', '--out', path.join(dir, 'out')];
    const { code, stdout } = await startNode(path.join(ROOT, 'dist/cli.js'), ['run', ...example], {
      cwd: path.join(ROOT, 'example'),
      env: { NODE_OPTIONS: `--require ${JSON.stringify(path.join(dir, 'spy.js'))}` },
    }).ended;
    expect(code).toBe(0);
    const lines = stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    return lines.map(([file, isRejected]) => `${path.basename(file)} ${isRejected ? 'rejected' : 'taken'}`);
  }

  test("uses the build's bytecode, in its worker too", async () => {
    expect(await verdictsOnBytecode('')).toEqual([
      'commands.js taken',
      'symbolicator.js taken',
      'symbolicator.js taken',
    ]);
  });

  test('on another Node leaves it alone', async () => {
    expect(
      await verdictsOnBytecode(`Object.defineProperty(process.versions, 'uv', { value: '0.0.0' });`),
    ).toEqual([]);
  });
});
