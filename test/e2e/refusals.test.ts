import { describe, expect, it } from 'vitest';
import { textFor } from '../../src/text/messages.js';
import { beginCrew, forceLock, goInside, wordOn } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire, type Wire } from '../support/wire.js';

const t = textFor();
const MINUTE = 60_000;
const hasFile = ({ files }) => files.length > 0;
const page = (title: string) => `<!DOCTYPE html><html><head><title>${title}</title></head><body>Ray 8c1f</body></html>`;
const JSON_TYPE = { 'Content-Type': 'application/json' };

describe('a file that is refused', () => {
  const refusals = {
    'on a limited server': ({ standIn }: Wire) => standIn.faults.fail(hasFile, 400001, { times: Infinity }),
    'by a proxy': ({ standIn }: Wire) => standIn.faults.proxy(hasFile, { status: 413, body: page('Large') }, Infinity),
  };

  it.each(Object.keys(refusals))('%s leaves every screen in text, and is not sent again for a while', async (name) => {
    const wire = await startWire({ pictures: true });
    const lift = refusals[name](wire);
    const uploads = () => wire.standIn.requests.filter(hasFile).length;
    const hand = (await beginCrew(wire, [wire.ash], { ghost: 'onyx' }))[0];
    await forceLock(wire, hand);
    expect(wordOn(await hand.press('Force Response'))).toBeDefined();
    await wire.pass(3000);
    expect(uploads()).toBe(1);

    await wire.pass(5 * MINUTE, MINUTE);
    await shown(wire.ash.run(wire.channel, '/hunt stop'));
    await expect.poll(() => wire.board().offers('Play again') && hand.panel.offers('Play again')).toBe(true);
    await wire.settle();
    expect(uploads()).toBeGreaterThan(1);
    expect(wire.channel.messages.some(({ text }) => text.includes('Report:'))).toBe(true);

    lift();
    await wire.pass(5 * MINUTE, MINUTE);
    await shown(wire.kit.run(wire.channel, '/hunt start'));
    await expect.poll(() => wire.board().attachments).toHaveLength(1);
    wire.expectCleanWire();
  });

  it('costs a panel or a chart only its picture, and an export says what happened', async () => {
    const wire = await startWire({ pictures: true });
    const panel = await shown(wire.ash.run(wire.channel, '/hunt start'));
    await wire.settle();
    wire.standIn.faults.fail(hasFile, 40005, { times: Infinity });
    const before = panel.text;
    expect(await wire.ash.press(panel, 'Begin')).toMatchObject({ status: 'updated' });
    expect(panel.text).not.toBe(before);
    await shown(wire.ash.run(wire.channel, '/hunt stop'));
    await expect.poll(() => wire.services.store.owed(wire.guild.id, 1)).toEqual([]);
    const answers = wire.watch('callback');
    const stats = await shown(wire.admin.run(wire.other, '/admin stats'));
    await expect.poll(() => answers.map(({ files }) => files.length)).toEqual([1, 0]);
    expect(stats.menus.length).toBeGreaterThan(0);
    expect((await shown(wire.admin.run(wire.other, '/admin export'))).text).toBe(t('export-refused'));
    wire.expectCleanWire();
  });
});

