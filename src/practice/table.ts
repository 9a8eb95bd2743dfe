import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { WebSocketServer } from 'ws';
import { OperatorError } from '../system/operator-error.js';
import { isOwnHost, isOwnOrigin, loadPage, serveFile } from './table/files.js';
import { keepHistory } from './table/history.js';
import { type SeededServer, seedServer } from './table/seed.js';
import { Visit } from './table/visit.js';
import type { World } from './world/world.js';

const MAX_REQUEST_BYTES = 150 * 2 ** 20;

export interface TableOptions {
  /** The stand-in's. Without a voice service, members who join the voice channel hear nothing. */
  world: World;
  host: string;
  /** 0 picks a free one. */
  port: number;
  /** The command that an empty channel puts first, such as `/shop open`. */
  suggestion?: string;
  /** Where its threads and messages are kept between runs. */
  folder?: string;
}

export interface PracticeTable extends SeededServer {
  /** The address to open in a browser. */
  url: string;
  /** Leaves the stand-in running: it belongs to the caller. */
  close(): Promise<void>;
}

/** Seeds a server on the stand-in and serves a page that works like its channels. The bot may connect before or after. */
export async function startPracticeTable(options: TableOptions): Promise<PracticeTable> {
  const { world, host, port, suggestion, folder } = options;
  const page = await loadPage();
  const server = createServer((request, response) => {
    if (isOwnHost(request, host) && (!request.headers.origin || isOwnOrigin(request))) {
      serveFile(request, response, page, world.cdn);
    } else response.writeHead(403).end('The practice table answers only to its own address.');
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'it is in use' : error.code;
    throw new OperatorError(`The practice table cannot listen on ${host}:${port} (${cause}). Change PORT or HOST.`);
  });

  const seeded = seedServer(world);
  const stopKeeping = folder ? keepHistory(world, seeded.guild, folder) : undefined;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES });
  server.on('upgrade', (request, stream, head) => {
    if (isOwnHost(request, host) && isOwnOrigin(request)) {
      sockets.handleUpgrade(request, stream, head, (socket) => new Visit(socket, { ...seeded, world, suggestion }));
    } else stream.on('error', () => stream.destroy()).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });

  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return {
    ...seeded,
    url: `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      stopKeeping?.();
      for (const socket of sockets.clients) socket.terminate();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
