import type { Library } from '../../interface/library';
import { unknownCells } from '../../model/extras';
import type { JsonObject } from '../../model/profile';
import { NONE } from '../../model/row-table';
import {
  FuncAt,
  internLibraryResource,
  namedSource,
  plainFunc,
  SOURCE_COLUMNS,
  type Tables,
} from '../../model/tables';
import type { AddressSpace } from './address-space';
import { type JsLocation, parseJsLocation, parseNativeLocation } from './location-syntax';
import type { ScriptResources } from './script-resources';

/** What a frame's location string stands for. */
export interface Location {
  func: number;
  lib: number;
  address: number;
}

/** Turns the location strings of one process into functions, libraries and addresses. */
export class Locations {
  /** Threads of one process share many functions. Labels are not kept, since their frames differ by a flag. */
  private readonly known = new Map<string, Location>();
  private readonly libraries = new Map<Library, { lib: number; func: Float64Array }>();

  constructor(
    private readonly tables: Tables,
    private readonly addressSpace: AddressSpace,
    private readonly scripts: ScriptResources,
    private readonly sourceRows: JsonObject[],
  ) {}

  resolve(text: string, relevantForJS: boolean): Location {
    if (text.startsWith('0x')) return this.ofAddress(text);
    const known = this.known.get(text);
    if (known) return known;
    const location = this.ofFunction(text);
    if (!location) return this.withoutAddress(text, { relevantForJS: Number(relevantForJS) });
    this.known.set(text, location);
    return location;
  }

  private ofAddress(hex: string): Location {
    const place = this.addressSpace.locate(hex);
    if (!place) return this.withoutAddress(hex, {});
    const { tables, libraries } = this;
    let known = libraries.get(place.library);
    if (!known) {
      const lib = tables.libs.intern(place.library);
      const resource = internLibraryResource(tables, tables.libs.values[lib].name);
      libraries.set(place.library, (known = { lib, func: plainFunc(NONE, { resource }) }));
    }
    known.func[FuncAt.name] = tables.strings.intern(hex);
    return { func: tables.funcs.internValues(known.func), lib: known.lib, address: place.address };
  }

  private ofFunction(text: string): Location | undefined {
    const native = parseNativeLocation(text);
    if (native) {
      return this.withoutAddress(native.name, {
        resource: internLibraryResource(this.tables, native.library),
      });
    }
    const js = parseJsLocation(text);
    if (!js) return undefined;
    return this.withoutAddress(js.name || `(root scope) ${js.url}`, {
      isJS: 1,
      resource: this.scripts.resourceOf(js.url),
      source: this.sourceOf(js),
      lineNumber: js.line,
      columnNumber: js.column,
    });
  }

  private sourceOf({ url, sourceRow }: JsLocation): number {
    const { sources, extras } = this.tables;
    const row = sourceRow === undefined ? undefined : this.sourceRows.at(sourceRow);
    if (!row) return sources.intern(namedSource(url));
    // Formats 32 and 33 call the id `uuid`, and have no other columns than it and the name.
    const id = row.id ?? row.uuid;
    const source = sources.intern({
      id: typeof id === 'string' ? id : null,
      filename: typeof row.filename === 'string' ? row.filename : url,
      startLine: typeof row.startLine === 'number' ? row.startLine : 1,
      startColumn: typeof row.startColumn === 'number' ? row.startColumn : 1,
      sourceMapURL: typeof row.sourceMapURL === 'string' ? row.sourceMapURL : null,
      content: typeof row.content === 'string' ? row.content : null,
    });
    extras.setRow('sources', source, unknownCells(row, SOURCE_COLUMNS));
    return source;
  }

  private withoutAddress(name: string, details: Parameters<typeof plainFunc>[1]): Location {
    const func = this.tables.funcs.internValues(plainFunc(this.tables.strings.intern(name), details));
    return { func, lib: NONE, address: NONE };
  }
}
