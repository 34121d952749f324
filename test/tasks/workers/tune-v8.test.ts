import { execFileSync, spawnSync } from 'node:child_process';
import { FLAGS } from '../../../tasks/workers/tune-v8';

const V8_OPTIONS = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });

function defaultOf(flag) {
  const name = flag.replace(/^--(no-)?|=.*/g, '');
  return new RegExp(`default: (--(no-)?${name}(=\\S+)?)$`, 'm').exec(V8_OPTIONS)[1];
}

/** Keeps V8 compiling callers of functions that are worth inlining, while the flags go back and forth. */
const flipWhileCompiling = (flags) => `
  const { setFlagsFromString } = require('node:v8');
  const sides = ${JSON.stringify([flags.map(defaultOf).join(' '), flags.join(' ')])};
  for (let round = 0; round < 300; round++) {
    const callee = () => '(x) => x' + ' * 3 % (x + 7) + x'.repeat(6) + ' + ' + round;
    const caller = eval('((a, b, c) => (x) => a(x) + b(x) + c(x))(' + [callee(), callee(), callee()] + ')');
    for (let turn = 0; turn < 400; turn++) {
      for (let call = 0; call < 40; call++) caller(call);
      setFlagsFromString(sides[turn % 2]);
    }
  }`;

test('V8 knows each flag, and survives its change in the middle of a compile', () => {
  const { status, stderr } = spawnSync(process.execPath, ['-e', flipWhileCompiling(FLAGS)], {
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
