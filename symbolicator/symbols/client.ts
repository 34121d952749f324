import type { IncomingMessage } from 'node:http';
import { messageOf } from '../errors';
import type { LibraryAnswer, LibraryRequest, LookUp } from '../interface/symbolicator';
import { isUsableId } from '../model/libraries';
import { parseReply } from './reply';

const TIMEOUT_MS = 5 * 60_000;

export async function askAbout(
  requests: LibraryRequest[],
  send: (json: string) => Promise<Buffer[]>,
  isSamply = true,
): Promise<LibraryAnswer[]> {
  const reply = await send(`{"jobs":[${requests.map((each) => jobText(each, isSamply)).join()}]}`);
  return parseReply(
    reply,
    requests.map(({ addresses }) => addresses),
  );
}

async function askServer(serverUrl: string, request: LibraryRequest): Promise<LibraryAnswer> {
  const url = new URL(serverUrl);
  url.pathname = url.pathname.replace(/\/*$/, '/symbolicate/v5');
  const send = async (json: string): Promise<Buffer[]> => {
    const response = await post(url, json);
    const body: Buffer[] = await response.toArray();
    if (response.statusCode !== 200) throw new Error(`it answered with HTTP status ${response.statusCode}`);
    return body;
  };
  return (await askAbout([request], send, false))[0];
}

/** Our samply heeds `columns`, and any other passes over it. Another server might refuse it. */
function jobText({ library, addresses }: LibraryRequest, isSamply: boolean): string {
  const memoryMap = JSON.stringify([[library.debugName, library.breakpadId.toUpperCase()]]);
  const stack = addresses.length > 0 ? `[0,${addresses.join('],[0,')}]` : '';
  return `{"memoryMap":${memoryMap},"stacks":[[${stack}]]${isSamply ? ',"columns":true' : ''}}`;
}

/** Unlike fetch, node:http starts at once and heeds no proxy setting, which a loopback server must not meet. */
async function post(url: URL, body: string): Promise<IncomingMessage> {
  const { request } = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
  return new Promise((resolve, reject) => {
    const headers = { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body) };
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    request(url, { method: 'POST', headers, agent: false, signal }, resolve).on('error', reject).end(body);
  });
}

/** Looks up each library on a server that someone else runs. A failure costs that library alone. */
export function lookUpOnServer(serverUrl: string): LookUp {
  const place = new URL(serverUrl).origin;
  const without = (status: 'missing' | 'unreachable', detail: string): LibraryAnswer => ({
    status,
    lookedIn: [{ place, status, detail }],
  });
  return async (request) => {
    const { debugName, breakpadId } = request.library;
    if (!debugName || !isUsableId(breakpadId))
      return without('missing', 'not asked for: it has no name or no valid id');
    try {
      const answer = await askServer(serverUrl, request);
      return { ...answer, lookedIn: answer.lookedIn.map((entry) => ({ ...entry, place })) };
    } catch (error) {
      const cause = messageOf(error) || 'it could not be reached';
      // Some servers refuse names such as [vdso], which are no files.
      if (debugName.startsWith('[') && cause.includes('HTTP status 4')) return without('missing', cause);
      return { ...without('unreachable', cause), serverFailure: cause };
    }
  };
}
