import type { PinPaths } from '../pins/paths';
import type { Formats, Pin } from '../pins/schema';
import type { Platform } from '../platform';

export interface BuildSpec {
  name: string;
  pin: Pin;
  pinPaths: PinPaths;
  /** The way out if it can't be built. Default: `insteadOfBuilding`. */
  instead?: string;
  /** An empty folder for sources and intermediate files. */
  workDir: string;
  /** The folder that the recipe fills with the tool. */
  toolDir: string;
}

/** A build for an archive, which must be reproducible and run on other machines. */
export interface ReleaseSpec extends BuildSpec {
  platform: Platform | 'any';
}

/** The tool itself, or something that is compiled into it. */
export interface Component {
  name: string;
  version: string;
  purl?: string;
  sha256?: string;
  /** As its authors declare it. */
  license?: string;
  authors?: string[];
  licenseTexts: string[];
  /** The patch files that changed it. `sha256` is that of the original. */
  patches?: string[];
}

/** What a recipe knows of the build that it made. */
export interface Provenance {
  source: Pin['source'];
  given?: true;
  formats?: Formats;
  inputs: Record<string, unknown>;
  tool: Component;
  dependencies: Component[];
}
