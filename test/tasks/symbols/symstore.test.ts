import { readFileSync } from 'node:fs';
import { readSymbolFile } from '../../../tasks/binaries';
import { statusOfMiss } from '../../../tasks/symbols';
import { buildLibrary, instructionAddresses } from '../../support/binaries';
import { tempDir } from '../../support/temp';
import { gcab, lzxCabinet } from '../archives/cabinets';
import { startService } from '../samply/support';
import { fileWith, host, LIB, openFinder, zipBytes } from './support';

const pe = buildLibrary('pe-x64');
const [{ breakpadId, codeId }] = readSymbolFile(pe.stripped).builds;
const WORK = { breakpadId, codeId: codeId.toLowerCase(), debugName: 'work.pdb', name: 'work.dll' };
const [PDB, DLL] = [pe.debug, pe.stripped].map((file) => readFileSync(file));
const FOLDER = `work.pdb/${breakpadId}`;

test.each([
  ['a PDB', 'work.pdb', () => PDB],
  ['an MSZIP cabinet', 'work.pd_', () => gcab(PDB)],
  ['an LZX cabinet', 'work.pd_', () => lzxCabinet(PDB)],
])('%s in a store gives names and lines, and is then cached', async (_, name, content) => {
  const { url, requests } = await host({ [`/store/${FOLDER}/${name}`]: content() });
  const [addresses, env] = [instructionAddresses(pe), { PROFSYM_HOME: tempDir() }];
  const { frames } = await (await startService([pe.debug])).ask(WORK, addresses);
  expect(frames.flat().join()).toMatch(/stir.* work\.c:7/);
  for (const isFirst of [true, false]) {
    const service = await startService([`symstore:${url}/store`], { env });
    expect((await service.ask(WORK, addresses)).frames).toEqual(frames);
    await service.close();
    expect(requests.splice(0).length > 0).toBe(isFirst);
  }
});

test('a binary is found by its code id, and gives exports where there is no PDB', async () => {
  const { url } = await host({ [`/work.dll/${codeId}/work.dl_`]: gcab(DLL) });
  const finder = openFinder([`symstore:${url}`]);
  expect(readFileSync(await finder.findBinary(WORK))).toEqual(DLL);
  expect((await finder.find(WORK)).lookedIn[0].status).toBe('exports-only');
});

test('cabinets are also read in a folder, in a zip and alone', async () => {
  const files = { [`${FOLDER}/work.pd_`]: gcab(PDB) };
  const flat = { 'work.pd_': gcab(PDB) };
  for (const source of [
    tempDir(files),
    tempDir(flat),
    fileWith('s.zip', await zipBytes(files)),
    fileWith('x.cab', gcab(PDB)),
  ]) {
    expect(readFileSync((await openFinder([source]).find(WORK)).files[0].path).equals(PDB)).toBe(true);
  }
});

test.each([
  ['cut off', () => gcab(PDB).subarray(0, 300)],
  ['holds no binary', () => gcab('words')],
])('a bad cabinet is corrupt: %s', async (cause, content) => {
  const { url } = await host({ [`/${FOLDER}/work.pd_`]: content() });
  const { lookedIn } = await openFinder([`symstore:${url}`]).find(WORK);
  expect(lookedIn[0]).toMatchObject({ status: 'corrupt', detail: expect.stringContaining(cause) });
});

test('a store is not asked about a library of another system', async () => {
  const { url, requests } = await host({});
  expect([statusOfMiss((await openFinder([`symstore:${url}`]).find(LIB)).lookedIn), requests]).toEqual([
    'missing',
    [],
  ]);
});
