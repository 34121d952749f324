import type { MeasuredChange } from '../../../../symbolicator';
import { amount } from '../shared/format';

export const ms = (value: number): string => amount(value, 'ms');

export const signed = (value: number): string => `${value > 0 ? '+' : ''}${ms(value)}`.replace('-', '−');

export function interval({ intervalMs }: MeasuredChange): string {
  return intervalMs ? `${signed(intervalMs[0]).replace(' ms', '')} to ${signed(intervalMs[1])}` : '';
}
