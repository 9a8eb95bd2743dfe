import { describe, expect, it, vi } from 'vitest';
import { Tuner } from '../../src/features/tools/spirit-box/tactics/tuner.js';
import { beginCrew, forceLock, play, wordOn } from '../support/crew.js';
import { listen } from '../support/ear.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const bandOn = ({ text }) => /Spirit Box\** · (.+)/.exec(text)?.[1];
const isAnimated = ({ attachments: [{ data }] }) => data.includes('ANIM');

describe('pictures', () => {
  it('are left out where the bot may not attach files, and the text says the same', async () => {
    const wire = await startWire({ pictures: false });
    const [hand] = await beginCrew(wire, [wire.ash]);
    expect(hand.panel.offers(hand.view.room.doors[0].name)).toBe(true);
    expect((await hand.press('Observe')).text).toContain(`**Next door:** ${hand.view.room.doors[0].name}`);
    await forceLock(wire, hand);
    expect(wordOn(await hand.press('Force Response'))).toBeDefined();
    expect(wire.standIn.requests.flatMap(({ files }) => files)).toEqual([]);
    wire.expectCleanWire();
  });

  it('do not hold up a press when late, and follow when they are ready', async () => {
    const wire = await startWire({ pictures: true });
    const [hand] = await beginCrew(wire, [wire.ash]);
    await forceLock(wire, hand);
    const { painter } = wire.services;
    const paint = painter.paint.bind(painter);
    const ready = new Promise<void>((resolve) => wire.clock.after(4000, resolve));
    const slow = vi.spyOn(painter, 'paint').mockImplementation((spec) => ready.then(() => paint(spec)));
    const answer = wire.ash.press(hand.panel, 'Force Response');
    await expect.poll(() => slow.mock.calls.length).toBeGreaterThan(0);
    await wire.clock.advance(500);
    expect(await answer).toMatchObject({ status: 'updated' });
    expect(wordOn(hand.panel)).toBeDefined();
    expect(hand.panel.attachments).toEqual([]);
    await wire.clock.advance(3500);
    await expect.poll(() => hand.panel.attachments[0]?.description?.toLowerCase() ?? '').toContain(wordOn(hand.panel));
    wire.expectCleanWire();
  });

  it("are given time for the worker to start, if they are a lobby's title", async () => {
    const wire = await startWire({ pictures: true });
    const { painter } = wire.services;
    const slow = vi.spyOn(painter, 'paint').mockImplementationOnce(async (spec) => {
      await new Promise<void>((resolve) => wire.clock.after(800, resolve));
      return painter.paint(spec);
    });
    const edits = wire.watch('edit');
    const answer = wire.ash.run(wire.channel, '/hunt start');
    await expect.poll(() => slow.mock.calls.length).toBe(1);
    await wire.clock.advance(800);
    await shown(answer);
    expect(wire.board().attachments).toHaveLength(1);
    expect(edits).toEqual([]);
  });

  it('are uploaded by a knob only when the band changes', async () => {
    const wire = await startWire({ pictures: true });
    const [hand] = await beginCrew(wire, [wire.ash], { ghost: 'onyx' });
    await play(wire, [hand], { until: () => hand.view.emf.level >= 4 && !hand.view.talk });
    await hand.follow([['open', 'box']]);
    // News from the way here would crowd the picture out, until the next action.
    await hand.press('B+');
    // A panel that has just been brought back counts too.
    hand.panel = await shown(wire.ash.run(wire.channel, '/hunt panel'));
    await wire.settle();
    const [requests, tuner] = [wire.watch(), new Tuner()];
    const turns = new Set<boolean>();
    const turn = async (press: () => Promise<unknown>) => {
      const band = bandOn(hand.panel);
      requests.length = 0;
      await press();
      const changed = bandOn(hand.panel) !== band;
      expect(requests.flatMap(({ files }) => files)).toHaveLength(Number(changed));
      expect(hand.panel.attachments).toHaveLength(1);
      turns.add(changed);
    };
    await turn(() => hand.press('A+'));
    await turn(() => hand.press('A−'));
    for (let left = 20; left > 0 && hand.view.box.signal.status !== 'locked'; left--)
      await turn(() => hand.perform(tuner.turn(hand.view.box)));
    expect(turns).toEqual(new Set([true, false]));
    wire.expectCleanWire();
  });

  it('are sent again if Discord does not find the one that an edit meant to keep', async () => {
    const wire = await startWire({ pictures: true });
    const [hand] = await beginCrew(wire, [wire.ash]);
    await forceLock(wire, hand);
    const answers = wire.watch('callback');
    wire.standIn.faults.fail('callback', 50035);
    expect((await hand.press('A+')).text).toContain('A 0.55');
    expect(answers.map(({ files }) => files.length)).toEqual([0, 1]);
    expect(hand.panel.attachments).toHaveLength(1);
  });

  it('are sent again if they reached the panel after it was pressed', async () => {
    const wire = await startWire({ pictures: true });
    const [hand] = await beginCrew(wire, [wire.ash]);
    await forceLock(wire, hand);
    const pressedEarly = hand.panel.button('A+');
    const held = wire.standIn.faults.hold('tokenEdit');
    await wire.services.hunts.press(hand.snapshot.key, { memberId: wire.ash.id, comfort: { motion: false } });
    await held.arrived();
    const resume = wire.standIn.gateway.goSilent();
    const answer = wire.ash.forge.press(hand.panel, pressedEarly);
    held.release();
    await wire.services.displays.idle();
    resume();
    expect((await shown(answer)).attachments).toHaveLength(1);
    wire.expectCleanWire();
  });

  it('replace each other: one attachment through 12 redraws, and none on a screen without', async () => {
    const wire = await startWire({ pictures: true });
    const [hand] = await beginCrew(wire, [wire.ash], { ghost: 'onyx' });
    await forceLock(wire, hand);
    await hand.press('Comfort');
    await hand.press('Reduce motion: off');
    await hand.press('Back');
    const ids = new Set<string>();
    for (let redraw = 0; redraw < 12; redraw++) {
      await hand.press(redraw % 2 === 0 ? 'Back' : 'Spirit Box');
      expect(hand.panel.attachments).toEqual([expect.objectContaining({ description: expect.stringMatching(/\w/) })]);
      ids.add(hand.panel.attachments[0].id);
    }
    expect(ids.size).toBe(12);
    expect((await hand.press('Journal')).attachments).toEqual([]);
    wire.expectCleanWire();
  });
});

