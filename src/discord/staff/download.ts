const DOWNLOAD_WITHIN_MS = 10_000;
const DISCORD_HOSTS = /(^|\.)(discord\.com|discordapp\.com|discordapp\.net)$/;

export type Download = { status: 'fetched'; data: Buffer } | { status: 'too-big' | 'failed' };

export interface DownloadLimits {
  maxBytes: number;
  /** Where the bot reaches Discord. Its host may serve attachments too. */
  api: string;
  withinMs?: number;
}

async function readUpTo(response: Response, maxBytes: number): Promise<Download> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > maxBytes) return { status: 'too-big' };
    chunks.push(chunk);
  }
  return response.ok ? { status: 'fetched', data: Buffer.concat(chunks) } : { status: 'failed' };
}

/** Fetches an attachment from Discord and nowhere else, and limits both its real size and the time that it takes. */
export async function download(
  { url, size }: { url: string; size: number },
  limits: DownloadLimits,
): Promise<Download> {
  if (size > limits.maxBytes) return { status: 'too-big' };
  try {
    const { protocol, hostname } = new URL(url);
    const fromDiscord =
      (protocol === 'https:' && DISCORD_HOSTS.test(hostname)) || hostname === new URL(limits.api).hostname;
    if (!fromDiscord) return { status: 'failed' };
    const signal = AbortSignal.timeout(limits.withinMs ?? DOWNLOAD_WITHIN_MS);
    return await readUpTo(await fetch(url, { redirect: 'error', signal }), limits.maxBytes);
  } catch {
    return { status: 'failed' };
  }
}
