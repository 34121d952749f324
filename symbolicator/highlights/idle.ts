import { zeros } from '../memory/arena';
import { categoryNamed } from '../model/checks';
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';

/** 1 for each stack in the Idle category. */
export function findIdleStacks({ meta, tables }: Profile): Uint8Array {
  const { sampledLength: length, prefix, frame } = tables.stacks;
  const idle = zeros(Uint8Array, length);
  const idleCategory = categoryNamed(meta, 'Idle');
  if (idleCategory >= 0) markIdle(prefix, frame, tables.frames.columns.category, idleCategory, idle);
  return idle;
}

/** A frame without a category has its caller's. */
function markIdle(
  prefix: Int32Array,
  frame: Int32Array,
  category: ArrayLike<number>,
  idleCategory: number,
  idle: Uint8Array,
): void {
  for (let stack = 0; stack < idle.length; stack++) {
    const own = category[frame[stack]];
    const inherited = prefix[stack] === NONE ? 0 : idle[prefix[stack]];
    idle[stack] = +(own === idleCategory) | (own === NONE ? inherited : 0);
  }
}
