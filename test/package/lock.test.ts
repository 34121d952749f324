import { satisfies } from 'semver';
import lock from '../../package-lock.json';

const packages = Object.entries(lock.packages);

// The newest flat-cache (for eslint) and @octokit/request (for @actions/artifact) bring packages that need Node 22.
test.each(['20.19.0', '24.0.0'])('every locked package runs on Node %s', (node) => {
  const unfit = packages.filter(([, { engines }]) => !satisfies(node, engines?.node ?? '*'));
  expect(unfit.map(([name]) => name)).toEqual([]);
});

test("the lock names no registry, so that each machine's own is used", () => {
  expect(packages.filter(([, { resolved }]) => resolved).map(([name]) => name)).toEqual([]);
});
