import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Registry } from 'prom-client';
import type { Log } from '../system/log.js';
import type { Health } from './health.js';

export interface StatusOptions {
  host: string;
  port: number;
  log: Log;
  health(): Promise<Health>;
  metrics(): Registry;
}

export interface StatusServer {
  url: string;
  close(): void;
}

interface Reply {
  status: number;
  type?: string;
  body: string;
}

async function reply({ method, url = '' }: IncomingMessage, options: StatusOptions): Promise<Reply> {
  const [path] = url.split('?');
  if (path !== '/healthz' && path !== '/metrics') return { status: 404, body: 'There are /healthz and /metrics.\n' };
  if (method !== 'GET' && method !== 'HEAD') return { status: 405, body: 'Use GET.\n' };
  if (path === '/metrics') {
    const registry = options.metrics();
    return { status: 200, type: registry.contentType, body: await registry.metrics() };
  }
  const health = await options.health();
  const playable = health.status === 'ok' || health.status === 'degraded';
  return { status: playable ? 200 : 503, type: 'application/json', body: `${JSON.stringify(health)}\n` };
}

/** Serves /healthz and /metrics. If it cannot have the address it warns and gives nothing: hunts matter more. */
export async function serveStatus(options: StatusOptions): Promise<StatusServer | undefined> {
  const { host, port, log } = options;
  const server = createServer({ requestTimeout: 10_000 }, async (request, response) => {
    const { status, type, body } = await reply(request, options).catch((error: unknown): Reply => {
      log.error({ err: error }, 'The status could not be read');
      return { status: 500, body: 'The log says what failed.\n' };
    });
    const headers = { 'Content-Type': type ?? 'text/plain', 'Cache-Control': 'no-store', Allow: 'GET, HEAD' };
    response.writeHead(status, headers).end(body);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const remedy = code === 'EADDRINUSE' ? 'The port is in use: set another PORT' : 'Check HOST and PORT';
    log.warn({ host, port, code }, `Going on without /healthz and /metrics. ${remedy}`);
    return undefined;
  }
  server.on('error', (error) => log.warn({ err: error }, 'The status server failed'));
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  log.info({ url }, 'Serving /healthz and /metrics');
  return { url, close: () => server.close().closeAllConnections() };
}
