import { createServer } from 'node:http';

const servers = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

/** Serves `handler` on loopback until the test file ends, and gives the URL without a trailing slash. */
export async function serve(handler) {
  const server = createServer(handler);
  servers.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return `http://127.0.0.1:${server.address().port}`;
}
