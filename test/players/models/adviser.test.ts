import { describe, expect, it } from 'vitest';
import { type ModelReply, PROVIDERS } from '../../support/model-servers.js';
import { adviceRequest, rig } from './rig.js';

async function expectRest({ adviser, server, clock }: Awaited<ReturnType<typeof rig>>, ms: number) {
  const sent = server.requests.length;
  await clock.advance(ms - 1);
  expect(await adviser.choose(adviceRequest)).toBeUndefined();
  expect(server.requests).toHaveLength(sent);
  await clock.advance(1);
  expect(await adviser.choose(adviceRequest)).toEqual({ option: 0 });
}

describe.each(PROVIDERS)('an adviser on %s', (provider) => {
  it('gives the option and one clean line', async () => {
    const { adviser, server } = await rig(provider);
    server.advise(({ options }) => ({ option: options.indexOf('Keep still'), say: 'Not\u0007 a\nsound.' }));
    expect(await adviser.choose(adviceRequest)).toStrictEqual({ option: 2, say: 'Not a sound.' });
  });

  it.each([3, -1, 0.5, 1e21])('treats option %d as illegal, and drops what was said with it', async (option) => {
    const { adviser, server, logged } = await rig(provider);
    server.queue({ option, say: 'Follow me.' });
    expect(await adviser.choose(adviceRequest)).toBeUndefined();
    expect(logged()).toContain('illegal');
  });

  it.each<[string, ModelReply, string]>([
    ['prose', { text: 'I would hide.' }, 'malformed'],
    ['JSON cut short', { text: '{"option":1,"say":"Ru' }, 'malformed'],
    ['a word for the option', { text: '{"option":"length","say":""}' }, 'malformed'],
    ['no output', { text: '' }, 'malformed'],
    ['an empty envelope', { status: 200, body: '{}' }, 'malformed'],
    ['a web page', { status: 200, body: '<html>' }, 'malformed'],
    ['an overload', { status: 503 }, 'unavailable'],
    ['a dropped connection', 'drop', 'unavailable'],
  ])('gives nothing for %s, without retrying, and carries on', async (_, reply, kind) => {
    const { adviser, server, logged } = await rig(provider);
    server.queue(reply);
    expect(await adviser.choose(adviceRequest)).toBeUndefined();
    expect(server.requests).toHaveLength(1);
    expect(logged()).toContain(kind);
    expect(await adviser.choose(adviceRequest)).toEqual({ option: 0 });
  });

  it('hangs up at the time-out, and no sooner', async () => {
    const { adviser, server, clock } = await rig(provider, { MODEL_TIMEOUT_MS: '800' });
    server.queue('hang');
    const advice = adviser.choose(adviceRequest);
    await expect.poll(() => server.requests).toHaveLength(1);
    await clock.advance(799);
    expect(await Promise.race([advice, new Promise((resolve) => setImmediate(resolve, 'waiting'))])).toBe('waiting');
    await clock.advance(1);
    expect(await advice).toBeUndefined();
    await expect.poll(() => server.requests[0]?.abandoned).toBe(true);
  });

  it('backs off for as long as a 429 asks, at no cost to the cap', async () => {
    const parts = await rig(provider, { MODEL_CALLS_PER_HUNT: '2' });
    parts.server.queue({ rateLimitSeconds: 17 });
    expect(await parts.adviser.choose(adviceRequest)).toBeUndefined();
    await expectRest(parts, 17_000);
  });

  it('caps each hunt apart, even when its calls come at once, until it is released', async () => {
    const { adviser, server, lines } = await rig(provider, { MODEL_CALLS_PER_HUNT: '3' });
    const advice = await Promise.all(Array.from({ length: 6 }, () => adviser.choose(adviceRequest)));
    expect(advice.filter(Boolean)).toHaveLength(3);
    expect(server.requests).toHaveLength(3);
    expect(lines.filter((line) => line.includes('MODEL_CALLS_PER_HUNT'))).toHaveLength(1);
    expect(await adviser.choose({ ...adviceRequest, huntId: 'another' })).toEqual({ option: 0 });
    adviser.release(adviceRequest.huntId);
    expect(await adviser.choose(adviceRequest)).toEqual({ option: 0 });
  });

  it('names the setting when its key is refused, and backs off for a minute', async () => {
    const parts = await rig(provider);
    parts.server.queue({ status: 401 });
    await parts.adviser.choose(adviceRequest);
    expect(parts.logged()).toContain(`Check ${provider.toUpperCase()}_API_KEY`);
    await expectRest(parts, 60_000);
  });

  it('logs no key, even one that the provider quotes', async () => {
    const { adviser, server, clock, lines, logged } = await rig(provider);
    const replies = [400, 401, 429, 500].map((status) => ({ status }));
    for (const reply of [...replies, { text: server.key }, { status: 200, body: server.key }]) {
      const before = lines.length;
      server.queue(reply);
      await adviser.choose(adviceRequest);
      expect(lines).toHaveLength(before + 1);
      await clock.advance(60_000);
    }
    expect(logged()).not.toContain(server.key);
  });

  it('does not carry the key through a redirect', async () => {
    const { adviser, server } = await rig(provider);
    server.queue({ status: 307, headers: { location: '/elsewhere' } });
    expect(await adviser.choose(adviceRequest)).toBeUndefined();
    expect(server.requests).toHaveLength(1);
  });
});

