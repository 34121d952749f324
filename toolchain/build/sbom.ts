import type { Component } from './spec';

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

function describe(type: string, component: Component): object {
  const { name, version, purl, sha256, license, patches } = component;
  return {
    type,
    name,
    version,
    purl,
    // The checksum of a patched component is its ancestor's.
    hashes: sha256 && !patches ? [{ alg: 'SHA-256', content: sha256 }] : undefined,
    licenses: license && [{ expression: license }],
    pedigree: patches && {
      ancestors: [describe(type, { ...component, patches: undefined })],
      patches: patches.map((file) => ({ type: 'unofficial', diff: { url: encodeURI(file) } })),
    },
  };
}
