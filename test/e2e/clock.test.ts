import { describe, expect, it } from 'vitest';
import { beginCrew, forceLock, goInside } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const [MINUTE, HOUR] = [60_000, 3_600_000];

describe.each([HOUR, -HOUR])('setting the date by %i ms', (step) => {
  it('moves no hunt, ages no token, and leaves the countdowns right, across a restart too', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.admin]);
    const secondsLeft = () => Number(/<t:(\d+):R>/.exec(wire.board().text)?.[1]) - wire.clock.now() / 1000;
    await wire.pass(3000);
    const before = secondsLeft();
    await forceLock(wire, hand);
    await hand.press('Force Response');
    expect(hand.panel.offers('Force Response')).toBe(false);

    wire.clock.step(step);
    await wire.pass(5000);
    // The end of the cooldown reached the panel through the token of the press.
    expect(hand.panel.offers('Force Response')).toBe(true);
    await goInside(hand);
    expect([hand.snapshot.ended, hand.view.board.now, secondsLeft()]).toEqual([false, 8000, before - 5]);

    await wire.restart(() => wire.clock.step(step));
    await wire.pass(2000);
    await goInside(hand);
    expect([hand.snapshot.ended, hand.view.board.now, secondsLeft()]).toEqual([false, 10_000, before - 7]);
    wire.expectCleanWire();
  });

  it('changes neither a cooldown nor how long an ended hunt can be read', async () => {
    const wire = await startWire();
    const { servers, cooldowns, hunts } = wire.services;
    await servers.amend(wire.guild.id, wire.admin.id, () => ({ rules: { cooldownMinutes: 5 }, summary: '' }));
    const [{ key }] = await beginCrew(wire, [wire.ash]);
    await shown(wire.ash.run(wire.channel, '/hunt stop'));
    await wire.pass(MINUTE, MINUTE);

    wire.clock.step(step);
    expect(await cooldowns.until(wire.guild.id, wire.ash.id)).toBe(wire.clock.now() + 4 * MINUTE);
    await wire.pass(4 * MINUTE, MINUTE);
    expect(await cooldowns.until(wire.guild.id, wire.ash.id)).toBeUndefined();
    expect((await hunts.amend(key, {})).kind).toBe('done');
    await wire.pass(10 * MINUTE, MINUTE);
    expect(hunts.snapshot(key)).toBeUndefined();
  });
});
