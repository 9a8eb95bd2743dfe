import { describe, expect, it, vi } from 'vitest';
import { textFor } from '../../src/text/messages.js';
import { relayTo } from '../hunts/stores/relay.js';
import { set } from '../servers/office.js';
import { beginCrew, forceLock, goInside, type Hand, provoke, wordOn } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { storePairs } from '../support/stores.js';
import { startWire, type Wire } from '../support/wire.js';

const t = textFor();

const [, servers] = storePairs;
const HOUR = 3_600_000;

/** One player stands inside with the warning about to run out. The other is safe in the van. */
async function onTheBrink(wire: Wire) {
  const [lure, victim] = await beginCrew(wire, [wire.admin, wire.ash], { ghost: 'onyx' });
  await goInside(victim);
  await provoke(wire, lure);
  await wire.pass(victim.view.peril.stalkAt - victim.view.board.now - 2000);
  await victim.press('Keep still');
  return { victim, stoppedAt: victim.view.board.now };
}

async function expectFreshWarning(wire: Wire, { victim, stoppedAt }: { victim: Hand; stoppedAt: number }) {
  const warningMs = victim.snapshot.board.settings.warningSeconds * 1000;
  await expect.poll(() => victim.view.peril?.stalkAt).toBe(stoppedAt + warningMs);
  await wire.settle();
  expect(victim.view.board.now).toBe(stoppedAt);
  await wire.pass(warningMs - 1000);
  expect(victim.snapshot.board.threat).toBe('warning');
  await wire.pass(1000);
  expect(victim.snapshot.board.threat).toBe('stalk');
}

function whenGateway(wire: Wire, event: string) {
  return new Promise((resolve) => wire.services.client.once(event, resolve));
}

describe('time spent down gets nobody taken', () => {
  it('while the bot is stopped', async () => {
    const wire = await startWire();
    const brink = await onTheBrink(wire);
    await wire.restart(() => wire.clock.advance(10 * 60_000));
    const startsAt = Math.round(wire.clock.now() / 1000) + brink.victim.snapshot.board.settings.warningSeconds;
    await expect.poll(() => brink.victim.panel.text).toContain(`<t:${startsAt}:R>`);
    await expectFreshWarning(wire, brink);
    wire.expectCleanWire();
  });

  it('while the gateway is down, even if something else changes the hunt meanwhile', async () => {
    const wire = await startWire();
    const brink = await onTheBrink(wire);
    const lost = whenGateway(wire, 'shardReconnecting');
    const comeBack = wire.standIn.gateway.goDown();
    await lost;
    await wire.settle();
    await wire.services.hunts.amend(brink.victim.key, { voiceChannelId: undefined });
    await wire.pass(HOUR, 60_000);
    const resumed = whenGateway(wire, 'shardResume');
    comeBack();
    await resumed;
    await expectFreshWarning(wire, brink);
    expect(wire.standIn.gateway.counts).toMatchObject({ identifies: 1, resumes: 1 });
    wire.expectCleanWire();
  });

  it('while its server has an outage', async () => {
    const wire = await startWire();
    const brink = await onTheBrink(wire);
    const lost = whenGateway(wire, 'guildUnavailable');
    wire.guild.beginOutage();
    await lost;
    await wire.settle();
    await wire.pass(HOUR, 60_000);
    const back = whenGateway(wire, 'guildAvailable');
    wire.guild.restore();
    await back;
    await expectFreshWarning(wire, brink);
  });
});

describe('the gateway', () => {
  it('replays a press made while it was down, which counts once', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash]);
    await forceLock(wire, hand);
    await wire.pass(500);
    const comeBack = wire.standIn.gateway.goDown();
    const answer = wire.ash.tap(hand.panel, 'Force Response');
    comeBack();
    expect(wordOn(await shown(answer))).toBeDefined();
    await wire.pass(3000);
    expect(hand.panel.text).toContain('answered 1 of 1');
    expect(hand.panel.offers('Force Response')).toBe(true);
    expect(wire.standIn.gateway.counts).toMatchObject({ identifies: 1, resumes: 1 });
    wire.expectCleanWire();
  });

  it('keeps its hunts, and their timers, through a fresh identify', async () => {
    const wire = await startWire();
    const brink = await onTheBrink(wire);
    const ready = whenGateway(wire, 'shardReady');
    wire.standIn.gateway.invalidate();
    await ready;
    await expectFreshWarning(wire, brink);
    expect((await brink.victim.press('Comfort')).private).toBe(true);
    expect(wire.standIn.gateway.counts.identifies).toBe(2);
    wire.expectCleanWire();
  });
});

