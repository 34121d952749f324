import type { JsonObject } from '../../model/profile';
import { NONE } from '../../model/row-table';
import { ResourceType, type Tables } from '../../model/tables';

const HOSTED_PROTOCOLS = new Set(['http:', 'https:', 'moz-extension:']);

/** Groups scripts into resources: by extension, by web origin, or else by their own URL. */
export class ScriptResources {
  private readonly byOrigin = new Map<string, number>();
  private readonly byUrl = new Map<string, number>();

  constructor(
    private readonly tables: Tables,
    extensions: JsonObject[],
  ) {
    for (const { id, name, baseURL } of extensions) {
      const label = `Extension ${JSON.stringify(name)} (ID: ${String(id)})`;
      // Outside Firefox, all moz-extension URLs have the origin "null". The Profiler's own converter
      // groups them so under Node, and results must agree with it.
      const origin = parseUrl(String(baseURL))?.origin;
      if (origin) this.intern(origin, label, String(id), ResourceType.addon);
    }
  }

  resourceOf(script: string): number {
    let resource = this.byUrl.get(script);
    if (resource === undefined) {
      const url = parseUrl(script);
      resource =
        url?.host && HOSTED_PROTOCOLS.has(url.protocol)
          ? this.intern(url.origin, url.origin, url.host, ResourceType.webhost)
          : this.intern(script, script, undefined, ResourceType.url);
      this.byUrl.set(script, resource);
    }
    return resource;
  }

  private intern(origin: string, name: string, host: string | undefined, type: number): number {
    const { strings, resources } = this.tables;
    const resource =
      this.byOrigin.get(origin) ??
      resources.intern({
        name: strings.intern(name),
        host: host === undefined ? NONE : strings.intern(host),
        type,
      });
    this.byOrigin.set(origin, resource);
    return resource;
  }
}

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}
