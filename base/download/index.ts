export { download } from './download';
export { DownloadError } from './download-error';
export { withoutSecrets } from './without-secrets';
