import { download, DownloadError } from '../../../base';
import { MAX_UNPACKED_BYTES } from '../../archives/limits';
import { SourceError } from '../errors';
import type { Workspace } from '../workspace';

/** The server is there, and said no. */
export class HttpError extends SourceError {
  constructor(
    readonly httpStatus: number,
    cause: string,
  ) {
    super('unreachable', cause);
  }
}

export async function fetchFile(url: string, workspace: Workspace, attempts?: number): Promise<string> {
  try {
    const options = { ...workspace.context, maxBytes: MAX_UNPACKED_BYTES, attempts };
    return await workspace.write((file) => download(url, file, options));
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error;
    throw error.status
      ? new HttpError(error.status, error.reason)
      : new SourceError('unreachable', error.reason);
  }
}
