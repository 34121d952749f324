// The Firefox Profiler runs in the browser, and takes a profile from the page that opened it. Nothing is uploaded.
const PROFILER = 'https://profiler.firefox.com';
const PATIENCE_MS = 60_000;

/** Null if the browser blocks it, as it does unless the user has just pressed something. */
export const openProfiler = (): Window | null => window.open(`${PROFILER}/from-post-message/`, '_blank');

export async function handOver(profiler: Window, profile: ArrayBuffer): Promise<void> {
  let isReady = false;
  const listen = ({ source, origin, data }: MessageEvent): void => {
    isReady ||= source === profiler && origin === PROFILER && data?.name === 'ready:response';
  };
  addEventListener('message', listen);
  try {
    for (const start = Date.now(); !isReady; await new Promise((resolve) => setTimeout(resolve, 100))) {
      if (profiler.closed) throw new Error('The Profiler’s tab was closed before it took the profile.');
      if (Date.now() - start > PATIENCE_MS)
        throw new Error(`${PROFILER} did not answer. It needs a network.`);
      // Until it has loaded, the tab has another origin. This message gives nothing away.
      profiler.postMessage({ name: 'ready:request' }, '*');
    }
  } finally {
    removeEventListener('message', listen);
  }
  profiler.postMessage({ name: 'inject-profile', profile }, PROFILER, [profile]);
}
