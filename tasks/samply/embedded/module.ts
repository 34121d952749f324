// The host's side of toolchain/shim/src/host.rs.
import { closeSync, openSync, readFileSync, readSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { OutOfMemory } from '../backend';

/** A file that may hold a library; and if that is macOS's shared cache, the library's path inside it. */
export type Candidate = [file: string, inside: string | null];

interface Exports {
  memory: { buffer: ArrayBuffer };
  inbox(length: number): number;
  query(): void;
}

// Node's types leave WebAssembly to those of the browser.
declare const WebAssembly: {
  Module: new (bytes: Buffer) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

const MAX_READ = 2 ** 30;

/** Gives a function that answers one request. Once that has thrown, the module is of no more use. */
export function loadModule(
  file: string,
  locate: (name: string, id: string) => Candidate[],
): (endpoint: string, json: string) => ArrayBuffer {
  let reply = new ArrayBuffer(0);
  /** One at a time, since a library may have thousands of .dwo files. */
  let open: { path: string; fd: number } | undefined;

  // A pointer above 2 GiB arrives as a negative number. The buffer is another one whenever memory has grown.
  const bytesAt = (at: number, length: number): Buffer => Buffer.from(module.memory.buffer, at >>> 0, length);
  const textAt = (at: number, length: number): string => bytesAt(at, length).toString();
  const send = (text: string): void => {
    const length = Buffer.byteLength(text);
    bytesAt(module.inbox(length), length).write(text);
  };
  const close = (): void => {
    if (open) closeSync(open.fd);
    open = undefined;
  };

  const host = {
    locate(at: number, length: number): void {
      const [name, id] = JSON.parse(textAt(at, length)) as string[];
      send(JSON.stringify(locate(name, id)));
    },
    size: (at: number, length: number): number =>
      statSync(textAt(at, length), { throwIfNoEntry: false })?.size ?? -1,
    read(at: number, length: number, offset: number, into: number, count: number): void {
      const path = textAt(at, length);
      if (open?.path !== path) close();
      open ??= { path, fd: openSync(path, 'r') };
      const target = bytesAt(into, count);
      for (let done = 0; done < count;) {
        const read = readSync(open.fd, target, done, Math.min(count - done, MAX_READ), offset + done);
        if (read === 0) throw new Error('the file shrank while it was read');
        done += read;
      }
    },
    /** A .sym's index. Without it, samply makes one in memory. */
    write(at: number, length: number, from: number, count: number): void {
      const path = textAt(at, length);
      try {
        writeFileSync(path, bytesAt(from, count));
      } catch {
        rmSync(path, { force: true });
      }
    },
    reply(at: number, length: number): void {
      reply = new Uint8Array(bytesAt(at, length)).buffer;
    },
    panicked(at: number, length: number): never {
      const text = textAt(at, length);
      throw /out of memory|capacity overflow/.test(text)
        ? new OutOfMemory()
        : new Error(text.replace(/\s+/g, ' '));
    },
    out_of_memory(): never {
      throw new OutOfMemory();
    },
  };
  const module = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file)), { host }).exports;

  return (endpoint, json) => {
    try {
      send(`${endpoint}\n${json}`);
      module.query();
      return reply;
    } finally {
      close();
    }
  };
}
