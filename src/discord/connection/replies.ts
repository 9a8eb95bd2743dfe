import { DefaultRestOptions, DiscordAPIError, RateLimitError, type RESTOptions, type ResponseLike } from 'discord.js';
import { z } from 'zod';
import { shorten } from '../../text/format.js';

/** The library sits out a rate limit in silence, however long it is. Past this, its caller is told. */
const LONGEST_SILENT_WAIT_MS = 60_000;

const discordError = z
  .object({ message: z.string() })
  .and(z.union([z.object({ code: z.int() }), z.object({ retry_after: z.number() })]));

/** A page may quote the request's URL, and so its token. */
function gistOf(body: string): string {
  const text = /<title[^>]*>([^<]+)/i.exec(body)?.[1] ?? body.slice(0, 4000).replace(/<[^>]*>/g, ' ');
  return shorten(
    text
      .replace(/[\w.-]{24,}/g, '…')
      .replace(/\s+/g, ' ')
      .trim(),
    160,
  );
}

/** What a proxy, a firewall or Cloudflare answered in Discord's place. */
export class ForeignReply extends Error {
  override readonly name = 'ForeignReply';
  readonly status: number;
  readonly retryAfter: number;

  constructor({ status, headers }: ResponseLike, body: string) {
    const type = headers.get('Content-Type')?.split(';')[0] ?? 'no content type';
    super(`The reply was not Discord's: HTTP ${status}, ${type}, ${gistOf(body) || 'empty'}`);
    this.status = status;
    this.retryAfter = 1000 * Number(headers.get('Retry-After')) || 0;
  }
}

function isDiscordError(body: string): boolean {
  try {
    return discordError.safeParse(JSON.parse(body)).success;
  } catch {
    return false;
  }
}

/** The library would take any 200 for success, forget its token at any 401, and repeat a bare 429 without a pause. */
export async function fromDiscord(response: ResponseLike): Promise<ResponseLike> {
  const { ok, status, statusText, headers } = response;
  const json = headers.get('Content-Type')?.startsWith('application/json');
  if (status === 204 || (ok && json)) return response;
  const body = await response.text();
  if (!json || status < 400 || !isDiscordError(body)) throw new ForeignReply(response, body);
  return new Response(body, { status, statusText, headers: [...headers] }) as ResponseLike;
}

/** For every client of Discord's API. */
export const WARY_REST = {
  makeRequest: async (url, request) => fromDiscord(await DefaultRestOptions.makeRequest(url, request)),
  rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_SILENT_WAIT_MS,
} satisfies Partial<RESTOptions>;

/** The request was understood and turned down, so the same one is no use again. */
export function isRefusal(error: unknown): boolean {
  if (error instanceof ForeignReply)
    return error.status >= 400 && error.status < 500 && ![408, 429].includes(error.status);
  return error instanceof DiscordAPIError;
}

/** How many milliseconds a failed request was told to wait, or 0. */
export function retryAfterOf(error: unknown): number {
  return error instanceof RateLimitError || error instanceof ForeignReply ? error.retryAfter : 0;
}

/** `firstMs` after one failure, doubling with each further one in a row. */
export function backOffMs(failures: number, firstMs: number, mostMs = 60_000): number {
  return Math.min(mostMs, firstMs * 2 ** (failures - 1));
}
