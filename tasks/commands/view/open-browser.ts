import { spawn } from 'node:child_process';
import type { Context } from '../../../base';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  // `start` would need a shell, which takes the URL's `&` and `%` for its own.
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Opens `url` with the program that `BROWSER` names, or else the system's. The browser may outlive us. */
export function openBrowser(url: string, { env, log }: Context): void {
  const [program, ...args] = env.BROWSER ? [env.BROWSER] : (OPENERS[process.platform] ?? ['xdg-open']);
  const giveUp = (): void =>
    log.warn(`${program} could not open a browser. Open the address above yourself.`);
  spawn(program, [...args, url], { env, stdio: 'ignore', detached: true })
    .on('error', giveUp)
    .on('exit', (code) => code && giveUp())
    .unref();
}
