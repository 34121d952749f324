import type { Component } from './job';

/** A CycloneDX 1.5 document. It has no time and no serial number, so that it is reproducible. */
export function sbom(tool: Component, dependencies: Component[]): object {
  return {
    bomFormat: 'CycloneDX',
    specVersion: '1.5',
    version: 1,
    metadata: { component: describe('application', tool) },
    components: dependencies.map((dependency) => describe('library', dependency)),
  };
}

function describe(type: string, { name, version, purl, sha256, license }: Component): object {
  return {
    type,
    name,
    version,
    purl,
    hashes: sha256 && [{ alg: 'SHA-256', content: sha256 }],
    licenses: license && [{ expression: license }],
  };
}
