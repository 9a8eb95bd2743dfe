import { describe, expect, it, vi } from 'vitest';
import { DEFAULT_LIMITS } from '../../src/practice/limits.js';
import { textFor } from '../../src/text/messages.js';
import { beginCrew, forceLock, goInside, wordOn } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const t = textFor();

async function atTheBox(options = {}) {
  const wire = await startWire(options);
  const [hand] = await beginCrew(wire, [wire.ash]);
  await forceLock(wire, hand);
  return { wire, hand, faults: wire.standIn.faults };
}

describe('an answer that Discord does not take', () => {
  it('is not repeated after 10062, and the panel catches up through its earlier token', async () => {
    const { wire, hand, faults } = await atTheBox();
    const callbacks = wire.watch('callback');
    faults.fail('callback', 10062);
    void wire.ash.press(hand.panel, 'Force Response');
    await expect.poll(() => wordOn(hand.panel)).toBeDefined();
    await wire.pass(3000);
    expect(callbacks).toHaveLength(1);
    expect((await hand.press('Force Response')).text).toContain('answered 2 of 2');
    wire.expectCleanWire();
  });

  it.each([429, 500, 503])('is sent again after a %i', async (status) => {
    const { wire, hand, faults } = await atTheBox();
    faults.fail('callback', status);
    expect((await hand.press('Force Response')).text).toContain('answered 1 of 1');
    wire.expectCleanWire();
  });

  it('keeps its panel live when only the reply was lost', async () => {
    const { wire, hand, faults } = await atTheBox();
    faults.fail('callback', 502, { applied: true });
    hand.panel = await shown(wire.ash.run(wire.channel, '/hunt panel'));
    await wire.settle();
    await shown(wire.moderator.run(wire.channel, '/hunt stop'));
    await wire.settle();
    expect(hand.panel.offers('Play again')).toBe(true);
  });

  it('gives way to an apology if its message was refused', async () => {
    const { hand, faults } = await atTheBox();
    faults.fail('callback', 50035);
    expect((await hand.press('Force Response')).text).toBe(t('trouble-failed'));
    expect(wordOn(hand.panel)).toBeDefined();
  });

  it('comes as a new panel if the one that was pressed has just been replaced', async () => {
    const { wire, hand } = await atTheBox();
    const force = hand.panel.button('Force Response');
    await shown(wire.ash.run(wire.channel, '/hunt panel'));
    await expect.poll(() => hand.panel.deleted).toBe(true);
    expect(wordOn(await shown(wire.ash.forge.press(hand.panel, force)))).toBeDefined();
  });

  it('leaves no token in the log, whatever failed', async () => {
    const { wire, hand, faults } = await atTheBox();
    for (const failure of [500, 50027] as const) {
      const edits = wire.watch('tokenEdit');
      await hand.press('Force Response');
      faults.fail('tokenEdit', failure);
      await wire.pass(3000);
      await expect.poll(() => edits.length).toBe(failure === 500 ? 2 : 1);
    }
    faults.fail('post', 50001);
    faults.fail('callback', 500, { times: 4 });
    void wire.ash.run(wire.channel, '/hunt stop');
    await expect.poll(() => wire.logged.join()).toContain('could not be answered');

    const log = wire.logged.join();
    expect(log).toContain('A panel could not be edited');
    expect(log).toContain('The board could not be written');
    const tokens = wire.standIn.requests.flatMap(({ params }) => params.interaction_token ?? []);
    expect(tokens.length).toBeGreaterThan(4);
    for (const token of [wire.standIn.token, ...tokens]) expect(log).not.toContain(token);
  });
});

describe("under Discord's usual rate limits", () => {
  const limits = { bucket: DEFAULT_LIMITS.bucket, global: DEFAULT_LIMITS.global };

  it('answers every press at once, and brings an idle panel up to date with no 429', async () => {
    const wire = await startWire({ limits });
    const [busy, idle] = await beginCrew(wire, [wire.ash, wire.kit]);
    await idle.press('Journal');
    await busy.press('Journal');
    for (let round = 0; round < 6; round++)
      for (const mark of ['Blur', 'Face', 'Glitch'])
        expect((await wire.ash.pick(busy.panel, 'Camera', mark)).status).toBe('updated');
    await busy.pick('Camera', 'Silhouette');
    await expect
      .poll(() => idle.panel.menu('Camera').options.find((option) => option.default)?.label)
      .toBe('Silhouette');
    wire.expectCleanWire();
  });

  it('keeps edits back for a warning, however busy the crew has been', async () => {
    const wire = await startWire({ limits: { bucket: { ...limits.bucket, windowMs: 600_000 } } });
    const [lure, idle] = await beginCrew(wire, [wire.admin, wire.ash], { ghost: 'onyx' });
    await goInside(idle);
    await idle.press('Journal');
    // The board would wait out the long window, so it is shut out, and the questions go straight to the hunt.
    wire.standIn.faults.fail('edit', 50001);
    const act = (action) => wire.services.hunts.press(lure.key, { memberId: lure.member.id, action });
    await act({ kind: 'force-lock' });
    while (lure.snapshot.board.threat === 'calm') {
      await act({ kind: 'ask', question: 'here' });
      await wire.pass(1000);
    }
    expect(lure.view.board.journal.asked).toBeGreaterThan(limits.bucket.limit);
    expect(idle.panel.text).toContain('It is coming');
  });

  it('waits out a 429 on a panel and on the board', async () => {
    const { wire, hand, faults } = await atTheBox({ limits });
    const word = wordOn(await hand.press('Force Response'));
    const requests = wire.watch();
    for (const route of ['tokenEdit', 'edit'] as const) faults.fail(route, 429, { retryAfterMs: 200 });
    await wire.pass(3000);
    await expect.poll(() => hand.panel.offers('Force Response')).toBe(true);
    expect(wire.board().text.toLowerCase()).toContain(word);
    expect(requests.filter(({ status }) => status === 429)).toHaveLength(2);
    wire.expectCleanWire();
  });
});

it('ends a hunt whose rules throw, with a report, and no other', async () => {
  const wire = await startWire();
  const [sound] = await beginCrew(wire, [wire.kit], {}, wire.other);
  const { packs } = wire.services;
  const content = packs.current();
  const pack = structuredClone(content.pack);
  vi.spyOn(packs, 'current').mockReturnValue({ ...content, pack, hash: 'doomed' });
  const [doomed] = await beginCrew(wire, [wire.ash]);
  await forceLock(wire, doomed);
  const { personalities } = pack.words;
  vi.spyOn(pack.words, 'personalities', 'get')
    .mockReturnValue(personalities)
    .mockImplementationOnce(() => {
      throw new Error('A bug in the rules');
    });
  expect((await doomed.press('Force Response')).offers('Play again')).toBe(true);
  expect(doomed.snapshot.board.phase.ending).toBe('error');
  expect(wire.channel.messages.at(-2)?.text).toContain('Report:');
  expect(wire.logged.join()).toContain('A bug in the rules');
  await goInside(sound);
  expect(sound.view.room.van).toBe(false);
  wire.expectCleanWire();
});
