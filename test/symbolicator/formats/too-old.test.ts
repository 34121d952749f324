import { geckoProfile, geckoThread } from '../../support/profiles';
import { symbolicate } from '../symbolicate';
import { processedProfile } from './processed-fixture';

const gecko = (location) =>
  geckoProfile({ meta: { version: 13 }, threads: [geckoThread({ samples: [[location]] })] });

function processed(version, name) {
  const profile = processedProfile(41);
  profile.meta = { version: 3, preprocessedProfileVersion: version };
  profile.threads[0].stringArray.splice(0, 2, name, name);
  return profile;
}

describe.each([
  ['Gecko', 13, (name) => gecko(name)],
  ['processed', 24, (name) => processed(24, name)],
  ['processed', 1, (name) => processed(1, name)],
  ['processed', 0, (name) => processed(undefined, name)],
])('%s format %i', (title, version, profileWith) => {
  const format = { family: title.toLowerCase(), version };
  const message = expect.stringContaining(`has ${title} format ${version},`);

  test('is not judged if it has its names', async () => {
    expect(await symbolicate(profileWith('main'))).toMatchObject({
      status: 'symbolicated',
      written: false,
      format,
      findings: [{ code: 'not-judged', severity: 'note', message }],
    });
  });

  test('is an error if it needs them', async () => {
    expect(await symbolicate(profileWith('0x10110'))).toMatchObject({
      status: 'failed',
      format,
      findings: [{ code: 'unsupported-format', message }],
    });
  });

  test('is unreadable if it is cut off', async () => {
    const { findings } = await symbolicate(JSON.stringify(profileWith('main')).slice(0, -9));
    expect(findings).toMatchObject([{ code: 'unreadable' }]);
  });
});
