// Finds a script's source map in the symbol sources: as SCRIPT.map, or where a copy of the script says.
import { readFileSync, statSync } from 'node:fs';
import { unescape } from 'node:querystring';
import { isDeepStrictEqual } from 'node:util';
import { errorText, isFile } from '../../base';
import type { MappedScript, Script } from '../../symbolicator';
import { sharedParts } from '../symbols/names';
import { applyMap } from './apply-map';

const MAX_BYTES = 256 * 2 ** 20;
const MAX_CANDIDATES = 20;
const MAP_COMMENT = '//# sourceMappingURL=';
/** These two begin with the character before the place. */
const FUNCTION_START = /^.\(|^[^\w$]([^\s(=]+\s*(=>|$)|async\b|class\b)/;
/** Node 24 places the code that sets a class's fields at the first of them, under the class's name. */
const FIELD_START = /^[\s{};](static\b|["'[]|#?[\w$]+\s*[=;}])/;

export type FilesNamed = (name: string) => Promise<string[]>;

export async function mapScript(script: Script, filesNamed: FilesNamed): Promise<MappedScript> {
  const name = baseNameOf(script.url);
  const named = async (wanted: string): Promise<string[]> => nearestTo(script.url, await filesNamed(wanted));
  const fitting: MappedScript[] = [];
  let fault: string | undefined;
  function attempt(label: string, readMap: () => string, copy?: string): void {
    try {
      const mapped =
        copy && !hasFunctionsAt(readText(copy), script) ? undefined : applyMap(readMap(), script);
      if (mapped) fitting.push(mapped);
      else fault ??= `${label} is of another build`;
    } catch (error) {
      fault ??= `${label} can't be read: ${errorText(error)}`;
    }
  }

  const maps = await named(`${name}.map`);
  for (const map of maps) {
    const copy = map.replace(/\.map$/, '');
    attempt(`${name}.map`, () => readText(map), copy !== map && isFile(copy) ? copy : undefined);
  }
  for (const copy of maps.length > 0 ? [] : await named(name)) {
    const link = statSync(copy).size <= MAX_BYTES ? linkIn(readText(copy)) : undefined;
    if (link?.startsWith('data:')) attempt(`the map inside ${name}`, () => decodeData(link), copy);
    else
      for (const map of link ? await named(baseNameOf(link)) : [])
        attempt(baseNameOf(link!), () => readText(map), copy);
  }

  if (fitting.some((each) => !isDeepStrictEqual(each, fitting[0])))
    fault = 'several maps fit it, and they disagree';
  else if (fitting.length > 0) return fitting[0];
  // Every package has an index.js, and the map that was found is another's.
  return { functions: [], lines: [], fault: script.url.includes('/node_modules/') ? undefined : fault };
}

const partsOf = (url: string): string[] => unescape(url.replace(/[?#].*/s, '')).split(/[/\\]/);
const baseNameOf = (url: string): string => partsOf(url).at(-1)!;

/** Those whose folders end most like the script's. */
function nearestTo(url: string, files: string[]): string[] {
  const folders = partsOf(url).slice(0, -1).reverse();
  const likeness = files.map((file) => sharedParts(folders, file.split(/[/\\]/).slice(0, -1).reverse()));
  const best = likeness.reduce((most, each) => Math.max(most, each), 0);
  return files.filter((_, index) => likeness[index] === best).slice(0, MAX_CANDIDATES);
}

function readText(file: string): string {
  if (statSync(file).size > MAX_BYTES)
    throw new Error(`it is larger than the limit of ${MAX_BYTES / 2 ** 20} MiB`);
  return readFileSync(file, 'utf8');
}

/** Whether this copy can be the script that ran: a parameter list or a word begins wherever a function does. */
function hasFunctionsAt(text: string, { functions }: Script): boolean {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n|[\n\r\u2028\u2029]/);
  return functions.every(({ name, line, column }) => {
    const around =
      (column === 0 ? ' ' : '') + (lines.at(line) ?? '').slice(Math.max(column - 1, 0), column + 300);
    return name.startsWith('<') || FUNCTION_START.test(around) || FIELD_START.test(around);
  });
}

function linkIn(text: string): string | undefined {
  const at = text.lastIndexOf(MAP_COMMENT);
  return at < 0 ? undefined : /^\S+/.exec(text.slice(at + MAP_COMMENT.length))?.[0];
}

function decodeData(url: string): string {
  const at = url.indexOf(',');
  const data = url.slice(at + 1);
  return url.slice(0, at).endsWith(';base64') ? Buffer.from(data, 'base64').toString() : unescape(data);
}
