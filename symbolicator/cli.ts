// The artifact's own command line: one profile against a server that is already up.
import { copyFileSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from './errors';
import type { Container } from './interface/formats';
import { plainText } from './interface/plain-text';
import { needsOriginal, placeForOriginal, sayWhereKept } from './io/original';
import { uniqueName } from './io/unique-name';
import { processProfile } from './process-profile';
import { cacheLookUps } from './symbols/cache';
import { lookUpOnServer } from './symbols/client';

const USAGE = `Usage: symbolicator.js --input FILE --output FILE --server URL

Symbolicates one profile through a server's /symbolicate/v5, and writes processed format 70, or the input's if that is newer.

  --input FILE    a Gecko or processed profile, as JSON or JSLB, plain or gzip
  --output FILE   the result, whose name may say .json or .jslb, and .gz; it may be the input
  --server URL    the symbol server, such as the one that \`samply load\` prints

Exit codes: 0, done; 1, an error such as an unreadable profile or a dead server; 2, wrong usage.`;

interface Arguments {
  input: string;
  output: string;
  server: string;
}

/** Gives the exit code. */
export async function main(argv: string[]): Promise<number> {
  if (argv.includes('--help') || argv.includes('-h')) {
    console.log(USAGE);
    return 0;
  }
  let args: Arguments;
  try {
    args = parseArguments(argv);
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${USAGE}`);
    return 2;
  }
  try {
    return await symbolicateFile(args);
  } catch (error) {
    console.error(
      `error write-failed: ${args.output} could not be written: ${messageOf(error)}. Choose another --output.`,
    );
    return 1;
  }
}

function parseArguments(args: string[]): Arguments {
  const text = { type: 'string' } as const;
  const { input, output, server } = parseArgs({
    args,
    options: { input: text, output: text, server: text },
  }).values;
  if (!input || !output || !server) throw new Error('--input, --output and --server are all needed.');
  if (!/^https?:\/\//i.test(server) || !URL.canParse(server))
    throw new Error('--server must be an http or https URL.');
  if (!existsSync(input)) throw new Error(`--input ${input} does not exist.`);
  // The result is renamed into place, which would destroy a device.
  if (path.dirname(path.resolve(output)) === '/dev' || (existsSync(output) && !statSync(output).isFile()))
    throw new Error(`--output ${output} is no plain file.`);
  return { input, output, server };
}

async function symbolicateFile({ input, output, server }: Arguments): Promise<number> {
  const target = existsSync(output) ? realpathSync(output) : output;
  mkdirSync(path.dirname(target), { recursive: true });
  const partial = path.join(path.dirname(target), `.${uniqueName()}.partial`);
  const removePartial = (): void => rmSync(partial, { force: true });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => {
      removePartial();
      process.kill(process.pid, signal);
    });
  }
  try {
    const container = /\.(json|jslb)(\.gz)?$/i.exec(output)?.[1].toLowerCase() as Container | undefined;
    const { status, written, ...result } = await processProfile(
      {
        input,
        tempDir: tmpdir(),
        output: { path: partial, gzip: /\.gz$/i.test(output), container, onlyIfImproved: false },
      },
      cacheLookUps(lookUpOnServer(server)),
    );
    let { findings } = result;
    if (needsOriginal(findings) && target === realpathSync(input)) {
      const place = placeForOriginal(target);
      copyFileSync(input, place);
      findings = sayWhereKept(findings, place);
    }
    if (written) renameSync(partial, target);
    for (const { severity, code, message } of findings)
      console.error(`${severity} ${code}: ${plainText(message)}`);
    console.log(written ? `${output}: ${status}` : `${input}: ${status}; nothing was written`);
    return findings.some(({ severity }) => severity === 'error') ? 1 : 0;
  } finally {
    removePartial();
  }
}
