// The only file here that tasks/ imports. Nothing behind it loads a large library before it needs one.
export { download, type Downloaded, type DownloadOptions } from './download/download';
export { DownloadError, withoutSecrets } from './download/failure';
export { locationUrl } from './download/task-artifact';
export { FailedCheck, ToolchainError } from './error';
export { findTool } from './find/find-tool';
export { findPreFetched } from './find/pre-fetched';
export type { Tool } from './find/tool';
export { readPins } from './pins/read';
export type { Pin, Pins } from './pins/schema';
export type { ToolCache } from './store/ci-cache';
