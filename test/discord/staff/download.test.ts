import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { download } from '../../../src/discord/staff/download.js';

it("fetches an attachment from Discord's host alone, within its size and its deadline", async () => {
  const asked: string[] = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    if (url === '/pack') response.end('format: 1');
    else if (url === '/endless') response.write('#'.repeat(200));
    else if (url === '/moved') response.writeHead(302, { location: '/pack' }).end();
    else if (url === '/gone') response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const fetched = (path: string, size = 9, limits = {}) =>
    download({ url: origin + path, size }, { maxBytes: 100, api: `${origin}/api`, ...limits });

  expect(await fetched('/pack')).toEqual({ status: 'fetched', data: Buffer.from('format: 1') });
  expect(await fetched('/pack', 101)).toEqual({ status: 'too-big' });
  expect(await fetched('/pack', 9, { api: 'https://discord.com/api' })).toEqual({ status: 'failed' });
  expect(await fetched('/endless')).toEqual({ status: 'too-big' });
  for (const path of ['/moved', '/gone']) expect(await fetched(path)).toEqual({ status: 'failed' });
  expect(asked).toEqual(['/pack', '/endless', '/moved', '/gone']);
  expect(await fetched('/silent', 9, { withinMs: 50 })).toEqual({ status: 'failed' });
});
