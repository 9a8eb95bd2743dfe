import { LRUCache } from 'lru-cache';
import type { Memories, StoredMemory } from '../../archive/memories.js';
import type { SurvivalMemory } from '../../archive/records.js';
import type { HuntKey } from '../../hunts/snapshot.js';
import type { Log } from '../../system/log.js';
import type { Text } from '../../text/messages.js';
import type { Adviser } from '../models/contract.js';
import { type Episode, episodeIn, memoryOf, principles } from './episodes.js';
import { survivalOdds } from './threat.js';

export const RECALLED = 5;
const VECTORS_KEPT = 500;

export type MemorySource = Pick<Memories, 'list' | 'embed'>;

/** By text, for the principles and situations that every server shares. */
export type VectorCache = LRUCache<string, number[]>;
export const newVectorCache = (): VectorCache => new LRUCache({ max: VECTORS_KEPT });

interface Sources {
  memories: MemorySource;
  adviser: Adviser;
  log: Log;
  t: Text;
}

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/\p{L}{4,}/gu));

function wordsInCommon(one: string, other: string): number {
  const [ones, others] = [wordsOf(one), wordsOf(other)];
  return [...ones].filter((word) => others.has(word)).length / Math.sqrt(Math.max(1, ones.size * others.size));
}

function cosine(one: number[], other: number[]): number {
  const dot = (left: number[], right: number[]): number =>
    left.reduce((sum, value, index) => sum + value * (right[index] ?? 0), 0);
  return dot(one, other) / (Math.sqrt(dot(one, one) * dot(other, other)) || 1);
}

/** What a server's Survivor remembers during one hunt. Nothing waits for the archive: until it answers, principles serve. */
export class SurvivorMemory {
  /** Those of this hunt included. */
  readonly episodes: Episode[] = [];
  readonly #sources: Sources;
  readonly #key: HuntKey;
  readonly #shared: VectorCache;
  readonly #vectors = new Map<string, number[]>();
  readonly #all: SurvivalMemory[];
  #stored: StoredMemory[] = [];

  constructor(sources: Sources, key: HuntKey, shared: VectorCache) {
    this.#sources = sources;
    this.#all = principles(sources.t);
    this.#key = key;
    this.#shared = shared;
    this.#load().catch((error: unknown) =>
      sources.log.warn({ err: error, hunt: key.huntId }, 'The Survivor plays without its memories'),
    );
  }

  get odds(): number {
    const past = this.#stored.filter(({ huntId }) => huntId !== this.#key.huntId);
    const fatal = new Set(past.filter((memory) => episodeIn(memory)?.fate === 'taken').map(({ huntId }) => huntId));
    return survivalOdds([...new Set(past.map(({ huntId }) => huntId))].map((huntId) => !fatal.has(huntId)));
  }

  /** Gives the memory, for the archive. */
  add(episode: Episode): SurvivalMemory {
    const memory = memoryOf(this.#sources.t, episode);
    this.episodes.push(episode);
    this.#all.push(memory);
    return memory;
  }

  /** The most relevant first, weighed by importance: by meaning if every vector is to hand, and otherwise by words. */
  recall(situation: string): SurvivalMemory[] {
    const distinct = [...new Map(this.#all.map((memory) => [memory.text, memory])).values()];
    const sought = distinct.every(({ text }) => this.#vectors.has(text)) && this.#vectors.get(situation);
    const relevance = (text: string): number =>
      sought ? cosine(sought, this.#vectors.get(text) ?? []) : wordsInCommon(situation, text);
    return distinct
      .map((memory) => ({ memory, score: relevance(memory.text) * memory.importance }))
      .sort((one, other) => other.score - one.score)
      .slice(0, RECALLED)
      .map(({ memory }) => memory);
  }

  /** Fetches the vectors that recall lacks, in one call. It says whether recall can now go by meaning. */
  async fetchVectors(situation: string): Promise<boolean> {
    const texts = [...new Set([situation, ...this.#all.map(({ text }) => text)])];
    for (const text of texts) {
      const known = this.#shared.get(text);
      if (known) this.#vectors.set(text, known);
    }
    const missing = texts.filter((text) => !this.#vectors.has(text));
    const fetched = missing.length > 0 ? await this.#sources.adviser.embed(this.#key.huntId, missing) : [];
    if (!fetched) return false;
    for (const [index, text] of missing.entries()) {
      this.#vectors.set(text, fetched[index] ?? []);
      this.#shared.set(text, fetched[index]);
    }
    this.#keepVectors().catch((error: unknown) =>
      this.#sources.log.warn({ err: error, hunt: this.#key.huntId }, "A memory's embedding could not be saved"),
    );
    return true;
  }

  async #load(): Promise<void> {
    const { memories, adviser } = this.#sources;
    this.#stored = await memories.list(this.#key.guildId);
    this.#all.push(...this.#stored);
    this.episodes.push(...this.#stored.flatMap((memory) => episodeIn(memory) ?? []));
    for (const { text, embedding } of this.#stored)
      if (embedding?.model === adviser.embeddingModel) this.#vectors.set(text, embedding.vector);
  }

  async #keepVectors(): Promise<void> {
    const { memories, adviser } = this.#sources;
    const model = adviser.embeddingModel;
    for (const memory of this.#stored) {
      const vector = this.#vectors.get(memory.text);
      if (!vector || memory.embedding?.model === model) continue;
      memory.embedding = { model, vector };
      await memories.embed(this.#key.guildId, memory, memory.embedding);
    }
  }
}
