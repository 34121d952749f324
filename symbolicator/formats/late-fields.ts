import type { JsonObject } from '../model/profile';

const LATE_FIELDS = new Map<unknown, JsonObject>([
  ['FileIO', { key: 'threadId', label: 'Thread ID', format: 'string' }],
  ['DOMEvent', { key: 'eventType', label: 'Event Type', format: 'string' }],
]);

/** Before Gecko format 26 and processed format 44, two marker schemas left out a field that their payloads have. */
export function withLateFields(schema: JsonObject): JsonObject {
  const [late, fields] = [LATE_FIELDS.get(schema.name), schema.fields as JsonObject[]];
  return late && !fields.some(({ key }) => key === late.key)
    ? { ...schema, fields: [...fields, late] }
    : schema;
}
