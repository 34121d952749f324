import { geckoProfile, geckoThread } from './profiles';

/** The files of five made-up runs, in which `hash` takes about `hashMs`. */
export function runsOf(folder, hashMs, name = 'bench.json') {
  const files = [1, 2, 3, 4, 5].map((run) => {
    const costs = { hash: hashMs, parse: 300, sort: 200, print: 150, read: 120 };
    const samples = Object.entries(costs).flatMap(([leaf, ms], index) =>
      Array(ms + (((run + hashMs) * (index + 2)) % 7)).fill(['start', 'main', leaf]),
    );
    return [
      `${folder}/run-${run}/${name}`,
      JSON.stringify(geckoProfile({ threads: [geckoThread({ samples })] })),
    ];
  });
  return Object.fromEntries(files);
}
