// All that a page shows follows from the part of its address after `#`. So links hold, and Back restores everything.
import { useLayoutEffect, useState } from 'preact/hooks';

export type Address<Key extends string> = Partial<Record<Key, string>>;

/** Changes the given parts, and drops those that are undefined or empty. `replace` makes no step for Back. */
export type Go<Key extends string> = (changes: Address<Key>, replace?: boolean) => void;

const read = (): Record<string, string> => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function linkTo(address: Address<string>): string {
  const parts = Object.entries(address).filter((part): part is [string, string] => Boolean(part[1]));
  return `#${new URLSearchParams(parts)}`;
}

/** `arrivals` counts the changes that came from outside the page: Back, Forward or another link. */
export function useAddress<Key extends string>(): { address: Address<Key>; go: Go<Key>; arrivals: number } {
  const [address, setAddress] = useState(read);
  const [arrivals, setArrivals] = useState(0);
  useLayoutEffect(() => {
    addEventListener('hashchange', () => {
      setAddress(read());
      setArrivals((count) => count + 1);
    });
  }, []);
  const go: Go<Key> = (changes, replace) => {
    const link = linkTo({ ...read(), ...changes });
    if (link === linkTo(read())) return;
    history[replace ? 'replaceState' : 'pushState'](null, '', link);
    setAddress(read());
  };
  return { address: address as Address<Key>, go, arrivals };
}