describe('Comfort', () => {
  it("stills or drops one player's pictures, and nobody else's, even after a restart", async () => {
    const wire = await startWire({ pictures: true });
    const [hand, other] = await beginCrew(wire, [wire.ash, wire.kit]);
    await forceLock(wire, hand);
    expect(isAnimated(await hand.press('Force Response'))).toBe(true);
    const set = async (setting: string) => {
      await hand.press('Comfort');
      await hand.press(setting);
      await hand.press('Back');
      return hand.press('Observe');
    };
    expect(isAnimated(await set('Reduce motion: off'))).toBe(false);
    expect(isAnimated(await other.press('Observe'))).toBe(true);
    expect((await set('Plain text: off')).attachments).toEqual([]);
    expect(hand.panel.text).toContain(hand.view.room.doors[0].name);
    expect(other.panel.attachments).toHaveLength(1);

    await wire.restart();
    await hand.press('Comfort');
    await hand.press('Corruption: full');
    for (const label of ['Reduce motion: on', 'Plain text: on', 'Corruption: low'])
      expect(hand.panel.offers(label)).toBe(true);
    wire.expectCleanWire();
  });

  it('lets any player mute the hunt, and bring its sound back', async () => {
    const wire = await startWire();
    const ear = listen(wire.voice, wire.guild.id);
    const [, guest] = await beginCrew(wire, [wire.ash, wire.kit]);
    // The host comes to voice late, and the bot follows.
    wire.ash.joinVoice(wire.attic);
    await expect.poll(() => ear.sound().length).toBeGreaterThan(5);
    await guest.press('Comfort');
    await guest.press('Mute audio: off');
    await wire.pass(2000);
    expect(wire.board().text).toContain('Voice: muted');
    // Opus's five frames of silence are how a stream ends.
    await expect.poll(() => ear.frames.slice(-5).some((frame) => ear.sound().includes(frame))).toBe(false);
    const heard = ear.sound().length;
    await guest.press('Mute audio: on');
    await expect.poll(() => ear.sound().length).toBeGreaterThan(heard);
  });
});
