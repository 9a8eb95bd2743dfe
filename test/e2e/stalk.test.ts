import { describe, expect, it } from 'vitest';
import { textFor } from '../../src/text/messages.js';
import { beginCrew, goInside, play, provoke } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const t = textFor();

describe('a stalk', () => {
  it('reaches three panels with no press from them, on whichever screen they have open', async () => {
    const wire = await startWire();
    const [lure, ...three] = await beginCrew(wire, [wire.admin, wire.ash, wire.kit, wire.noor], { ghost: 'onyx' });
    await goInside(...three);
    await three[1].press('Journal');
    await three[2].press('Bag');
    const idle = three.map(({ member }) => member.id);
    const tokens = () =>
      lure.snapshot.chat.seats.filter(({ memberId }) => idle.includes(memberId)).map(({ panel }) => panel);
    const lastPresses = tokens();

    await provoke(wire, lure);
    for (const { panel } of three) {
      expect(panel.text).toContain('It is coming');
      expect(panel.offers('Keep still')).toBe(true);
      expect(panel.offers('Move to…')).toBe(false);
    }
    await wire.pass(lure.snapshot.board.settings.warningSeconds * 1000);
    for (const { panel } of three) expect(panel.text).toMatch(/It is stalking|It has found you/);
    expect(wire.board().text).toMatch(/stalk/);

    while (lure.snapshot.board.threat !== 'calm') await wire.pass(1000);
    for (const { panel } of three) expect(panel.text).not.toMatch(/It is stalking|It has found you/);
    for (const { panel, view } of three) expect(panel.offers(view.spirit ? 'Knock in…' : 'More…')).toBe(true);
    expect(tokens()).toEqual(lastPresses);
    wire.expectCleanWire();
  });

  it('has each taking posted once, with a photograph, when it is over', async () => {
    const wire = await startWire();
    const [lure] = await beginCrew(wire, [wire.admin, wire.ash], { ghost: 'onyx', difficulty: 'nightmare' });
    await goInside(lure);
    await provoke(wire, lure);
    const posts = () => wire.channel.messages.filter(({ text }) => text.includes('was taken'));
    while (!lure.view.spirit) await wire.pass(3000);
    wire.channel.allow(wire.guild.bot, 'AttachFiles');
    while (lure.snapshot.board.threat !== 'calm') {
      expect(posts()).toEqual([]);
      await wire.pass(3000);
    }
    await wire.pass(4000);
    await expect.poll(() => lure.snapshot.chat.announced, { timeout: 15_000 }).toEqual(['t0']);
    await wire.pass(10_000);
    expect(posts().map(({ attachments }) => attachments.length)).toEqual([1]);
    wire.expectCleanWire();
  });

  it('ignores a press from the screen before the warning, which makes no noise', async () => {
    const wire = await startWire();
    const [lure, slow] = await beginCrew(wire, [wire.admin, wire.ash], { ghost: 'onyx' });
    await goInside(slow);
    const [move, camera] = [slow.panel.menu('Move to…'), await slow.spare('Camera')];
    await provoke(wire, lure);
    await wire.pass(500);
    await wire.services.hunts.amend(slow.key, {});
    const truth = async () => JSON.parse((await wire.services.store.load(wire.guild.id, slow.key.huntId)).state).hunt;
    const before = await truth();
    for (const press of [
      () => wire.ash.forge.press(slow.panel, camera),
      () => wire.ash.forge.pick(slow.panel, move, move.options.at(-1).value),
    ]) {
      const panel = await shown(press());
      expect(panel.text).toContain(t('refusal-stalking'));
      expect(panel.offers('Keep still')).toBe(true);
    }
    expect(await truth()).toEqual(before);
    wire.expectCleanWire();
  });

  it('is never overwritten by an edit that was sent before it', async () => {
    const wire = await startWire();
    const [lure, slow] = await beginCrew(wire, [wire.admin, wire.ash], { ghost: 'onyx' });
    await goInside(slow);
    await slow.press('Journal');
    const { token } = slow.snapshot.chat.seats[1].panel;
    const held = wire.standIn.faults.hold(({ name, path }) => name === 'tokenEdit' && path.includes(token));
    // `provoke` would wait for the held edit, so these presses go straight to the hunt.
    const act = (action) => wire.services.hunts.press(lure.key, { memberId: lure.member.id, action });
    await act({ kind: 'force-lock' });
    while (lure.snapshot.board.threat === 'calm') {
      await act({ kind: 'ask', question: 'here' });
      await wire.clock.advance(1000);
    }
    await held.arrived();
    expect(slow.panel.text).not.toContain('It is coming');
    held.release();
    await wire.settle();
    expect(slow.panel.text).toContain('It is coming');
    wire.expectCleanWire();
  });
});

it('plays every system together, with pictures', { timeout: 480_000 }, async () => {
  const wire = await startWire({ pictures: true });
  const { ash, kit, noor } = wire;
  const crew = await beginCrew(wire, [ash, kit, noor], { ghost: 'onyx' });
  const [host, guest] = crew;
  const done = new Set<string>();
  const must = async (hand, action) => {
    expect(await hand.perform(action), action.kind).toBe(true);
    expect(hand.panel.text).not.toMatch(/^⚠️/m);
  };

  const { item } = host.view.bag.find(({ loose }) => loose);
  await must(host, { kind: 'give', item, seat: 1 });
  expect(guest.panel.text).toContain('hands you');
  await must(guest, { kind: 'drop', item });
  await must(host, {
    kind: 'verb',
    verb: 'take',
    thing: host.view.room.things.find((thing) => thing.item === item).id,
  });
  await must(guest, { kind: 'stance', stance: 'careful' });
  await must(guest, { kind: 'observe' });
  expect(guest.panel.attachments).toHaveLength(1);
  await must(guest, { kind: 'stance', stance: 'walk' });

  // One of the crew tours the site until they meet the witness.
  const visits = new Map<string, number>();
  while (!guest.view.room.things.some(({ kind }) => kind === 'witness')) {
    const { id, doors } = guest.view.room;
    visits.set(id, (visits.get(id) ?? 0) + 1);
    const [door] = doors.toSorted((one, other) => (visits.get(one.id) ?? 0) - (visits.get(other.id) ?? 0));
    await must(guest, { kind: 'move', room: door.id });
    await wire.pass(1000);
  }

  await must(guest, {
    kind: 'verb',
    verb: 'talk',
    thing: guest.view.room.things.find(({ kind }) => kind === 'witness').id,
  });
  const [reply] = guest.view.talk.replies;
  expect(guest.panel.offers(reply.text)).toBe(true);
  await must(guest, { kind: 'reply', topic: reply.topic });
  while (guest.view.talk?.replies.length) await goInside(guest).then(() => wire.pass(1000));

  const pictures = new Set<string>();
  wire.standIn.onRequest(({ files }) => {
    for (const { name } of files) pictures.add(name.replace(/-[^-]*$/, ''));
  });
  await play(wire, crew, {
    afterAction({ kind }, { view }) {
      done.add(kind);
      if (view.peril) done.add('peril');
    },
  });
  expect([...done]).toEqual(
    expect.arrayContaining(['move', 'set-knob', 'ask', 'photo', 'thermal', 'mark', 'vote', 'say-name', 'peril']),
  );
  expect([...pictures]).toEqual(expect.arrayContaining(['map', 'spirit-box', 'photo', 'thermal', 'verdict']));
  expect(wire.board().text).toContain('it was the Onyx');
  expect(wire.board().attachments).toHaveLength(1);
  wire.expectCleanWire();
});
