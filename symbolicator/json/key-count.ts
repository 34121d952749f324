import { LimitError } from '../errors';
import { MAX_KEYS, overBytes, overCount } from '../limits';

/** Gives a function to call with each key that is to be remembered. */
export function keyCounter(): (key: string) => void {
  let [count, length] = [0, 0];
  return (key) => {
    if (++count > MAX_KEYS.count) throw new LimitError(overCount('it', MAX_KEYS.count, 'different keys'));
    if ((length += key.length) > MAX_KEYS.length)
      throw new LimitError(overBytes('the text of its keys', MAX_KEYS.length));
  };
}
