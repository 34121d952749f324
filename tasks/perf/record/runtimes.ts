// Has Node, Python and Java write the names of the code that they make, in ways that the command won't notice.
import path from 'node:path';
import { writeFileAtomically } from '../../../base';
import { storeDir } from '../../../toolchain';

const NODE_FLAGS = '--perf-basic-prof --interpreted-frames-native-stack';
/** With these Node has names already, or wants its log, or may not read the script below. */
const NODE_DECIDES =
  /(^|\s)--(perf[-_](basic[-_])?prof|prof|log[-_](all|code|deopt|ic|maps)|(experimental-)?permission)(\s|$)/;
/** The flag that stops V8's log is not allowed in NODE_OPTIONS. */
const NODE_PRELOAD = `// profsym record has Node write a perf map. V8 then also opens a log in the working folder, which nobody wants.
const fs = require('fs');
const isLog = (name) => name.startsWith('isolate-') && name.endsWith('-' + process.pid + '-v8.log');
function removeLogs() {
  try {
    for (const name of fs.readdirSync('.').filter(isLog)) fs.unlinkSync(name);
  } catch {}
}
if (!process.execArgv.some((flag) => /^--(prof|log|ll.prof)/.test(flag))) {
  removeLogs();
  // A worker may not have run this.
  process.once('exit', removeLogs);
}
`;

/** The first lets a Java older than 16 pass over the last. */
const JAVA_FLAGS = [
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-XX:+PreserveFramePointer',
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:+DumpPerfMapAtExit',
];
/** Java announces JAVA_TOOL_OPTIONS on stderr, which a script may parse. So only these get it. */
const JAVA_LAUNCHER = /^(mvnw?|gradlew?|ant|sbt|scala|kotlin|groovy|clojure|jruby)$/;
const ASKS_FOR_MAP = /--perf[-_]basic[-_]prof|DumpPerfMapAtExit|-X ?perf\b|PYTHONPERFSUPPORT/;

export interface Launch {
  command: string[];
  env: NodeJS.ProcessEnv;
  /** Whether the maps in /tmp are there only because of profsym. */
  ownsMaps: boolean;
}

export async function withJitNames(command: string[], given: NodeJS.ProcessEnv): Promise<Launch> {
  const { NODE_OPTIONS = '', JAVA_TOOL_OPTIONS = '', PYTHONPERFSUPPORT } = given;
  const words = [...command, NODE_OPTIONS, JAVA_TOOL_OPTIONS].join(' ');
  const program = path.basename(command[0]);
  const env: NodeJS.ProcessEnv = { PYTHONPERFSUPPORT: '1', ...given };

  if (!NODE_DECIDES.test(words)) {
    // It must outlive the run, as a daemon that the command starts may.
    const preload = path.join(storeDir(given), 'record-node.cjs');
    // Without it, Node would leave its logs. The verdict then says that names are missing.
    await writeFileAtomically(preload, NODE_PRELOAD).then(
      () =>
        (env.NODE_OPTIONS =
          `${NODE_FLAGS} --require "${preload.replace(/["\\]/g, '\\$&')}" ${NODE_OPTIONS}`.trim()),
      () => {},
    );
  }
  if (JAVA_LAUNCHER.test(program))
    env.JAVA_TOOL_OPTIONS = [...JAVA_FLAGS, JAVA_TOOL_OPTIONS].join(' ').trim();
  return {
    command: program === 'java' ? command.toSpliced(1, 0, ...JAVA_FLAGS) : command,
    env,
    ownsMaps: !ASKS_FOR_MAP.test(words) && !PYTHONPERFSUPPORT,
  };
}
