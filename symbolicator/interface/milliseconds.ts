/** With no more digits than a profile can vouch for. */
export function formatMs(ms: number): string {
  const size = Math.abs(ms);
  return `${ms.toFixed(size >= 100 || size === 0 ? 0 : size >= 1 ? 1 : 2)} ms`;
}

export function formatChange(ms: number): string {
  return `${ms > 0 ? '+' : ''}${formatMs(ms)}`;
}