describe('any adviser', () => {
  it.each<[Record<string, string>, number]>([
    [{}, 30_000],
    [{ 'retry-after': 'soon' }, 30_000],
    [{ 'retry-after': '0' }, 1000],
    [{ 'retry-after': '3', 'retry-after-ms': '2500' }, 2500],
    [{ 'retry-after': 'Sat, 31 Oct 2026 20:02:00 GMT' }, 120_000],
    [{ 'retry-after': '99999999' }, 86_400_000],
  ])('after a 429 with %j backs off for %i ms', async (headers, ms) => {
    const parts = await rig('openai');
    parts.server.queue({ status: 429, headers });
    await parts.adviser.choose(adviceRequest);
    await expectRest(parts, ms);
  });

  it('keeps the longer back-off when two 429s cross', async () => {
    const parts = await rig('openai');
    parts.server.queue({ rateLimitSeconds: 40 }, { rateLimitSeconds: 2 });
    await Promise.all([parts.adviser.choose(adviceRequest), parts.adviser.choose(adviceRequest)]);
    await expectRest(parts, 40_000);
  });

  it('backs off after three failures, but only in a row', async () => {
    const parts = await rig('gemini');
    const failure = { status: 500 };
    parts.server.queue(failure, failure, { option: 1 }, failure, failure, failure);
    for (let call = 0; call < 6; call++) await parts.adviser.choose(adviceRequest);
    expect(parts.server.requests).toHaveLength(6);
    await expectRest(parts, 30_000);
  });

  it('gives nothing when nobody is listening', async () => {
    const { adviser, server, logged } = await rig('openai');
    await server.close();
    expect(await adviser.choose(adviceRequest)).toBeUndefined();
    expect(logged()).toContain('unavailable');
  });

  it('asks nothing when there are no options', async () => {
    const { adviser, server } = await rig('openai');
    expect(await adviser.choose({ ...adviceRequest, options: [] })).toBeUndefined();
    expect(server.requests).toEqual([]);
  });

  it('hangs up when closed, and calls no more', async () => {
    const { adviser, server } = await rig('openai');
    server.queue('hang');
    const advice = adviser.choose(adviceRequest);
    await expect.poll(() => server.requests).toHaveLength(1);
    await adviser.close();
    const outcomes = await Promise.all([advice, adviser.choose(adviceRequest), adviser.embed('h', ['a'])]);
    expect(outcomes).toEqual([undefined, undefined, undefined]);
    await expect.poll(() => server.requests).toMatchObject([{ abandoned: true }]);
  });
});
