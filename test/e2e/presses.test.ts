import { describe, expect, it } from 'vitest';
import { textFor } from '../../src/text/messages.js';
import { beginCrew, forceLock, type Hand, wordOn } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire, type Wire } from '../support/wire.js';

const t = textFor();

/** The rules' whole state, as stored. */
async function truthOf(wire: Wire, { key }: Hand) {
  return JSON.parse((await wire.services.store.load(key.guildId, key.huntId)).state).hunt;
}

async function expectRefused(wire: Wire, hand: Hand, press: () => Promise<unknown>, reason: string) {
  await wire.settle();
  await wire.pass(500);
  await wire.services.hunts.amend(hand.key, {});
  const before = await truthOf(wire, hand);
  const message = await shown(press());
  expect(message.private).toBe(true);
  expect(message.text).toContain(reason);
  expect(await truthOf(wire, hand)).toEqual(before);
  return message;
}

async function drawOut(wire: Wire, hand: Hand) {
  await forceLock(wire, hand);
  while (hand.view.wordsToDrawOut > 0) {
    await hand.press('Force Response');
    await wire.pass(3000);
  }
  await hand.press('Back');
}

describe('a press that should not count', () => {
  it('from an earlier phase gets a private reason and the current panel', async () => {
    const wire = await startWire();
    const { ash, channel } = wire;
    await shown(ash.run(channel, '/hunt start'));
    const lobby = ash.sees(channel).at(-1);
    const [role, begin] = [lobby.menu('Your role'), lobby.button('Begin')];
    await shown(ash.press(lobby, 'Begin'));
    const hand = { key: wire.services.hunts.onServer(wire.guild.id)[0].key };
    await expectRefused(wire, hand, () => ash.forge.press(lobby, begin), t('refusal-already-begun'));
    await expectRefused(wire, hand, () => ash.forge.pick(lobby, role, 'smuggler'), t('refusal-already-begun'));
    expect(lobby.offers('Move to…')).toBe(true);
    wire.expectCleanWire();
  });

  it('on a finished hunt is refused, while its Journal stays readable for 15 minutes', async () => {
    const wire = await startWire();
    const { ash, noor, channel } = wire;
    const [hand] = await beginCrew(wire, [ash]);
    const [observe, join] = [await hand.spare('Observe'), wire.board().button('Join')];
    await shown(ash.run(channel, '/hunt stop'));
    await wire.settle();
    await expectRefused(wire, hand, () => ash.forge.press(hand.panel, observe), t('refusal-ended'));
    await expectRefused(wire, hand, () => noor.forge.press(wire.board(), join), t('refusal-ended'));
    await wire.pass(14 * 60_000 - 2000, 60_000);
    expect((await hand.press('Journal')).text).toContain('### Journal');
    await wire.pass(62_000, 60_000);
    expect((await hand.press('Back')).text).toBe(t('trouble-hunt-gone'));
    expect(await wire.services.store.list(wire.guild.id)).toEqual([]);
    wire.expectCleanWire();
  });

  it('with a forged id or value changes nothing', async () => {
    const wire = await startWire();
    const { ash, kit } = wire;
    const [host, guest] = await beginCrew(wire, [ash, kit]);
    const [own, board] = [`h1:${host.key.huntId}:0:0:`, `h1:${host.key.huntId}:::`];
    const unknown = ['', 'h1', 'h2:x:::join', 'hunt:x', `${board}observe`].filter(Boolean);
    for (const intent of [
      'constructor',
      'none:1',
      'move',
      'knob:c:20',
      'knob:a:-1',
      'knob:a:1e2',
      'stance:fly',
      'photo:2',
    ])
      unknown.push(own + intent);
    for (const id of unknown)
      await expectRefused(wire, host, () => ash.forge.press(host.panel, id), t('trouble-unknown-control'));
    for (const intent of [
      'knob:a:101',
      'move:__proto__',
      'vote:casper',
      'use:keepsake',
      'verb:take:x',
      'hide:x',
      'say',
      'remove:99',
    ])
      await expectRefused(wire, host, () => ash.forge.press(host.panel, own + intent), '⚠️');
    await expectRefused(
      wire,
      host,
      () => ash.forge.pick(host.panel, `${own}stance`, 'walk', 'sprint'),
      t('trouble-unknown-control'),
    );
    await expectRefused(
      wire,
      host,
      () => ash.forge.press(host.panel, 'h1:nosuchhunt:0:0:photo'),
      t('trouble-hunt-gone'),
    );
    const removeHost = `h1:${host.key.huntId}:1:0:remove:0`;
    await expectRefused(wire, host, () => kit.forge.press(guest.panel, removeHost), t('refusal-host-only'));
    expect(wire.logged.filter((line) => JSON.parse(line).level >= 40)).toEqual([]);
    wire.expectCleanWire();
  });

  it("on someone else's panel leaves that panel alone and shows none of it", async () => {
    const wire = await startWire();
    const { ash, kit, noor } = wire;
    const [host] = await beginCrew(wire, [ash, kit]);
    const [observe, edits] = [await host.spare('Observe'), host.panel.edits];
    const crewmate = await expectRefused(
      wire,
      host,
      () => kit.forge.press(host.panel, observe),
      t('trouble-foreign-panel'),
    );
    expect(crewmate.controls.every(({ customId }) => customId.includes(`${host.key.huntId}:1:`))).toBe(true);
    const stranger = await expectRefused(
      wire,
      host,
      () => noor.forge.press(host.panel, observe),
      t('trouble-foreign-panel'),
    );
    expect(stranger.controls).toEqual([]);
    const abroad = wire.addServer().guild.addMember('ash', { id: ash.id });
    await expectRefused(wire, host, () => abroad.forge.press(host.panel, observe), t('trouble-hunt-gone'));
    await expectRefused(wire, host, () => noor.press(wire.board(), 'My panel'), t('refusal-not-seated'));
    await wire.settle();
    expect(host.panel.edits).toBe(edits);
    wire.expectCleanWire();
  });

  it('made twice, or delivered twice, asks one question', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash]);
    await forceLock(wire, hand);
    const force = hand.panel.button('Force Response');
    const word = wordOn(await hand.press('Force Response'));
    await wire.pass(3000);
    const callbacks = wire.watch('callback');
    wire.ash.forge.duplicate();
    await shown(wire.ash.forge.press(hand.panel, force));
    await wire.settle();
    expect(callbacks).toHaveLength(1);
    expect(wordOn(hand.panel)).toBe(word);
    expect(hand.view.board.journal.asked).toBe(1);
    wire.expectCleanWire();
  });
});

