import { createHmac, randomBytes } from 'node:crypto';
import { extname } from 'node:path';
import { imageMeta } from 'image-meta';
import type { Clock } from '../../system/clock.js';
import { DAY_MS } from '../limits.js';
import type { StoredFile, Upload } from './state.js';

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.mp4': 'video/mp4',
  '.webm': 'video/webm',
  '.mov': 'video/quicktime',
  '.ogg': 'audio/ogg',
  '.mp3': 'audio/mpeg',
  '.wav': 'audio/wav',
  '.json': 'application/json',
  '.csv': 'text/csv',
  '.md': 'text/markdown',
  '.txt': 'text/plain',
};

function sizeOf(picture: Buffer): { width?: number; height?: number } {
  try {
    const { width, height } = imageMeta(picture);
    return { width, height };
  } catch {
    return {};
  }
}

/** Attachments, behind signed links that expire. */
export class Cdn {
  readonly #files = new Map<string, StoredFile>();
  readonly #key = randomBytes(32);

  constructor(
    private readonly host: string,
    private readonly clock: Clock,
    private readonly nextId: () => string,
  ) {}

  /** Describes an upload without keeping it, since the request may yet be refused. */
  describe(upload: Upload, channelId: string): StoredFile {
    const contentType =
      CONTENT_TYPES[extname(upload.name).toLowerCase()] ?? (upload.contentType || 'application/octet-stream');
    return {
      id: this.nextId(),
      channelId,
      // Discord renames such files, which breaks an attachment:// reference to the original name.
      name: upload.name.replaceAll(' ', '_').replace(/[^\w.-]/g, '') || 'unknown',
      data: upload.data,
      contentType,
      ...(contentType.startsWith('image/') && sizeOf(upload.data)),
    };
  }

  replace(dropped: readonly StoredFile[], kept: readonly StoredFile[]): void {
    for (const file of dropped) this.#files.delete(file.id);
    for (const file of kept) this.#files.set(file.id, file);
  }

  file(id: string): StoredFile | undefined {
    return this.#files.get(id);
  }

  link(file: StoredFile): string {
    const expiry = Math.floor((this.clock.now() + DAY_MS) / 1000).toString(16);
    const path = `/attachments/${file.channelId}/${file.id}/${file.name}`;
    return `http://${this.host}${path}?ex=${expiry}&hm=${this.#sign(path, expiry)}`;
  }

  /** The file as a message or an interaction describes it to the bot. */
  payload(file: StoredFile): object {
    const { id, name: filename, description, contentType: content_type, data, width, height } = file;
    const url = this.link(file);
    const measures = { size: data.length, width, height, duration_secs: file.durationSecs, waveform: file.waveform };
    return { id, filename, description, content_type, url, proxy_url: url, ...measures };
  }

  follow({ pathname, searchParams }: URL): StoredFile | undefined {
    const expiry = searchParams.get('ex') ?? '';
    const live = Number.parseInt(expiry, 16) * 1000 > this.clock.now();
    if (!live || searchParams.get('hm') !== this.#sign(pathname, expiry)) return undefined;
    return this.#files.get(pathname.split('/')[3] ?? '');
  }

  #sign(path: string, expiry: string): string {
    return createHmac('sha256', this.#key).update(`${path}?${expiry}`).digest('hex');
  }
}
