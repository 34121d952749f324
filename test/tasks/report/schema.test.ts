import { writeFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { reportSchema } from '../../../tasks/report/schema';
import { profileOf, readJson, reportOf, SCHEMA_FILE, schemaErrors } from './reports';

test('the published schema is the one that profsym checks with (UPDATE_SCHEMA=1 rewrites it)', () => {
  const schema = { title: 'profsym report', ...z.toJSONSchema(reportSchema) };
  if (process.env.UPDATE_SCHEMA) writeFileSync(SCHEMA_FILE, `${JSON.stringify(schema, null, 2)}\n`);
  expect(readJson(SCHEMA_FILE)).toEqual(schema);
});

test.each([
  ['another version', reportOf([], { version: 2 })],
  ['no list of skipped files', reportOf([], { skipped: undefined })],
  ['an unknown status', reportOf([profileOf('p', [], { status: 'fine' })])],
  [
    'a finding without a message',
    reportOf([profileOf('p', [], { findings: [{ code: 'empty', severity: 'warning' }] })]),
  ],
])('refuses a report with %s', (_, report) => {
  expect(schemaErrors(report)).toHaveLength(1);
});
