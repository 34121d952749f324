import { compare, describeTrial } from '../../../../tasks/commands/pins/trial-outcome';

const before = {
  status: 'symbolicated',
  findings: [],
  resolved: 0.9,
  libraries: ['app resolved', 'libm.so resolved'],
  hottest: ['main', 'mix'],
  sha256: 'a',
};

test.each([
  [{}, 'same'],
  [{ sha256: 'b', resolved: 0.899 }, 'different'],
  [{ resolved: 0.8 }, 'worse'],
  [{ resolved: 1 }, 'better'],
  [{ resolved: 1, status: 'partial' }, 'worse'],
])('a change of %j is %s', (change, expected) => {
  expect(compare('p', before, { ...before, ...change }).change).toBe(expected);
});

test('a profile that only one side takes for one counts too', () => {
  expect([compare('p', before).change, compare('p', undefined, before).change]).toEqual(['worse', 'better']);
});

test('the table shows the libraries and hot functions that changed, as text', () => {
  const after = { ...before, libraries: ['app resolved', 'libm.so missing'], hottest: ['main', 'operator|'] };
  expect(describeTrial([compare('p', before, after)]).split('\n')[2]).toBe(
    '| `p` | symbolicated, 90% resolved, `libm.so resolved`, `mix` ' +
      '| symbolicated, 90% resolved, `libm.so missing`, `operator_` | different |',
  );
});
