import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openAdviser } from '../../../src/players/models/open.js';
import { ManualClock } from '../../../src/system/clock.js';
import { silentLog } from '../../../src/system/log.js';
import { OperatorError } from '../../../src/system/operator-error.js';
import { startModelServer } from '../../support/model-servers.js';
import { adviceRequest, rig, settingsOf } from './rig.js';

const surroundings = { log: silentLog, clock: new ManualClock() };

describe('opening an adviser', () => {
  it('names all three keys when none is set', async () => {
    const opening = openAdviser(settingsOf({ COMPANIONS: 'model', OPENAI_API_KEY: '  ' }), surroundings);
    await expect(opening).rejects.toThrow(OperatorError);
    await expect(opening).rejects.toThrow('GEMINI_API_KEY, OPENAI_API_KEY or ANTHROPIC_API_KEY');
  });

  it.each([
    ['gemini', { OPENAI_API_KEY: 'unused', ANTHROPIC_API_KEY: 'unused' }],
    ['openai', { ANTHROPIC_API_KEY: 'unused' }],
  ] as const)('prefers %s to the keys after it', async (provider, others) => {
    const { adviser, server } = await rig(provider, others);
    expect(await adviser.choose(adviceRequest)).toEqual({ option: 0 });
    expect(JSON.stringify(server.requests)).not.toContain('unused');
  });

  it.each([
    ['COMPANIONS', 'clever', 'must be rules or model'],
    ['OPENAI_API_KEY', 'two\nlines', 'has a space or an odd character'],
    ['GEMINI_BASE_URL', 'localhost:8080', 'must look like https://'],
    ['MODEL_TIMEOUT_MS', '5s', 'must be a whole number from 100 to 60000'],
    ['MODEL_CALLS_PER_HUNT', '-4', 'must be a whole number from 1 to 10000'],
    ['MODEL_CALLS_PER_HUNT', '2.5', 'must be a whole number from 1 to 10000'],
  ])('refuses %s=%j without repeating it', async (name, value, remedy) => {
    const error = await (async () => settingsOf({ [name]: value }))().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(OperatorError);
    expect(error.message).toContain(`${name} ${remedy}`);
    expect(error.message).not.toContain(value);
  });

  it('reads its settings in any letter case, with defaults', () => {
    const settings = settingsOf({ COMPANIONS: 'Model', MODEL_TIMEOUT_MS: '900' });
    expect(settings).toMatchObject({ COMPANIONS: 'model', MODEL_TIMEOUT_MS: 900, MODEL_CALLS_PER_HUNT: 120 });
  });

  it.each(['rules', ''])('gives nothing and sends nothing with COMPANIONS=%j, key or no key', async (COMPANIONS) => {
    const { adviser, server } = await rig('openai', { COMPANIONS });
    expect([await adviser.choose(adviceRequest), await adviser.embed('h', ['a'])]).toEqual([undefined, undefined]);
    expect(server.requests).toEqual([]);
  });

  it.each([
    ['rules', 'gemini', []],
    ['model', 'gemini', ['@ai-sdk/google', 'ai']],
    ['model', 'openai', ['@ai-sdk/openai', 'ai']],
    ['model', 'anthropic', ['@ai-sdk/anthropic', 'ai']],
  ] as const)('with COMPANIONS=%s and a key for %s loads only %j', async (COMPANIONS, provider, expected) => {
    const server = await startModelServer(provider);
    onTestFinished(() => server.close());
    const loaded: string[] = [];
    vi.resetModules();
    for (const name of ['ai', '@ai-sdk/google', '@ai-sdk/openai', '@ai-sdk/anthropic']) {
      vi.doMock(name, (original) => {
        loaded.push(name);
        return original();
      });
      onTestFinished(() => vi.doUnmock(name));
    }
    const fresh = await import('../../../src/players/models/open.js');
    await (await fresh.openAdviser(settingsOf({ ...server.environment, COMPANIONS }), surroundings)).close();
    expect(loaded.sort()).toEqual(expected);
  });
});
