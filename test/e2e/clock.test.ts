import { describe, expect, it } from 'vitest';
import { beginCrew, forceLock } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const [MINUTE, HOUR] = [60_000, 3_600_000];

describe.each([HOUR, -HOUR])('setting the date by %i ms', (step) => {
  it('moves no hunt, ages no token, and leaves the countdowns right, across a restart too', async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.admin]);
    const secondsLeft = () => Number(/<t:(\d+):R>/.exec(wire.board().text)?.[1]) - wire.clock.now() / 1000;
    await wire.pass(3000);
    await forceLock(wire, hand);
    await hand.press('Force Response');
    const [before, began, steady] = [secondsLeft(), hand.view.board.now, wire.clock.steady()];
    const walk = () => hand.pick('Move to…', hand.view.room.doors[0].name);
    expect(hand.panel.offers('Force Response')).toBe(false);

    wire.clock.step(step);
    await wire.pass(5000);
    // The end of the cooldown reached the panel through the token of the press.
    expect(hand.panel.offers('Force Response')).toBe(true);
    await hand.press('Back');
    const elapsed = () => hand.view.board.now - began;
    expect([hand.snapshot.ended, elapsed()]).toEqual([false, wire.clock.steady() - steady]);
    expect(secondsLeft()).toBeCloseTo(before - elapsed() / 1000, 1);

    await wire.restart(() => wire.clock.step(step));
    await wire.pass(2000);
    await walk();
    expect([hand.snapshot.ended, elapsed()]).toEqual([false, wire.clock.steady() - steady]);
    expect(secondsLeft()).toBeCloseTo(before - elapsed() / 1000, 1);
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
