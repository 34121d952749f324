import { parseRaw } from '../../json/reader';
import { badIndex, isIndex, isObject, listOf } from '../../model/checks';
import { extrasOf, type TableExtras, toTexts, unknownCells } from '../../model/extras';
import { NONE } from '../../model/row-table';
import { type Source, SOURCE_COLUMNS } from '../../model/tables';

/** Reads `shared.sources`, which formats before 58 lack. */
export function parseSources(
  text: Uint8Array | undefined,
  strings: string[],
): { sources: Source[]; extras?: TableExtras } {
  const table = text && parseRaw(text);
  if (!isObject(table)) return { sources: [] };
  const column = (name: string): unknown[] => listOf(table[name]);
  const stringAt = (index: unknown, where: string): string =>
    isIndex(index as number, strings.length)
      ? strings[index as number]
      : badIndex(`shared.sources.${where}`, Number(index ?? NaN), strings.length);
  const sources = column('filename').map((filename, row) => {
    const id = column('id')[row] ?? column('uuid')[row];
    const content = column('content')[row];
    const map = column('sourceMapURL')[row];
    return {
      id: typeof id === 'string' ? id : null,
      filename: stringAt(filename, `filename[${row}]`),
      startLine: Number(column('startLine')[row] ?? 1),
      startColumn: Number(column('startColumn')[row] ?? 1),
      sourceMapURL: (map ?? NONE) === NONE ? null : stringAt(map, `sourceMapURL[${row}]`),
      content: typeof content === 'string' ? content : null,
    };
  });
  const raw = toTexts(unknownCells(table, [...SOURCE_COLUMNS, 'length']) ?? {});
  return { sources, extras: extrasOf({ raw, length: sources.length }) };
}
