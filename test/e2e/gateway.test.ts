import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startBot } from '../../src/cli/bot.js';
import { doctor } from '../../src/cli/doctor.js';
import { loadSettings } from '../../src/cli/settings.js';
import { ManualClock } from '../../src/system/clock.js';
import { createLog } from '../../src/system/log.js';
import { beginCrew, goInside, provoke } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { scratchDataDir } from '../support/stores.js';
import { setTable, startWire } from '../support/wire.js';

const HOUR = 3_600_000;

describe('a gateway that goes silent without closing', () => {
  it('gets nobody taken or timed out, is reported, and goes on when it speaks again', async () => {
    const wire = await startWire();
    const [lure, victim] = await beginCrew(wire, [wire.admin, wire.ash], { ghost: 'onyx' });
    await goInside(victim);
    await provoke(wire, lure);
    await shown(wire.kit.run(wire.other, '/hunt start'));
    const speak = wire.standIn.gateway.goSilent();
    await wire.pass(2 * 60_000);
    await wire.pass(HOUR, 60_000);
    const ended = () => wire.services.hunts.onServer(wire.guild.id).map((hunt) => hunt.ended);
    expect(ended()).toEqual([false, false]);
    expect(victim.snapshot.board.crew.map(({ taken }) => taken)).toEqual([false, false]);
    expect(await wire.health()).toMatchObject({ status: 'down', gateway: false });

    speak();
    await expect.poll(wire.health).toMatchObject({ status: 'ok' });
    await wire.pass(12 * 60_000, 60_000);
    expect(ended()).toEqual([true, true]);
  });

  it('is dropped for a new connection, which resumes the session', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const wire = await startWire();
    wire.standIn.gateway.goSilent();
    const answer = wire.ash.run(wire.channel, '/guide');
    await vi.advanceTimersByTimeAsync(18_000);
    expect((await answer).status).toBe('replied');
    expect(wire.standIn.gateway.counts).toMatchObject({ identifies: 1, resumes: 1 });
  });
});

it('comes back less and less often to a gateway that answers 520, and says what it got', async () => {
  const wire = await startWire();
  const { gateway } = wire.standIn;
  const downAt = performance.now();
  const comeBack = gateway.goDown(520);
  await expect.poll(() => gateway.counts.attempts).toBeGreaterThanOrEqual(3);
  expect(wire.logged.join()).toContain('Unexpected server response: 520');
  comeBack();
  await expect.poll(() => gateway.counts.resumes).toBe(1);
  // The library alone would have made these three tries in 1.5 s.
  expect(performance.now() - downAt).toBeGreaterThan(3400);
  expect(gateway.counts.identifies).toBe(1);
});

describe('a login that is answered with 429 and 11 hours to wait', () => {
  const SAYS = /for 11 hours.*too many requests.*shared host/;
  const blocks = {
    Discord: (faults, match) => faults.fail(match, 429, { retryAfterMs: 11 * HOUR }),
    Cloudflare: (faults, match) =>
      faults.proxy(match, { status: 429, body: '<title>Access denied</title>', headers: { 'Retry-After': '39600' } }),
  };

  it.each(Object.keys(blocks))('by %s is explained by doctor and by start, which waits', async (name) => {
    const clock = new ManualClock();
    const { standIn, env } = await setTable({}, clock);
    const reading = loadSettings({ ...env, DATA_DIR: scratchDataDir() }, '');
    const lines: string[] = [];
    blocks[name](standIn.faults, 'getApplication');
    expect(await doctor(reading, {}, (line) => lines.push(line))).toBe(1);
    expect(lines.find((line) => line.startsWith('FAIL'))).toMatch(SAYS);

    const logged: string[] = [];
    blocks[name](standIn.faults, 'getGateway');
    const starting = startBot(reading.settings, createLog('warn', { write: (line) => void logged.push(line) }), clock);
    await expect.poll(() => logged.join()).toMatch(SAYS);
    expect(standIn.gateway.counts.attempts).toBe(0);
    await clock.advance(11 * HOUR + 1000);
    onTestFinished((await starting).stop);
    expect(standIn.gateway.online).toBe(true);
  });
});