describe('a slow part', () => {
  function slowDown(wire: Wire, part: object, method: string) {
    const real = part[method].bind(part);
    return vi.spyOn(part, method).mockImplementationOnce(async (...given) => {
      await new Promise<void>((resolve) => wire.clock.after(4000, resolve));
      return real(...given);
    });
  }

  it('such as a store that takes 4 s gets the press deferred in time, and then answered', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash]);
    await forceLock(wire, hand);
    await wire.pass(500);
    const commit = slowDown(wire, wire.services.store, 'commit');
    const pending = wire.ash.press(hand.panel, 'Force Response');
    await expect.poll(() => commit.mock.calls.length).toBe(1);
    await wire.clock.advance(1500);
    const answer = await pending;
    expect(answer.status).toBe('deferred');
    expect(wordOn(hand.panel)).toBeUndefined();
    await wire.clock.advance(2500);
    expect(wordOn(await shown(answer))).toBeDefined();
    await wire.settle();
    expect(hand.view.board.journal.asked).toBe(1);
    wire.expectCleanWire();
  });

  it('such as a database that takes 4 s delays neither a start nor a press', async () => {
    const wire = await startWire();
    const { archive } = wire.services;
    const asked = slowDown(wire, archive, 'hasPlayed');
    const starting = wire.admin.run(wire.channel, '/dev start');
    await expect.poll(() => asked.mock.calls.length).toBe(1);
    await wire.clock.advance(1000);
    expect((await starting).status).toBe('replied');
    await shown(wire.admin.press(await shown(starting), 'Begin'));
    const box = await shown(wire.admin.run(wire.channel, '/dev lock'));
    const save = slowDown(wire, archive, 'save');
    expect((await wire.admin.press(box, 'Force Response')).status).toBe('updated');
    await expect.poll(() => save.mock.calls.length).toBe(1);
    await wire.pass(4000);
    wire.expectCleanWire();
  });
});

describe.skipIf(servers.missing)(servers.name, () => {
  async function behindRelay(setting: 'REDIS_URL' | 'DATABASE_URL', port: number) {
    const stores = await servers.create();
    const relay = await relayTo(stores.env[setting], port);
    return { relay, wire: await startWire({ stores, env: { [setting]: relay.url } }) };
  }

  it('says to try again while Redis is away, with no clock running, and goes on when it is back', async () => {
    const { wire, relay } = await behindRelay('REDIS_URL', 6379);
    const brink = await onTheBrink(wire);
    const { victim } = brink;
    relay.become('cut');
    const run = victim.panel.button(/^Run/);
    const room = victim.view.room.id;
    expect((await victim.press(run.customId)).text).toBe(t('trouble-unavailable'));
    expect((await shown(wire.ash.run(wire.channel, '/hunt panel'))).text).toBe(t('trouble-unavailable'));
    expect((await shown(wire.kit.run(wire.other, '/hunt start'))).text).toBe(t('trouble-unavailable'));
    for (const command of ['/hunt stop', '/dev log'])
      expect((await shown(wire.admin.run(wire.channel, command))).text).toBe(t('trouble-unavailable'));
    await set(wire, 'Channels and threads', /thread for each hunt/);
    expect((await shown(wire.kit.run(wire.other, '/hunt start'))).text).toBe(t('trouble-unavailable'));
    expect(wire.other.threads).toEqual([]);
    await wire.pass(5 * 60_000, 10_000);

    relay.become('open');
    await expectFreshWarning(wire, brink);
    expect(victim.view.room.id).toBe(room);
    expect(wire.services.hunts.onServer(wire.guild.id)).toHaveLength(1);
    wire.expectCleanWire();
  });

  it('plays on while PostgreSQL is away, and its records arrive later, once', async () => {
    const { wire, relay } = await behindRelay('DATABASE_URL', 5432);
    relay.become('cut');
    const [hand] = await beginCrew(wire, [wire.ash]);
    await forceLock(wire, hand);
    const words: unknown[] = [];
    while (words.length < 4) {
      words.push(wordOn(await hand.press('Force Response')));
      await wire.pass(3000);
    }
    await shown(wire.ash.run(wire.channel, '/hunt stop'));
    await wire.settle();
    expect(wire.channel.messages.at(-2)?.text).toContain('Report:');
    const owed = () => wire.services.store.owed(wire.guild.id, 100);
    expect((await owed()).length).toBeGreaterThanOrEqual(5);

    relay.become('open');
    await expect.poll(() => wire.pass(30_000, 30_000).then(owed), { interval: 200 }).toEqual([]);
    const { evidence, result } = await wire.services.archive.hunt(wire.guild.id, hand.key.huntId);
    expect(evidence.map(({ finding }) => finding?.toLowerCase())).toEqual(words);
    expect(result?.ending).toBe('stopped');
    wire.expectCleanWire();
  });
});