describe('two presses at once', () => {
  it('on the last film spend it once, and both are answered', async () => {
    const wire = await startWire();
    const crew = await beginCrew(wire, [wire.ash, wire.kit], { ghost: 'wraith' });
    await drawOut(wire, crew[0]);
    const { film } = crew[0].view.board.journal;
    while (crew[0].view.board.journal.film > 1) await crew[0].press('Camera');
    for (const hand of crew) await hand.press('More…');
    await wire.pass(500);
    const answers = await Promise.all(crew.map((hand) => hand.press('Camera')));
    expect(answers.filter(({ text }) => text.includes(t('refusal-no-film')))).toHaveLength(1);
    expect(crew[0].view.board.journal).toMatchObject({ film: 0, photos: film });
    wire.expectCleanWire();
  });

  it('on the deciding vote name the ghost once, and both are answered', async () => {
    const wire = await startWire();
    const [host, ...others] = await beginCrew(wire, [wire.ash, wire.kit, wire.noor]);
    await host.perform({ kind: 'vote', ghost: 'wraith' });
    for (const hand of others)
      await hand.follow([
        ['open', 'more'],
        ['open', 'journal'],
        ['name', 'wraith'],
      ]);
    await wire.pass(500);
    const callbacks = wire.watch('callback');
    await Promise.all(others.map((hand) => hand.press('Confirm')));
    expect(callbacks.filter(({ body }) => JSON.stringify(body).includes(t('refusal-already-named')))).toHaveLength(1);
    expect(host.view.board.phase).toMatchObject({ status: 'sending', name: 'Wraith' });

    await Promise.all([wire.ash, wire.moderator].map((member) => shown(member.run(wire.channel, '/hunt stop'))));
    await wire.pass(5000);
    expect(wire.channel.messages.filter(({ text }) => text.includes('Report:'))).toHaveLength(1);
    wire.expectCleanWire();
  });
});
