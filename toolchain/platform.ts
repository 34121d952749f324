export const PLATFORMS = ['linux-x64', 'linux-arm64', 'darwin-x64', 'darwin-arm64', 'win32-x64'] as const;
export type Platform = (typeof PLATFORMS)[number];

/** The platform of a script or a WebAssembly module, whose one archive serves all. */
export const ANY = 'any';

/** It may be none of PLATFORMS: tools are then built from source. */
export const HOST_PLATFORM = `${process.platform}-${process.arch}`;

export const isScript = (entry: string): boolean => /\.[cm]?js$/.test(entry);

export const isWasm = (entry: string): boolean => entry.endsWith('.wasm');

export const isNative = (entry: string): boolean => !isScript(entry) && !isWasm(entry);

/** The platform whose archive serves `platform`. */
export const archivePlatform = (entry: string, platform = HOST_PLATFORM): string =>
  isNative(entry) ? platform : ANY;

/** The name of a tool's program on a platform. */
export const entryFile = (entry: string, platform = HOST_PLATFORM): string =>
  platform.startsWith('win32') && isNative(entry) ? `${entry}.exe` : entry;

export function glibcVersion(): string | undefined {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  return header.glibcVersionRuntime;
}
