// eslint-disable-next-line @typescript-eslint/no-require-imports
const { default: Sequencer } = require('@jest/test-sequencer');

const waitsForRust = (test) => Number(test.context.config.displayName.name === 'native');

/** No test waits for a Rust build that it doesn't need. */
module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => waitsForRust(a) - waitsForRust(b));
  }
};
