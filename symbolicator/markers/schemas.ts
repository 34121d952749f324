import { objectsOf } from '../model/checks';
import type { JsonObject } from '../model/profile';

const STRING_INDEX_FORMATS = new Set<unknown>(['unique-string', 'flow-id', 'terminating-flow-id']);

/**
 * A marker schema of any version, as processed format 70 has it. Gecko formats, and processed ones before 55,
 * mix payload fields and fixed texts in `data`; one of those texts lives on as the description.
 */
export function modernSchema({ data, ...schema }: JsonObject): JsonObject {
  const entries = objectsOf(schema.fields ?? data, `the fields of marker schema ${String(schema.name)}`);
  const fields = entries.filter((entry) => 'key' in entry).map(({ searchable, ...field }) => field);
  const texts = entries.filter((entry) => !('key' in entry));
  const description = (texts.find((text) => text.label === 'Description') ?? texts[0])?.value;
  return { display: [], ...schema, fields, description: schema.description ?? description };
}

/** For each payload type, the fields whose numbers are indexes into the string table. */
export type StringFields = Map<unknown, Set<unknown>>;

export function stringFieldsOf(schemas: JsonObject[]): StringFields {
  const byType: StringFields = new Map([['CompositorScreenshot', new Set(['url'])]]);
  for (const schema of schemas) {
    const fields = (schema.fields as JsonObject[]).filter((field) => STRING_INDEX_FORMATS.has(field.format));
    if (fields.length > 0) byType.set(schema.name, new Set(fields.map((field) => field.key)));
  }
  return byType;
}
