import type { EmbeddingModel, JSONValue, LanguageModel } from 'ai';
import { OperatorError } from '../../system/operator-error.js';
import type { ModelSettings } from './settings.js';

type ProviderOptions = Record<string, Record<string, JSONValue>>;

export interface Connection {
  chat: LanguageModel;
  chatOptions?: ProviderOptions;
  /** Absent if the provider has no embeddings of its own. */
  embedding?: EmbeddingModel;
}

interface Access {
  apiKey: string;
  baseURL: string;
  fetch: typeof fetch;
}

interface Provider {
  name: string;
  prefix: 'GEMINI' | 'OPENAI' | 'ANTHROPIC';
  chatModel: string;
  embeddingModel: string;
  connect(access: Access, chatModel: string, embeddingModel: string): Promise<Connection>;
}

/** In order of preference. Thinking is switched off for the default models alone, since others may refuse that. */
const PROVIDERS: readonly Provider[] = [
  {
    name: 'Gemini',
    prefix: 'GEMINI',
    chatModel: 'gemini-3.5-flash-lite',
    embeddingModel: 'gemini-embedding-001',
    async connect(access, chatModel, embeddingModel): Promise<Connection> {
      const google = (await import('@ai-sdk/google')).createGoogleGenerativeAI(access);
      return { chat: google(chatModel), embedding: google.embedding(embeddingModel) };
    },
  },
  {
    name: 'OpenAI',
    prefix: 'OPENAI',
    chatModel: 'gpt-6-luna',
    embeddingModel: 'text-embedding-3-small',
    async connect(access, chatModel, embeddingModel): Promise<Connection> {
      const openai = (await import('@ai-sdk/openai')).createOpenAI(access);
      return {
        chat: openai.responses(chatModel),
        chatOptions: { openai: { store: false, ...(chatModel === this.chatModel && { reasoningEffort: 'none' }) } },
        embedding: openai.embedding(embeddingModel),
      };
    },
  },
  {
    name: 'Anthropic',
    prefix: 'ANTHROPIC',
    chatModel: 'claude-haiku-5-5',
    embeddingModel: 'Xenova/all-MiniLM-L6-v2',
    async connect(access, chatModel): Promise<Connection> {
      const anthropic = (await import('@ai-sdk/anthropic')).createAnthropic(access);
      return {
        chat: anthropic(chatModel),
        chatOptions: chatModel === this.chatModel ? { anthropic: { thinking: { type: 'disabled' } } } : undefined,
      };
    },
  },
];

export interface ChosenProvider extends Omit<Provider, 'connect'> {
  /** Loads this provider's package, and no other's. It sends nothing. */
  connect(): Promise<Connection>;
}

/** A redirect would carry the key's header to wherever it points. */
const fetchWithoutRedirects: typeof fetch = (url, request) => fetch(url, { ...request, redirect: 'manual' });

export function chooseProvider(settings: ModelSettings): ChosenProvider {
  for (const provider of PROVIDERS) {
    const { prefix } = provider;
    const apiKey = settings[`${prefix}_API_KEY`];
    if (!apiKey) continue;
    const access = { apiKey, baseURL: settings[`${prefix}_BASE_URL`], fetch: fetchWithoutRedirects };
    const chatModel = settings.CHAT_MODEL ?? provider.chatModel;
    const embeddingModel = settings.EMBEDDING_MODEL ?? provider.embeddingModel;
    const connect = (): Promise<Connection> => provider.connect(access, chatModel, embeddingModel);
    return { ...provider, chatModel, embeddingModel, connect };
  }
  throw new OperatorError(
    'COMPANIONS=model needs GEMINI_API_KEY, OPENAI_API_KEY or ANTHROPIC_API_KEY. Set one, or set COMPANIONS=rules.',
  );
}
