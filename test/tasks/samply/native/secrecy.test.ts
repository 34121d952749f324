// Another user of the machine can reach a native samply's port.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { nativeBackend } from '../../../../tasks/samply/native/backend';
import { buildLibrary, instructionAddresses } from '../../../support/binaries';
import { posixTest } from '../../../support/platforms';
import { tempDir } from '../../../support/temp';
import { idOf } from '../../symbols/support';
import { script, startService } from '../support';

const elf = buildLibrary('elf-x64');
const library = { debugName: elf.name, breakpadId: idOf(elf.stripped) };
const addresses = [...instructionAddresses(elf)];

/** Looks up through the real samply, and tells the URL that it announced. */
async function lookUp(isPublic) {
  const log = path.join(tempDir(), 'stdout');
  const samply = script(`
    const real = require('child_process').spawn(${JSON.stringify(process.env.PROFSYM_SAMPLY)}, process.argv.slice(2));
    process.on('SIGTERM', () => real.kill());
    real.stdout.on('data', (line) => (require('fs').appendFileSync(${JSON.stringify(log)}, line), process.stdout.write(line)));`);
  const service = await startService([elf.debug], { backend: nativeBackend(samply, isPublic) });
  const answer = await service.ask(library, addresses);
  return { answer, url: decodeURIComponent(readFileSync(log, 'utf8').trim().split('symbolServer=')[1]) };
}

async function askForSource({ answer: { symbols }, url }) {
  const at = addresses.findIndex((_, i) => symbols.file[symbols.firstFrame[i]] >= 0);
  const request = {
    debugName: elf.debug,
    debugId: library.breakpadId,
    moduleOffset: `0x${addresses[at].toString(16)}`,
    file: symbols.strings[symbols.file[symbols.firstFrame[at]]],
  };
  return (await fetch(`${url}/source/v1`, { method: 'POST', body: JSON.stringify(request) })).json();
}

posixTest('our samply does not tell its token, which would open any file', async () => {
  const ours = await lookUp(false);
  expect(await askForSource(ours)).toHaveProperty('source');
  const page = await fetch(new URL('/', ours.url));
  expect([page.status, await page.text()]).toEqual([404, '']);
});

posixTest('any other samply gives the same answers, and no file even for its token', async () => {
  const [ours, other] = [await lookUp(false), await lookUp(true)];
  expect(other.answer.frames).toEqual(ours.answer.frames);
  expect(await askForSource(other)).toEqual({ error: expect.any(String) });
});
