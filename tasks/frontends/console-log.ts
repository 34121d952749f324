import type { Log } from '../../base';
import { plainText } from '../../symbolicator';

const BAR_WIDTH = 30;
const REDRAW_MS = 250;
/** Quicker work shows no progress in a log. The pause then doubles, so that a long run doesn't flood it. */
const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 60_000;

interface Output {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

/**
 * Messages go to stderr, so that stdout holds only results. Progress is a bar on a terminal, else plain lines.
 * It goes by the clock, so that one huge profile shows signs of life too.
 */
export function consoleLog(stream: Output, env: NodeJS.ProcessEnv): Required<Log> {
  const terminal = Boolean(stream.isTTY) && env.TERM !== 'dumb';
  let bar = '';
  let count = { done: 0, total: 0 };
  let timer: NodeJS.Timeout | undefined;

  function show(text: string, newBar = bar): void {
    stream.write((bar ? '\r\x1b[K' : '') + text + newBar);
    bar = newBar;
  }

  function print(message: string): void {
    show(`profsym: ${message.split(/\r?\n/).map(plainText).join('\n  ')}\n`);
  }

  function showProgressAfter(pause: number, since: number): void {
    timer = setTimeout(() => {
      const { done, total } = count;
      const seconds = Math.round((Date.now() - since) / 1000);
      const text = `${done} of ${total} ${total === 1 ? 'profile' : 'profiles'} done, ${seconds} s`;
      if (terminal) show('', drawBar(done / total, text, stream.columns || Infinity));
      else print(text);
      showProgressAfter(terminal ? pause : Math.min(2 * pause, LONGEST_PAUSE_MS), since);
    }, pause).unref();
  }

  return {
    info: print,
    warn: (message) => print(`warning: ${message}`),
    progress(done, total) {
      count = { done, total };
      if (done < total) {
        if (!timer) showProgressAfter(terminal ? REDRAW_MS : FIRST_PAUSE_MS, Date.now());
        return;
      }
      clearTimeout(timer);
      timer = undefined;
      if (bar) show('', '');
    },
  };
}

/** A bar that wrapped could not be erased. */
function drawBar(share: number, text: string, columns: number): string {
  const width = Math.max(0, Math.min(BAR_WIDTH, columns - text.length - 4));
  return `[${'#'.repeat(Math.floor(width * share)).padEnd(width, '-')}] ${text}`.slice(0, columns - 1);
}
