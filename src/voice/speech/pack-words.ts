import { statSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import type { Log } from '../../system/log.js';
import type { Track } from '../sound/opus.js';
import { canSpeak, spokenForm } from './speakable.js';
import { SpeechWorker } from './speech-worker.js';
import { WordCache } from './word-cache.js';

const MEMORY_BYTES = 8 * 2 ** 20;
const DISK_WORDS = 1000;
const RETRY_MS = 60_000;

type Takes = readonly Track[];

/** Changes when the file does, so that a reloaded pack's new recording is heard. */
function version(path: string): string {
  try {
    const { mtimeMs, size } = statSync(path);
    return `${path} ${mtimeMs} ${size}`;
  } catch {
    return path;
  }
}

/** Whispers that the bank lacks. Each is prepared once, off the main thread; one that fails has no takes. */
export class PackWords {
  readonly #log: Log;
  readonly #disk: WordCache;
  readonly #worker = new SpeechWorker();
  readonly #preparing = new Map<string, Promise<Takes>>();
  readonly #ready = new LRUCache<string, Takes>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: (takes): number => takes.flat().reduce((bytes, packet) => bytes + packet.length, 1024),
  });

  constructor({ cacheDir, log }: { cacheDir: string; log: Log }) {
    this.#log = log;
    this.#disk = new WordCache(cacheDir, DISK_WORDS);
  }

  synthesised(word: string): Takes | Promise<Takes> {
    if (!canSpeak(word)) return [];
    const text = spokenForm(word);
    return this.#once(`word ${text}`, async () => {
      const cached = await this.#disk.read(text);
      if (cached) return cached;
      const takes = await this.#worker.run({ kind: 'synthesise', text });
      await this.#disk.write(text, takes).catch((err) => this.#warn({ err }, 'Could not cache a whisper'));
      return takes;
    });
  }

  recorded(paths: readonly string[]): Takes | Promise<Takes> {
    const convert = (path: string): Promise<Takes> =>
      this.#worker.run({ kind: 'convert', path }).catch((err) => {
        this.#warn({ err, path }, "Could not play a pack's recording");
        return [];
      });
    return this.#once(`files ${paths.map(version).join('\n')}`, async () =>
      (await Promise.all(paths.map(convert))).flat(),
    );
  }

  warmUp(): void {
    if (!this.#worker.idle) return;
    this.#worker
      .run({ kind: 'synthesise', text: 'hush' })
      .catch((err) => this.#warn({ err }, 'Could not start the synthesiser'));
  }

  async close(): Promise<void> {
    await this.#worker.close();
    await Promise.all(this.#preparing.values());
  }

  /** Jobs that are aborted by closing are not worth a warning. */
  #warn(details: object, message: string): void {
    if (!this.#worker.closed) this.#log.warn(details, message);
  }

  #once(key: string, prepare: () => Promise<Takes>): Takes | Promise<Takes> {
    const known = this.#ready.get(key) ?? this.#preparing.get(key);
    if (known) return known;
    const preparing = prepare()
      .catch((err): Takes => {
        this.#warn({ err, key }, 'Could not prepare a whisper');
        return [];
      })
      .then((takes) => {
        this.#ready.set(key, takes, takes.length === 0 ? { ttl: RETRY_MS } : {});
        this.#preparing.delete(key);
        return takes;
      });
    this.#preparing.set(key, preparing);
    return preparing;
  }
}
