export { percent } from '../../summary';

export function number(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

/** `unit` is `ms`, `bytes`, or the plural of what was counted. */
export function amount(value: number, unit: string): string {
  const short = (scaled: number): string =>
    Math.abs(scaled) >= 100 ? number(scaled) : String(Number(scaled.toPrecision(3)));
  if (unit !== 'bytes' || Math.abs(value) < 1000) {
    return `${short(value)} ${value === 1 && /^(samples|bytes|events)$/.test(unit) ? unit.slice(0, -1) : unit}`;
  }
  const power = Math.min(4, Math.floor(Math.log10(Math.abs(value)) / 3));
  return `${short(value / 1000 ** power)} ${' kMGT'[power]}B`;
}

/** encodeURIComponent throws on half a surrogate pair, which a file name can hold. */
export function encodePath(path: string): string {
  return new TextDecoder()
    .decode(new TextEncoder().encode(path))
    .split('/')
    .map(encodeURIComponent)
    .join('/');
}
