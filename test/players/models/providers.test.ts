import { describe, expect, it } from 'vitest';
import { PROVIDERS, wordVector } from '../../support/model-servers.js';
import { adviceRequest, rig } from './rig.js';

const schema = { type: 'object', properties: { option: { type: 'number' }, say: { type: 'string' } } };

describe('what each provider receives', () => {
  it('Gemini: generateContent, with the key in a header and a response schema', async () => {
    const { adviser, server } = await rig('gemini');
    await adviser.choose(adviceRequest);
    expect(server.requests).toMatchObject([
      {
        path: '/v1beta/models/gemini-3.5-flash-lite:generateContent',
        headers: { 'x-goog-api-key': server.key },
        body: {
          generationConfig: { responseMimeType: 'application/json', responseSchema: schema, maxOutputTokens: 1024 },
        },
      },
    ]);
  });

  it('OpenAI: an unstored response, with a bearer key and a strict schema', async () => {
    const { adviser, server } = await rig('openai');
    await adviser.choose(adviceRequest);
    expect(server.requests).toMatchObject([
      {
        path: '/v1/responses',
        headers: { authorization: `Bearer ${server.key}` },
        body: {
          model: 'gpt-6-luna',
          store: false,
          reasoning: { effort: 'none' },
          max_output_tokens: 1024,
          text: { format: { type: 'json_schema', strict: true, schema } },
        },
      },
    ]);
  });

  it('Anthropic: a message, with the key in a header and an output format', async () => {
    const { adviser, server } = await rig('anthropic');
    await adviser.choose(adviceRequest);
    expect(server.requests).toMatchObject([
      {
        path: '/v1/messages',
        headers: { 'x-api-key': server.key, 'anthropic-version': '2023-06-01' },
        body: {
          model: 'claude-haiku-5-5',
          max_tokens: 1024,
          thinking: { type: 'disabled' },
          output_config: { format: { type: 'json_schema', schema } },
        },
      },
    ]);
  });

  it.each([
    ['gemini', 'gemini-3.8-flash'],
    ['openai', 'gpt-6-astra'],
    ['anthropic', 'claude-sonnet-5-5'],
  ] as const)('%s: CHAT_MODEL, with its thinking left alone', async (provider, model) => {
    const { adviser, server } = await rig(provider, { CHAT_MODEL: model });
    expect(await adviser.choose(adviceRequest)).toEqual({ option: 0 });
    const [request] = server.requests;
    expect(`${request?.path} ${request?.raw}`).toContain(model);
    expect(request?.raw).not.toMatch(/thinking|effort/);
  });

  it.each(PROVIDERS)('%s: the persona, the briefing and the options, but not the hunt id', async (provider) => {
    const { adviser, server } = await rig(provider);
    await adviser.choose(adviceRequest);
    expect(server.requests).toMatchObject([
      {
        system: expect.stringContaining(adviceRequest.persona),
        prompt: expect.stringContaining(adviceRequest.briefing),
        options: adviceRequest.options,
      },
    ]);
    expect(JSON.stringify(server.requests)).not.toContain(adviceRequest.huntId);
  });
});

describe.each([
  ['gemini', 'gemini-embedding-001', '/v1beta/models/gemini-embedding-001:batchEmbedContents'],
  ['openai', 'text-embedding-3-small', '/v1/embeddings'],
] as const)('embeddings from %s', (provider, model, path) => {
  const texts = ['The larder failed twice', 'Running worked'];

  it(`come from ${model}`, async () => {
    const { adviser, server } = await rig(provider);
    expect(await adviser.embed('h', texts)).toEqual(texts.map(wordVector));
    expect(adviser.embeddingModel).toBe(model);
    expect(server.requests).toMatchObject([{ path, texts, raw: expect.stringContaining(model) }]);
  });

  it('come from EMBEDDING_MODEL if it is set', async () => {
    const { adviser, server } = await rig(provider, { EMBEDDING_MODEL: 'another-model' });
    await adviser.embed('h', texts);
    expect(adviser.embeddingModel).toBe('another-model');
    expect(server.requests[0]?.raw).toContain('another-model');
  });

  it.each([0, 1, 201])('keep the order of %i texts', async (length) => {
    const { adviser } = await rig(provider);
    const many = Array.from({ length }, (_, index) => `memory ${index}`);
    expect(await adviser.embed('h', many)).toEqual(many.map(wordVector));
  });

  it.each([
    ['too few', { vectors: [[1, 0]] }],
    ['of different lengths', { vectors: [[1, 0], [1]] }],
    ['empty', { vectors: [[], []] }],
    ['not numbers', { vectors: [[Number.NaN], [1]] }],
    ['not JSON', { status: 200, body: '<html>' }],
  ])('are dropped when %s', async (_, reply) => {
    const { adviser, server, logged } = await rig(provider);
    server.queue(reply);
    expect(await adviser.embed('h', texts)).toBeUndefined();
    expect(logged()).toContain('malformed');
  });

  it('are given up at the time-out', async () => {
    const { adviser, server, clock } = await rig(provider);
    server.queue('hang');
    const vectors = adviser.embed('h', texts);
    await expect.poll(() => server.requests).toHaveLength(1);
    await clock.advance(5000);
    expect(await vectors).toBeUndefined();
  });

  it('share the cap with choices', async () => {
    const { adviser, server } = await rig(provider, { MODEL_CALLS_PER_HUNT: '2' });
    await adviser.choose(adviceRequest);
    expect(await adviser.embed(adviceRequest.huntId, texts)).toHaveLength(2);
    expect(await adviser.embed(adviceRequest.huntId, texts)).toBeUndefined();
    expect(server.requests).toHaveLength(2);
  });

  it('share the back-off after a 429 with choices', async () => {
    const { adviser, server, clock } = await rig(provider);
    server.queue({ rateLimitSeconds: 7 });
    await adviser.embed('h', texts);
    await Promise.all([adviser.embed('h', texts), adviser.choose(adviceRequest)]);
    expect(server.requests).toHaveLength(1);
    await clock.advance(7000);
    expect(await adviser.embed('h', texts)).toHaveLength(2);
  });

  it('do not stop choices when their model is refused', async () => {
    const { adviser, server, logged } = await rig(provider);
    server.queue({ status: 404 });
    expect(await adviser.embed('h', texts)).toBeUndefined();
    expect(logged()).toContain('EMBEDDING_MODEL');
    expect(await adviser.choose(adviceRequest)).toEqual({ option: 0 });
  });
});
