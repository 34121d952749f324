/** A library as a profile describes it. None of it can be trusted. */
export interface Library {
  debugName: string;
  breakpadId: string;
  name: string;
  path: string;
  debugPath: string;
  codeId: string | null;
  arch: string | null;
}
