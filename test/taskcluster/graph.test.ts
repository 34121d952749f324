import { cpSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { copyProject } from '../package/project-copy';
import { ROOT } from '../support/cli';
import { commandOf, fetchesOf, generateGraph, installTaskgraph } from './taskgraph';

const PLATFORMS = ['linux-x64', 'linux-arm64', 'darwin-x64', 'darwin-arm64', 'win32-x64'];
const PINS = JSON.parse(readFileSync(path.join(ROOT, 'pins.json'), 'utf8'));
for (const pin of Object.values(PINS.tools)) delete pin.archives;
const WRAPPER = [
  'sh',
  '-c',
  'exec "$MOZ_FETCHES_DIR/node/bin/node" "$MOZ_FETCHES_DIR/profsym/dist/cli.js" "$@"',
];

const toolchainsOf = (task) =>
  Object.keys(task.dependencies).filter((label) => label.startsWith('toolchain-'));
const REFERRING = {
  script: { 'task-reference': 'harness "<build>"' },
  word: ['harness', { 'artifact-reference': '<build/public/a.zip>' }],
};
const on = (platform, worker = {}) => ({
  'worker-type': platform,
  worker: platform === 'linux-x64' ? { ...worker, 'docker-image': 'image' } : worker,
});
const kindOf = (tasks) => ({
  'taskcluster/kinds/mine/kind.yml': {
    'kind-dependencies': ['build', 'toolchain'],
    transforms: ['profsym_taskgraph.profiling:transforms'],
    'task-defaults': {
      description: 'a test',
      'worker-type': 'linux-x64',
      worker: { 'max-run-time': 60 },
      run: { using: 'run-task', checkout: false },
    },
    // Not among the defaults, to whose lists taskgraph would append.
    tasks: Object.fromEntries(
      Object.entries(tasks).map(([name, task]) => [
        name,
        {
          ...task,
          ...(task['worker-type'] ? {} : on('linux-x64', task.worker)),
          run: { command: ['harness'], ...task.run },
        },
      ]),
    ),
  },
});
const nodeTask = {
  description: 'Node',
  run: { using: 'toolchain-script', script: 'node.sh', 'toolchain-artifact': 'public/n.tar.gz' },
};

let project, graph;
beforeAll(async () => {
  installTaskgraph();
  project = copyProject();
  const kind = readFileSync(path.join(project, 'taskcluster/kinds/toolchain/kind.yml'), 'utf8');
  graph = await generateGraph(project, {
    'pins.json': PINS,
    'taskcluster/kinds/toolchain/kind.yml': `${kind}\ntasks: ${JSON.stringify({ 'linux64-node-22': nodeTask, 'linux64-node-18': nodeTask })}`,
    ...kindOf({
      plain: {},
      'by-env': { worker: { env: { MOZ_PROFILER_SHUTDOWN: 'profile.json' } } },
      'by-flag': { run: { command: ['harness', '--gecko-profile'] } },
      'opted-out': { profsym: false, run: { command: ['harness', '--gecko-profile'] } },
      flags: {
        profsym: { flags: ['--jobs', 2, { 'task-reference': '--symbols=task:<build>' }], symbols: false },
        dependencies: { build: 'build-example' },
      },
      ...Object.fromEntries(
        ['linux-x64', 'darwin-arm64', 'win32-x64'].flatMap((platform) =>
          Object.entries(REFERRING).map(([name, command]) => [
            `${name}-${platform}`,
            { ...on(platform), profsym: true, dependencies: { build: 'build-example' }, run: { command } },
          ]),
        ),
      ),
      'windows-flags': {
        ...on('win32-x64'),
        profsym: { flags: ['--out', 'my results\\', '--symbols=https://a.example/?a=%20&b="c"', '--gzip'] },
        run: { command: ['harness', '"quoted already"'] },
      },
      'own-exec': { profsym: { flags: ['--gzip'] }, run: { command: ['profsym', 'exec', '--', 'harness'] } },
      mozharness: {
        profsym: true,
        worker: {
          artifacts: [
            { type: 'directory', name: 'public/logs', path: '/w/logs/' },
            { type: 'directory', name: 'public/test_info', path: '/w/build/blobber_upload_dir/' },
          ],
        },
      },
      merge: {
        dependencies: { shard: 'build-example' },
        fetches: { shard: [{ artifact: 'profsym-report-1-of-2.json', dest: 'reports' }] },
        run: { command: ['profsym', 'report', 'merge', '--report=all.json', 'fetches/reports'] },
      },
      diff: {
        profsym: { base: 'index:{project}.latest/private/perf/', new: 'run-*' },
        dependencies: { 'run-1': 'build-example', 'run-2': 'toolchain-symbolicator' },
        run: { command: ['profsym', 'diff'] },
      },
      'default-symbols': { profsym: { symbols: true }, dependencies: { build: 'build-example' } },
      pack: { run: { command: ['profsym', 'symbols', 'pack', 'build', '--out=a.zip'] } },
      embedded: { profsym: { samply: false } },
      unwrapped: { profsym: { wrap: false } },
      'own-node': { profsym: true, fetches: { toolchain: ['linux64-node-22'] } },
      'old-node': { profsym: true, fetches: { toolchain: ['linux64-node-18'] } },
      'node-on-path': { profsym: { node: false } },
      'own-upload': {
        profsym: true,
        worker: {
          env: { MOZ_UPLOAD_DIR: '/w/up/perf' },
          artifacts: [
            { type: 'directory', name: 'public/logs', path: '/w/u' },
            { type: 'directory', name: 'public/test_info/', path: '/w/up/' },
          ],
        },
      },
    }),
  });
}, 600_000);

describe('toolchain tasks', () => {
  test('make every pinned tool that the wrapper does not carry, on a worker of each platform', () => {
    for (const [tool, { entry }] of Object.entries(PINS.tools).filter(([, pin]) => !pin.packaged)) {
      for (const platform of entry.endsWith('.js') ? [undefined] : PLATFORMS) {
        const { task, attributes } = graph[['toolchain', platform, tool].filter(Boolean).join('-')];
        expect(task.workerType).toBe(platform ?? 'linux-x64');
        expect(task.payload.command.flat().join(' ')).toContain(`tool.sh build ${tool} ${task.workerType} `);
        expect(attributes['toolchain-artifact']).toBe(`public/build/${tool}.tar.gz`);
      }
    }
  });

  test("are made anew only for the tool and platform whose pin changed, and for the wrapper's copy of the pins", async () => {
    const archive = {
      size: 1,
      sha256: 'a'.repeat(64),
      tree: 'b'.repeat(64),
      locations: ['http://localhost/a'],
    };
    const pins = structuredClone(PINS);
    pins.tools.samply.archives = { 'linux-x64': archive };
    pins.tools.dump_syms.version = '9.0.0';
    const after = await generateGraph(project, { 'pins.json': `\ufeff${JSON.stringify(pins)}` });
    const digest = (tasks, label) => tasks[label].attributes.cached_task?.digest;
    expect(
      Object.keys(graph)
        .filter((label) => digest(graph, label) !== digest(after, label))
        .sort(),
    ).toEqual(
      [
        ...PLATFORMS.map((name) => `toolchain-${name}-dump_syms`),
        'toolchain-linux-x64-samply',
        'toolchain-profsym',
      ].sort(),
    );
    expect(commandOf(after['toolchain-linux-x64-samply']).slice(1)).toEqual([
      'fetch',
      'samply',
      'linux-x64',
      archive.tree,
    ]);
  });

  test("are made anew when a patch changes, and not when the makers' release does", async () => {
    const changed = async (change) => {
      const pins = structuredClone(PINS);
      change(pins.tools.samply);
      const after = await generateGraph(project, { 'pins.json': pins });
      const digest = (tasks) => tasks['toolchain-linux-arm64-samply'].attributes.cached_task.digest;
      return digest(after) !== digest(graph);
    };
    expect(
      await changed(({ source }) => (source.patches = { ...source.patches, 'a.patch': 'a'.repeat(64) })),
    ).toBe(true);
    expect(await changed((pin) => delete pin.upstream)).toBe(false);
  });

  test("work from a copy of profsym in another project's folder", async () => {
    const host = copyProject('third_party/profsym');
    const documented = [
      'profsym_taskgraph',
      'kinds/toolchain',
      'kinds/docker-image',
      'docker/profsym',
      'scripts/toolchain/node.sh',
    ];
    for (const name of [...documented, 'config.yml', 'parameters.yml']) {
      cpSync(path.join(ROOT, 'taskcluster', name), path.join(host, 'taskcluster', name), { recursive: true });
    }
    const config = readFileSync(path.join(host, 'taskcluster/config.yml'), 'utf8');
    const tasks = await generateGraph(host, {
      'taskcluster/config.yml': config.replace('path: .', 'path: third_party/profsym'),
    });
    const [script] = commandOf(tasks['toolchain-profsym']);
    expect(script).toBe('vcs/third_party/profsym/taskcluster/scripts/toolchain/wrapper.sh');
    expect(existsSync(path.join(host, script.slice('vcs/'.length)))).toBe(true);
  });
});

describe('a task that profiles', () => {
  test.each(PLATFORMS)('on %s fetches the symbols, the tools, the wrapper and Node', (platform) => {
    expect(fetchesOf(graph[`test-${platform}`])).toEqual(
      expect.arrayContaining([
        { task: '<build>', artifact: 'public/build/target.crashreporter-symbols.zip', extract: false },
        { task: `<toolchain-${platform}-node>`, artifact: 'public/build/node.tar.gz', extract: true },
        { task: `<toolchain-${platform}-samply>`, artifact: 'public/build/samply.tar.gz', extract: true },
        { task: '<toolchain-symbolicator>', artifact: 'public/build/symbolicator.tar.gz', extract: true },
        { task: '<toolchain-profsym>', artifact: 'public/build/profsym.tar.gz', extract: true },
      ]),
    );
  });

  test('on Windows runs under the wrapper too', () => {
    expect(graph['test-win32-x64'].task.payload.command[0]).toContain(
      ' -- "%CD%/fetches/node/node.exe" "%CD%/fetches/profsym/dist/cli.js" exec -- bash -cx "mkdir -p ',
    );
  });

  test('on Windows has its flags quoted, and its own words left alone', () => {
    expect(graph['mine-windows-flags'].task.payload.command[0].split('cli.js" ')[1]).toBe(
      'exec --out "my results\\\\" "--symbols=https://a.example/?a=%%20&b=""c""" --gzip -- harness "quoted already"',
    );
  });

  test('may refer to other tasks in its command, on every worker', () => {
    for (const platform of ['linux-x64', 'darwin-arm64']) {
      expect(commandOf(graph[`mine-script-${platform}`]).slice(-3)).toEqual([
        'bash',
        '-cx',
        REFERRING.script,
      ]);
      expect(commandOf(graph[`mine-word-${platform}`]).slice(-2)).toEqual(REFERRING.word);
    }
    expect(graph['mine-script-win32-x64'].task.payload).toMatchObject({
      command: [expect.stringMatching(/ -- bash -cx "%PROFSYM_WORD_1%"$/)],
      env: { PROFSYM_WORD_1: { 'task-reference': 'harness ""<build>""' } },
    });
    expect(graph['mine-word-win32-x64'].task.payload.env.PROFSYM_WORD_1).toEqual(REFERRING.word[1]);
  });

  test("that calls exec itself has its flags before the test's words", () => {
    expect(commandOf(graph['mine-own-exec']).slice(4)).toEqual(['exec', '--gzip', '--', 'harness']);
  });

  test('under mozharness takes the folder that its harness writes to', () => {
    expect(graph['mine-mozharness'].task.payload.env).toMatchObject({
      UPLOAD_DIR: '/w/build/blobber_upload_dir/',
      PROFSYM_ARTIFACT_PREFIX: 'public/test_info',
    });
  });

  test('that merges leaves the fetching of reports to profsym', () => {
    expect(fetchesOf(graph['mine-merge']).map(({ task }) => task)).not.toContain('<shard>');
    expect(commandOf(graph['mine-merge']).slice(6)).toEqual([
      '--report=all.json',
      { 'task-reference': 'task:<shard>/public/build/profsym-report-1-of-2.json' },
    ]);
  });

  test('that compares names its dependencies and index paths, with the scope for a private one', () => {
    expect(commandOf(graph['mine-diff']).slice(4)).toEqual([
      ...['diff', '--base', 'index:profsym.latest/private/perf/'],
      ...['--new', { 'task-reference': 'task:<run-1>' }, '--new', { 'task-reference': 'task:<run-2>' }],
    ]);
    expect(graph['mine-diff'].task).toMatchObject({
      scopes: expect.arrayContaining(['queue:get-artifact:private/perf/*']),
      payload: { features: { taskclusterProxy: true } },
    });
  });

  test('is known by its environment or its flags, and any other is left alone', () => {
    expect(commandOf(graph['mine-by-env'])).toEqual([...WRAPPER, 'profsym', 'exec', '--', 'harness']);
    expect(graph['mine-by-flag'].attributes.profsym).toBe(true);
    for (const label of ['mine-plain', 'mine-opted-out']) {
      expect(commandOf(graph[label])[0]).toBe('harness');
      expect(fetchesOf(graph[label])).toEqual([]);
    }
  });

  test('can pass flags, do without the symbols or samply, or take the fetches alone', () => {
    expect(commandOf(graph['mine-flags']).slice(4)).toEqual([
      'exec',
      '--jobs',
      '2',
      { 'task-reference': '--symbols=task:<build>' },
      '--',
      'harness',
    ]);
    expect(fetchesOf(graph['mine-flags']).map(({ task }) => task)).not.toContain('<build>');
    expect(toolchainsOf(graph['mine-embedded']).sort()).toEqual([
      'toolchain-linux-x64-node',
      'toolchain-profsym',
      'toolchain-symbolicator',
    ]);
    expect(commandOf(graph['mine-unwrapped'])).toEqual(['harness']);
    expect(toolchainsOf(graph['mine-unwrapped'])).toContain('toolchain-profsym');
  });

  test('gets the usual symbols when it asks for some, and dump_syms only when it makes them', () => {
    expect(fetchesOf(graph['mine-default-symbols']).map(({ task }) => task)).toContain('<build>');
    expect(toolchainsOf(graph['mine-default-symbols'])).not.toContain('toolchain-linux-x64-dump_syms');
    expect(toolchainsOf(graph['mine-pack'])).toContain('toolchain-linux-x64-dump_syms');
  });

  test.each([
    ['own-node', ['toolchain-linux64-node-22'], 'exec "$MOZ_FETCHES_DIR/node/bin/node" '],
    [
      'old-node',
      ['toolchain-linux-x64-node', 'toolchain-linux64-node-18'],
      'exec "$MOZ_FETCHES_DIR/profsym-node/node/bin/node" ',
    ],
    ['node-on-path', [], 'exec node '],
  ])('with %s fetches %j', (name, nodes, start) => {
    expect(
      toolchainsOf(graph[`mine-${name}`])
        .filter((label) => label.includes('node'))
        .sort(),
    ).toEqual(nodes);
    expect(commandOf(graph[`mine-${name}`])[2]).toContain(start);
  });

  test('publishes its upload folder, and is told under which name', () => {
    const { env, artifacts } = graph['test-linux-x64'].task.payload;
    expect(artifacts[env.PROFSYM_ARTIFACT_PREFIX]).toMatchObject({ type: 'directory', path: env.UPLOAD_DIR });
    expect(graph['mine-own-upload'].task.payload.env.PROFSYM_ARTIFACT_PREFIX).toBe('public/test_info/perf');
  });

  test.each([
    [{ profsym: { flag: [] } }, 'mine-wrong: profsym.flag is no option'],
    [{ profsym: { base: 'index:a' } }, 'profsym.base is for a task whose command is [profsym, diff]'],
    [{ profsym: { new: 'tset' }, run: { command: ['profsym', 'diff'] } }, 'names tset, which is none of'],
    [{ profsym: 'no' }, "profsym can't be 'no'"],
    [{ profsym: { flags: '--gzip' } }, "profsym.flags can't be '--gzip'"],
    [{ profsym: { platform: 'win32-arm64' } }, 'profsym has no tools for win32-arm64'],
    [{ profsym: true, run: { using: 'index-search' } }, 'Set profsym.wrap to false'],
  ])('is told what is wrong with %j', async (wrong, message) => {
    await expect(generateGraph(project, kindOf({ wrong }))).rejects.toThrow(message);
  });
});
