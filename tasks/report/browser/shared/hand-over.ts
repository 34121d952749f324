// The Firefox Profiler runs in the browser, and takes a profile from the page that opened it. Nothing is uploaded.
const PROFILER = 'https://profiler.firefox.com';
const PATIENCE_MS = 60_000;

/**
 * A tab that stays blank until we know where it goes: Chrome may drop a `close` or a navigation that comes while
 * another is under way. Null if the browser blocks it, as it does unless the user has just pressed something.
 */
export function openTab(notice: string): Window | null {
  const tab = window.open('', '_blank');
  // A sandboxed page may not write in its tab.
  if (tab && origin !== 'null') tab.document.body.textContent = notice;
  return tab;
}

export async function handOver(tab: Window, profile: ArrayBuffer): Promise<void> {
  tab.location.replace(`${PROFILER}/from-post-message/`);
  let isReady = false;
  const listen = ({ source, origin, data }: MessageEvent): void => {
    isReady ||= source === tab && origin === PROFILER && data?.name === 'ready:response';
  };
  addEventListener('message', listen);
  try {
    for (const start = Date.now(); !isReady; await new Promise((resolve) => setTimeout(resolve, 100))) {
      if (tab.closed) throw new Error('The Profiler’s tab was closed before it took the profile.');
      if (Date.now() - start > PATIENCE_MS)
        throw new Error(`${PROFILER} did not answer. It needs a network.`);
      // Until it has loaded, the tab has another origin. This message gives nothing away.
      tab.postMessage({ name: 'ready:request' }, '*');
    }
  } finally {
    removeEventListener('message', listen);
  }
  tab.postMessage({ name: 'inject-profile', profile }, PROFILER, [profile]);
}
