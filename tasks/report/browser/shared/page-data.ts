// Reads what html/shell.ts wrote into the page.
import { type ComponentChild, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export const pageData = <Data>(): Data => JSON.parse(document.querySelector('#data')!.textContent) as Data;

export const showPage = (app: ComponentChild): void => render(app, document.querySelector('#page')!);

/** Unpacks a block. A large page is in use while its later blocks still load. */
export async function readBlock(id: string): Promise<Uint8Array> {
  const find = (): HTMLElement | null => document.getElementById(`block-${id}`);
  while (!find()?.nextSibling && document.readyState === 'loading') {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  if (!find()?.nextSibling) throw new Error('the file of this page is cut off');
  const text = atob(find()!.textContent);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new Response(packed).body!.pipeThrough(new DecompressionStream('deflate-raw'));
  const unpacked = await new Response(stream).arrayBuffer().catch(() => {
    throw new Error('its data is damaged');
  });
  return new Uint8Array(unpacked);
}

export async function readJsonBlock<Value>(id: string): Promise<Value> {
  return JSON.parse(new TextDecoder().decode(await readBlock(id))) as Value;
}

/** The result of `load`, or its error; undefined until then. It is asked again when `key` changes. */
export function useLoaded<Value>(load: () => Promise<Value>, key: unknown): Value | Error | undefined {
  const [loaded, setLoaded] = useState<{ key: unknown; value: Value | Error }>();
  useEffect(() => {
    let isWanted = true;
    const settle = (value: Value | Error): unknown => isWanted && setLoaded({ key, value });
    load().then(settle, settle);
    return () => void (isWanted = false);
  }, [key]);
  return loaded && loaded.key === key ? loaded.value : undefined;
}
