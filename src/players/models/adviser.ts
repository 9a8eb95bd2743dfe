import { resolve } from 'node:path';
import { embedMany, generateText, Output } from 'ai';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import { type Advice, type AdviceRequest, type Adviser, parseVectors } from './contract.js';
import { Endpoint } from './endpoint.js';
import { LocalEmbedder } from './local-embedder.js';
import type { ChosenProvider, Connection } from './providers.js';
import type { ModelSettings } from './settings.js';
import { LONGEST_LINE, spokenLine } from './spoken-line.js';

/** Far more than a reply needs, because a model's thinking counts against it too. */
const MAX_OUTPUT_TOKENS = 1024;
/** A bound on memory, should hunts end without being released. */
const HUNTS_COUNTED = 50_000;

// No ranges and no optional fields: the providers' strict modes do not all accept them.
const reply = z.object({
  option: z.number().describe('The number of the option that you take'),
  say: z.string().describe('What you say aloud, or an empty string'),
});

const INSTRUCTIONS = [
  'You are one of the crew in a ghost investigation game. Take exactly one of the numbered options.',
  `You may say one line to the crew, in character, in plain text of at most ${LONGEST_LINE} characters.`,
  'Claim nothing that your briefing does not tell you. Keep to dread: no gore, and no insults.',
].join(' ');

interface AdviserOptions {
  settings: ModelSettings;
  provider: ChosenProvider;
  connection: Connection;
  log: Log;
  clock: Clock;
}

export class ModelAdviser implements Adviser {
  readonly embeddingModel: string;
  readonly #connection: Connection;
  readonly #log: Log;
  readonly #cap: number;
  readonly #callsByHunt = new LRUCache<string, number>({ max: HUNTS_COUNTED });
  readonly #chat: Endpoint;
  readonly #embeddings: Endpoint;
  readonly #local: LocalEmbedder | undefined;

  constructor({ settings, provider, connection, log, clock }: AdviserOptions) {
    // The SDK would print its warnings among the JSON on standard output.
    globalThis.AI_SDK_LOG_WARNINGS = false;
    this.embeddingModel = provider.embeddingModel;
    this.#connection = connection;
    this.#log = log;
    this.#cap = settings.MODEL_CALLS_PER_HUNT;

    const timeoutMs = settings.MODEL_TIMEOUT_MS;
    const endpoint = (model: string, setting: string): Endpoint =>
      new Endpoint({
        log: log.child({ provider: provider.name, model }),
        clock,
        timeoutMs,
        remedy: `Check ${provider.prefix}_API_KEY, ${provider.prefix}_BASE_URL and ${setting}.`,
        onRateLimit: (backoffMs) => {
          this.#chat.backOff(backoffMs);
          this.#embeddings.backOff(backoffMs);
        },
      });
    this.#chat = endpoint(provider.chatModel, 'CHAT_MODEL');
    this.#embeddings = endpoint(provider.embeddingModel, 'EMBEDDING_MODEL');
    if (!connection.embedding) {
      const folder = resolve(settings.DATA_DIR, 'models');
      this.#local = new LocalEmbedder({ model: provider.embeddingModel, folder, timeoutMs, log, clock });
    }
  }

  async choose({ huntId, persona, briefing, options }: AdviceRequest): Promise<Advice | undefined> {
    if (options.length === 0 || this.#chat.backingOff || !this.#spendCall(huntId)) return undefined;
    const answer = await this.#chat.call(async (abortSignal) => {
      const { output } = await generateText({
        model: this.#connection.chat,
        providerOptions: this.#connection.chatOptions,
        system: `${INSTRUCTIONS}\n\n${persona}`,
        prompt: [briefing, '', 'Options:', ...options.map((option, index) => `${index}. ${option}`)].join('\n'),
        output: Output.object({ name: 'advice', schema: reply }),
        maxOutputTokens: MAX_OUTPUT_TOKENS,
        maxRetries: 0,
        abortSignal,
      });
      return output;
    });
    if (!answer) return undefined;
    const { option } = answer;
    if (options[option] === undefined) {
      this.#log.warn({ huntId, option }, 'The model chose an illegal action, so a companion fell back on the rules');
      return undefined;
    }
    const say = spokenLine(answer.say);
    return say ? { option, say } : { option };
  }

  async embed(huntId: string, texts: string[]): Promise<number[][] | undefined> {
    if (texts.length === 0) return [];
    const model = this.#connection.embedding;
    if (!model) return this.#local?.embed(texts);
    if (this.#embeddings.backingOff || !this.#spendCall(huntId)) return undefined;
    return this.#embeddings.call(async (abortSignal) => {
      const { embeddings } = await embedMany({ model, values: texts, maxParallelCalls: 1, maxRetries: 0, abortSignal });
      return parseVectors(embeddings, texts.length);
    });
  }

  release(huntId: string): void {
    this.#callsByHunt.delete(huntId);
  }

  async close(): Promise<void> {
    this.#chat.close();
    this.#embeddings.close();
    await this.#local?.close();
  }

  #spendCall(huntId: string): boolean {
    const calls = (this.#callsByHunt.get(huntId) ?? 0) + 1;
    this.#callsByHunt.set(huntId, calls);
    if (calls === this.#cap + 1) {
      this.#log.info({ huntId }, 'A hunt has used up MODEL_CALLS_PER_HUNT, so its companions play on by the rules');
    }
    return calls <= this.#cap;
  }
}
