import type { MeasuredChange } from '../../../../symbolicator';

/** With the digits that the summary has. */
export function ms(value: number): string {
  const size = Math.abs(value);
  return `${value.toFixed(size >= 100 || size === 0 ? 0 : size >= 1 ? 1 : 2)}\u00a0ms`;
}

export const signed = (value: number): string => `${value > 0 ? '+' : ''}${ms(value)}`.replace('-', '−');

export function interval({ intervalMs }: MeasuredChange): string {
  return intervalMs ? `${signed(intervalMs[0]).replace(/\sms/, '')} to ${signed(intervalMs[1])}` : '';
}
