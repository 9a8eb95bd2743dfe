import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TAKES_PER_WORD } from '../sound/bank.js';
import { oggFile, readOgg } from '../sound/ogg.js';
import { PACKET_SAMPLES, PacketDecoder, type Track } from '../sound/opus.js';

/** Raise it when the voice changes, so that old takes are not played beside new ones. */
const VOICE_VERSION = 1;

/** Synthesised words on disk, a file a take. Past its limit, the least recently used are deleted. */
export class WordCache {
  readonly #folder: string;
  readonly #mostFiles: number;

  constructor(cacheDir: string, mostWords: number) {
    this.#folder = join(cacheDir, 'whispers');
    this.#mostFiles = mostWords * TAKES_PER_WORD;
  }

  /** A word that is missing or damaged is simply not cached. */
  async read(text: string): Promise<Track[] | undefined> {
    try {
      return await Promise.all(Array.from({ length: TAKES_PER_WORD }, (_, take) => this.#readTake(text, take)));
    } catch {
      return undefined;
    }
  }

  async write(text: string, takes: readonly Track[]): Promise<void> {
    await mkdir(this.#folder, { recursive: true });
    for (const [take, track] of takes.entries()) {
      const draft = join(this.#folder, `${randomUUID()}.part`);
      await writeFile(draft, oggFile(track));
      await rename(draft, this.#path(text, take));
    }
    await this.#prune();
  }

  async #readTake(text: string, take: number): Promise<Track> {
    const path = this.#path(text, take);
    const track = await readOgg(path);
    const decoder = new PacketDecoder();
    if (track.some((packet) => decoder.decode(packet).length !== PACKET_SAMPLES * 2)) throw new Error('Not 20 ms');
    await utimes(path, new Date(), new Date());
    return track;
  }

  async #prune(): Promise<void> {
    const paths = (await readdir(this.#folder)).map((name) => join(this.#folder, name));
    if (paths.length <= this.#mostFiles) return;
    const files = await Promise.all(paths.map(async (path) => ({ path, usedAt: (await stat(path)).mtimeMs })));
    const stale = files.sort((a, b) => b.usedAt - a.usedAt).slice(this.#mostFiles);
    await Promise.all(stale.map(({ path }) => rm(path, { force: true })));
  }

  #path(text: string, take: number): string {
    const name = createHash('sha256').update(`${VOICE_VERSION} ${text}`).digest('hex').slice(0, 32);
    return join(this.#folder, `${name}-${take + 1}.opus`);
  }
}
