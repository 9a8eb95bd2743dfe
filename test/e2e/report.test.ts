import { describe, expect, it, vi } from 'vitest';
import { beginCrew, type Hand } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire, type Wire } from '../support/wire.js';

const MINUTE = 60_000;

async function stop(wire: Wire) {
  await shown(wire.ash.run(wire.channel, '/hunt stop'));
  await wire.settle();
}

/** The bot's messages are the whole report and then the verdict, and the hunt knows it. */
async function expectReportThenVerdict(wire: Wire, { key }: Hand) {
  const archived = async () => (await wire.services.archive.hunt(key.guildId, key.huntId))?.result?.report.text;
  await expect.poll(archived).toBeDefined();
  await expect.poll(() => wire.services.hunts.snapshot(key)?.chat.unpostedReport).toBeUndefined();
  await wire.settle();
  const posts = wire.channel.messages.filter(({ state }) => state.author.bot);
  const verdict = posts.pop();
  expect(posts.map(({ text }) => text).join('\n')).toBe(await archived());
  expect(verdict?.offers('Play again')).toBe(true);
  return verdict;
}

describe('the end of a hunt', () => {
  it('is the report, and then the verdict with Play again, which works', async () => {
    const wire = await startWire({ pictures: true });
    const [hand] = await beginCrew(wire, [wire.ash]);
    wire.kit.say(wire.channel, 'Boo');
    await stop(wire);
    const verdict = await expectReportThenVerdict(wire, hand);
    expect(verdict.attachments).toHaveLength(1);
    await wire.restart();
    expect((await expectReportThenVerdict(wire, hand)).id).toBe(verdict.id);
    expect((await shown(wire.kit.press(verdict, 'Play again'))).offers('Begin')).toBe(true);
    expect(wire.standIn.requests.filter(({ name }) => name === 'listMessages')).toEqual([]);
    wire.expectCleanWire();
  });

  it('goes on the board where the bot may no longer post, and moves below the report once it may', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash]);
    wire.channel.deny(wire.guild.bot, 'SendMessages');
    await stop(wire);
    expect(wire.channel.messages.map((message) => message.offers('Play again'))).toEqual([true]);
    await wire.pass(60 * MINUTE, 5 * MINUTE);
    expect(wire.standIn.refused).toHaveLength(1);
    wire.channel.allow(wire.guild.bot, 'SendMessages');
    await expectReportThenVerdict(wire, hand);
  });

  it('is posted after 16 minutes down, and then the hunt goes', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash]);
    const lift = wire.standIn.faults.fail('post', 503, { times: Infinity });
    await stop(wire);
    await wire.restart(() => wire.clock.advance(16 * MINUTE).then(lift));
    await expectReportThenVerdict(wire, hand);
    await wire.pass(1000);
    expect(await wire.services.store.list(wire.guild.id)).toEqual([]);
  });

  const isVerdict = ({ name, body }) => name === 'post' && JSON.stringify(body).includes('Play again');
  const interruptions = {
    'the report': ({ standIn }: Wire) => standIn.faults.fail('post', 503, { times: 4, applied: true }),
    'the verdict': ({ standIn }: Wire) => standIn.faults.fail(isVerdict, 503, { times: 4, applied: true }),
    everything: ({ services }: Wire) => vi.spyOn(services.hunts, 'amend').mockResolvedValue({ kind: 'unavailable' }),
  };

  it.each(Object.keys(interruptions))('is not doubled by 6 minutes down just after posting %s', async (name) => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash]);
    interruptions[name](wire);
    await stop(wire);
    await wire.restart(async () => {
      await wire.clock.advance(6 * MINUTE);
      for (let line = 0; line < 150; line++) wire.kit.say(wire.channel, 'Is it back?');
    });
    await expectReportThenVerdict(wire, hand);
  });

  it('is not doubled when replies are lost for longer than Discord keeps a nonce', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash]);
    wire.standIn.faults.fail('post', 503, { times: Infinity, applied: true });
    await stop(wire);
    await wire.pass(6 * MINUTE, 20_000);
    await expectReportThenVerdict(wire, hand);
  });
});
