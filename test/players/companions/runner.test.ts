import { describe, expect, it, vi } from 'vitest';
import { MINUTE } from '../../../src/engine/time.js';
import { COMPANIONS } from '../../../src/features/crew/state.js';
import { withCompanions } from '../../support/companions.js';
import { KEY, perform } from './stage.js';

describe('the companion runner', () => {
  it('acts at a person’s pace', async () => {
    const show = await perform(withCompanions());
    await show.pass(MINUTE);
    for (const companion of COMPANIONS) {
      const times = show
        .done()
        .filter((press) => press.companion === companion && press.action.kind !== 'radio')
        .map(({ at }) => at);
      expect(times.length).toBeGreaterThan(0);
      for (const [index, at] of times.slice(1).entries()) expect(at - times[index]).toBeGreaterThanOrEqual(2000);
    }
  });

  it('carries on after a restart', async () => {
    const show = await perform(withCompanions(['strategist']));
    await show.passUntil(() => show.roomOf(1) === 'Porch');
    await show.restart();
    await show.passUntil(() => show.board.journal.asked > 0);
    expect(show.roomOf(1)).toMatch(/Study|Kitchen/);
    expect(show.logged).toEqual([]);
  });

  it('does nothing in a paused hunt, leaves its clock stopped, and goes on when it is taken up again', async () => {
    const show = await perform(withCompanions());
    await show.pass(10_000);
    await show.hunts.pause(KEY.guildId);
    const [before, done] = [await show.truth(), show.done().length];
    await show.pass(MINUTE);
    const tries = show.presses.length;
    await show.pass(10 * MINUTE);
    expect(await show.truth()).toEqual(before);
    expect([show.done().length, show.presses.length]).toEqual([done, tries]);

    await show.hunts.adopt(KEY.guildId);
    await show.pass(10_000);
    expect(show.done().length).toBeGreaterThan(done);
    expect(show.board.now - before.now).toBeLessThanOrEqual(10_000);
  });

  it('goes on once a store that was down answers again', async () => {
    const show = await perform(withCompanions(['strategist']));
    const outage = vi.spyOn(show.store, 'commit').mockRejectedValue(new Error('down'));
    await show.pass(MINUTE);
    outage.mockRestore();
    await show.pass(20_000);
    expect(show.roomOf(1)).not.toBe('Van');
  });

  it('ends the hunt with an error and a report when a companion throws', async () => {
    const takeTurn = () => Promise.reject(new Error('lost the plot'));
    const show = await perform(withCompanions(), {
      playerFor: (who) => (who === 'mediator' ? { takeTurn } : undefined),
    });
    await show.pass(5000);
    expect(show.board.phase).toMatchObject({ status: 'ended', ending: 'error' });
    expect(show.snapshot.chat.unpostedReport).toContain('Internal error');
    expect(show.logged.join()).toMatch(/lost the plot.*mediator/);
  });

  it('stops playing a companion that the host removes', async () => {
    const show = await perform(withCompanions(['strategist']));
    await show.act({ kind: 'remove', seat: 1 });
    await show.pass(MINUTE);
    expect(show.presses.filter(({ companion }) => companion)).toEqual([]);
  });

  it('leaves no timer behind when the hunt ends', async () => {
    const show = await perform(withCompanions());
    await show.pass(10_000);
    await show.act({ kind: 'stop' });
    await show.pass(1);
    const looks = vi.spyOn(show.hunts, 'snapshot');
    await show.pass(MINUTE);
    expect(looks).not.toHaveBeenCalled();
  });
});