describe("a reply that is not Discord's", () => {
  const replies = [
    ['403 Attention Required', { status: 403, body: page('Attention Required') }],
    ['401 Sign in', { status: 401, body: '{"error":"Sign in"}', headers: JSON_TYPE }],
    ['429 error code: 1015', { status: 429, body: 'error code: 1015', headers: { 'Content-Type': 'text/plain' } }],
    ['502 Bad gateway', { status: 502, body: '{"detail":"Bad gateway', headers: JSON_TYPE }],
    ['200 Hotel Wi-Fi', { status: 200, body: page('Hotel Wi-Fi') }],
  ] as const;

  it('is named in the log, and the board asks less and less often until it is let through', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash], { ghost: 'onyx' });
    for (const [words, reply] of replies) {
      await wire.pass(2000);
      const edits = wire.watch('edit');
      const lift = wire.standIn.faults.proxy('edit', reply, Infinity);
      await goInside(hand);
      await wire.pass(29_000);
      expect(edits.length, words).toBe(4);
      expect(wire.logged.join(), words).toMatch(new RegExp(`not Discord's.*?${words.replace(' ', '.*?')}`));
      lift();
      await wire.pass(2000);
      expect(wire.board().text).toContain(`<@${wire.ash.id}> ${hand.view.room.name}`);
    }
  });

  it('does not cost a panel its token, nor put that token in the log', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash]);
    const { token } = hand.snapshot.chat.seats[0].panel;
    const body = `{"error":"Access denied to /webhooks/1/${token}"}`;
    wire.standIn.faults.proxy('tokenEdit', { status: 403, body, headers: JSON_TYPE });
    await shown(wire.moderator.run(wire.channel, '/hunt stop'));
    await expect.poll(() => hand.panel.offers('Play again')).toBe(true);
    expect(wire.logged.join()).toContain('Access denied');
    expect(wire.logged.join()).not.toContain(token.slice(0, 30));
  });

  it('that asks for hours of waiting holds up neither a start nor a stop', async () => {
    const wire = await startWire();
    wire.standIn.faults.fail('post', 429, { retryAfterMs: 660 * MINUTE });
    expect((await shown(wire.ash.run(wire.channel, '/hunt start'))).text).toBe(t('trouble-cannot-post'));
    wire.standIn.faults.fail('callback', 429, { retryAfterMs: 660 * MINUTE });
    void wire.ash.run(wire.channel, '/guide');
    await expect.poll(() => wire.logged.join()).toContain('could not be answered');
    await wire.restart();
  });
});

describe('a bot that is timed out', () => {
  const hasReport = ({ channel }: Wire) => channel.messages.some(({ text }) => text.includes('Report:'));

  async function timedOut() {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash], { ghost: 'onyx' });
    wire.guild.timeOutBot(MINUTE);
    return { wire, hand };
  }

  it('says so, does not keep asking, and posts the report once it has lapsed', async () => {
    const { wire, hand } = await timedOut();
    expect((await shown(wire.kit.run(wire.other, '/hunt start'))).text).toContain('timed me out');
    await shown(wire.ash.run(wire.channel, '/hunt stop'));
    for (let round = 0; round < 3; round++) {
      await shown(wire.ash.run(wire.channel, '/hunt panel'));
      await wire.pass(10_000, 10_000);
    }
    expect(hand.snapshot.ended).toBe(true);
    expect(wire.standIn.refused.length).toBeLessThanOrEqual(2);
    await wire.pass(31_000, 31_000);
    expect(hasReport(wire)).toBe(true);
    expect(wire.channel.messages.at(-1)?.offers('Play again')).toBe(true);
  });

  it('learns from any interaction, such as /hunt stop, that a refusal is over', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash], { ghost: 'onyx' });
    await wire.pass(2000);
    wire.standIn.faults.fail('edit', 50013);
    await goInside(hand);
    await shown(wire.ash.run(wire.other, '/hunt stop'));
    await wire.settle();
    expect(hasReport(wire)).toBe(true);
  });
});

describe('a menu whose pick changes nothing', () => {
  /** The client sends the second pick only if the first was answered with an edit. */
  async function expectTwice(member, message, words: string) {
    const [{ customId, options }] = message.menus.filter(({ disabled }) => !disabled);
    const { value } = options.find((option) => !option.default);
    const before = message.payload.components;
    for (let pick = 0; pick < 2; pick++) expect((await shown(member.pick(message, customId, value))).text).toBe(words);
    expect(message.payload.components).toEqual(before);
  }

  it('can be picked again when the store is down, or the hunt has gone', async () => {
    const wire = await startWire({ pictures: true });
    const [hand] = await beginCrew(wire, [wire.ash]);
    await forceLock(wire, hand);
    const { store, hunts } = wire.services;
    const commit = store.commit;
    store.commit = () => Promise.reject(new Error('Down'));
    await expectTwice(wire.ash, hand.panel, t('trouble-unavailable'));
    expect(hand.panel.attachments).toHaveLength(1);
    store.commit = commit;
    await hunts.discard(hand.key);
    await expectTwice(wire.ash, hand.panel, t('trouble-hunt-gone'));
    wire.expectCleanWire();
  });

  it('can be picked again on a staff screen that has lapsed, and past the limit on presses', async () => {
    const wire = await startWire({ env: { PRESSES_PER_MINUTE: '3' } });
    const screen = await shown(wire.admin.run(wire.channel, '/config'));
    await wire.clock.advance(16 * MINUTE);
    await expectTwice(wire.admin, screen, t('staff-lapsed', { command: 'config' }));
    await expectTwice(wire.admin, screen, t('trouble-too-fast'));
    wire.expectCleanWire();
  });
});
