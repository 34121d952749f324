import type { ToolCache } from '../../toolchain';

/** Where the tools come from. */
export interface ToolOptions {
  /** Default: the pins.json in this package. */
  pins?: string;
  /** A samply that imports captures, in place of the pinned one. Default: `PROFSYM_SAMPLY`. */
  samply?: string;
  /** What looks up names. Default: `auto`, our native samply if it is at hand, else the module. */
  lookups?: 'auto' | 'embedded' | 'native';
  /** False forbids building a tool from its pinned source. */
  build?: boolean;
  /** Refuses any tool that no digest in the pins covers. */
  requirePinned?: boolean;
  /** The CI's cache of tools. No flag stands for it. */
  cache?: ToolCache;
}
