import type { Log } from '../context';
import { plainText } from '../../symbolicator';

const BAR_WIDTH = 30;
/** Work that is quicker than this shows no progress. */
const QUIET_MS = { terminal: 300, log: 5000 };

interface Output {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** Messages go to stderr, so that stdout holds only results. Progress is a bar on a terminal, else plain lines. */
export function consoleLog(stream: Output, env: NodeJS.ProcessEnv, now = Date.now): Required<Log> {
  const terminal = Boolean(stream.isTTY) && env.TERM !== 'dumb';
  let bar = '';
  let quietUntil = 0;

  const show = (text: string, newBar = bar): void => {
    stream.write((bar ? '\r\x1b[K' : '') + text + newBar);
    bar = newBar;
  };
  const print = (message: string): void =>
    show(`profsym: ${message.split(/\r?\n/).map(plainText).join('\n  ')}\n`);

  return {
    info: print,
    warn: (message) => print(`warning: ${message}`),
    progress(done, total) {
      const count = `${done} of ${total} profiles`;
      if (done === total) {
        if (bar) show('', '');
      } else if (done === 0) {
        quietUntil = now() + (terminal ? QUIET_MS.terminal : QUIET_MS.log);
      } else if (now() >= quietUntil && terminal) {
        show('', `[${'#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-')}] ${count}`);
      } else if (now() >= quietUntil) {
        print(`${count} done`);
        quietUntil = now() + QUIET_MS.log;
      }
    },
  };
}
