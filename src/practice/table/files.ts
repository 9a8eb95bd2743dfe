import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { OperatorError } from '../../system/operator-error.js';
import { packagePath } from '../../system/package-path.js';
import type { Cdn } from '../world/cdn.js';

const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};
const PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";
const PAGE_HEADERS = { 'Content-Security-Policy': PAGE_POLICY, 'Cache-Control': 'no-cache' };
const SAFE_INLINE = /^(image\/(png|jpeg|gif|webp|avif)|audio\/\w+|video\/\w+)$/;

export type Page = Map<string, Buffer>;

export async function loadPage(): Promise<Page> {
  const names = await readdir(packagePath('dist', 'page')).catch((): string[] => []);
  if (!names.includes('index.html')) throw new OperatorError('The practice page is not built. Run `npm run build`.');
  const read = (name: string): Promise<Buffer> => readFile(packagePath('dist', 'page', name));
  return new Map(await Promise.all(names.map(async (name) => [name, await read(name)] as const)));
}

/** Any other name could be a hostile site's, pointed at this machine. The port is free, to allow forwarding. */
export function isOwnHost({ headers, socket }: IncomingMessage, listeningOn: string): boolean {
  const name = URL.parse(`http://${headers.host}`)?.hostname.replace(/^\[|]$/g, '');
  const own = ['localhost', '127.0.0.1', '::1', listeningOn.toLowerCase(), socket.localAddress?.replace('::ffff:', '')];
  return name !== undefined && own.includes(name);
}

export function isOwnOrigin({ headers }: IncomingMessage): boolean {
  return headers.origin === `http://${headers.host}`;
}

/** Serves the page, and attachments under `/files/{id}/{name}`. */
export function serveFile(request: IncomingMessage, response: ServerResponse, page: Page, cdn: Cdn): void {
  const [, first, id = ''] = (request.url ?? '').replace(/\?.*/, '').split('/');
  const name = first || 'index.html';
  const [part, attachment] = [page.get(name), name === 'files' ? cdn.file(id) : undefined];
  response.setHeader('X-Content-Type-Options', 'nosniff').setHeader('Cross-Origin-Resource-Policy', 'same-origin');
  if (part) {
    response.writeHead(200, { 'Content-Type': PAGE_TYPES[extname(name)] ?? 'text/plain', ...PAGE_HEADERS });
  } else if (attachment) {
    const inline = SAFE_INLINE.test(attachment.contentType);
    response.writeHead(200, {
      'Content-Type': inline ? attachment.contentType : 'application/octet-stream',
      'Content-Disposition': `${inline ? 'inline' : 'attachment'}; filename="${attachment.name}"`,
      'Cache-Control': 'private, max-age=3600, immutable',
    });
  } else response.writeHead(404);
  response.end(part ?? attachment?.data);
}
