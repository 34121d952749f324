import type { FindingCode } from '../../../symbolicator';

/** A capture that can't be imported. The message gives the cause and the next step. */
export class CaptureError extends Error {
  constructor(
    readonly code: FindingCode,
    message: string,
  ) {
    super(message);
  }
}
