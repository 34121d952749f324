// The only file here that tasks/ imports. Nothing behind it loads a large library before it needs one.
export { buildArchive } from './build/build-archive';
export { bundleSymbolicator } from './build/package';
export { download, type Downloaded, type DownloadOptions } from './download/download';
export { DownloadError, withoutSecrets } from './download/failure';
export { locationUrl } from './download/task-artifact';
export { FailedCheck, ToolchainError } from './error';
export { findTool } from './find/find-tool';
export { findPreFetched } from './find/pre-fetched';
export type { Tool } from './find/tool';
export { bumpPin } from './pins/bump';
export { checkPins } from './pins/check';
export { describeBump, describePin } from './pins/describe';
export { pinOf, readPins } from './pins/read';
export { recordArchives } from './pins/record';
export type { Pin, Pins } from './pins/schema';
export { formatPins, writePins } from './pins/write';
export type { ToolCache } from './store/ci-cache';
export { pruneStore, verifyStore } from './store/upkeep';
