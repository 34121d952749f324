import { mkdir } from 'node:fs/promises';
import type { Context } from '../../../base';
import type { ToolCache } from '../../tools';
import { callService } from './services';

const TIMEOUT_MS = 60_000;

/** An entry can't be overwritten, so a sound copy of a corrupt one gets this key, which is tried first. */
const repaired = (key: string): string => `repaired-${key}`;

/** GitHub's cache as a place for tools. Whatever goes wrong with it costs only time, and that only once. */
export function githubToolCache({ env, log, signal }: Context): ToolCache | undefined {
  if (!env.ACTIONS_RESULTS_URL && !env.ACTIONS_CACHE_URL) return undefined;
  const restored = new Set<string>();
  let isDown = false;

  async function call(action: 'restore' | 'save', dir: string, key: string): Promise<boolean> {
    if (isDown) return false;
    await mkdir(dir, { recursive: true });
    const { done, complaint = '' } = await callService({ action, key }, dir, {
      signal,
      timeoutMs: TIMEOUT_MS,
    });
    // An entry that came but can't be unpacked counts as restored: the caller then finds it corrupt.
    if (done || (action === 'restore' && /tar(\.exe)?\b.* failed/.test(complaint))) return true;
    if (complaint) {
      isDown = true;
      log.info(`Going on without GitHub's cache: ${complaint}`);
    }
    return false;
  }

  return {
    async restore(dir, key) {
      const hit = (await call('restore', dir, repaired(key))) || (await call('restore', dir, key));
      if (hit) restored.add(key);
      return hit;
    },
    async save(dir, key) {
      await call('save', dir, restored.has(key) ? repaired(key) : key);
    },
  };
}
