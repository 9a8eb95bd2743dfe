import { describe, expect, it, vi } from 'vitest';
import { beginCrew, goInside } from '../support/crew.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

/** An edit of the slow player's Journal is on its way to Discord, and stays there until it is released. */
async function withEditInFlight() {
  const wire = await startWire();
  const [lure, slow] = await beginCrew(wire, [wire.admin, wire.ash], { ghost: 'onyx' });
  await goInside(slow);
  const observe = await slow.spare('Observe');
  await slow.press('Journal');
  const { token } = slow.snapshot.chat.seats[1].panel;
  const held = wire.standIn.faults.hold(({ name, path }) => name === 'tokenEdit' && path.includes(token));
  // A `Hand` would wait for the held edit, so these presses go straight to the hunt.
  const act = (action) => wire.services.hunts.press(lure.key, { memberId: lure.member.id, action });
  await act({ kind: 'force-lock' });
  await act({ kind: 'ask', question: 'here' });
  await held.arrived();
  const provoke = async () => {
    while (lure.snapshot.board.threat === 'calm') {
      await wire.clock.advance(1000);
      await act({ kind: 'ask', question: 'here' });
    }
  };
  return { wire, slow, held, observe, provoke };
}

describe('an edit in flight', () => {
  it('does not hold up an answer, and does not stay on top of its warning or its reason', async () => {
    const { wire, slow, held, observe, provoke } = await withEditInFlight();
    await provoke();
    const requests = wire.watch();
    const { text } = await shown(wire.ash.forge.press(slow.panel, observe));
    expect(text).toMatch(/It is coming.*⚠️ No time/s);
    held.release();
    await wire.settle();
    expect(slow.panel.text).toBe(text);
    const toPanel = requests.map(({ name }) => name).filter((name) => name !== 'edit');
    expect(toPanel.slice(toPanel.indexOf('callback'))).toEqual(['callback', 'tokenEdit', 'tokenEdit']);
    wire.expectCleanWire();
  });

  it('costs the panel nothing if its old token is then refused', async () => {
    const { wire, slow, held, provoke } = await withEditInFlight();
    const old = slow.panel;
    slow.panel = await shown(wire.ash.run(wire.channel, '/hunt panel'));
    old.delete();
    held.release();
    await provoke();
    await wire.settle();
    expect(wire.standIn.refused.map(({ name }) => name)).toContain('tokenEdit');
    expect(slow.panel.text).toContain('It is coming');
  });
});

it('commits a wake only if someone could see it', async () => {
  const wire = await startWire();
  const [hand] = await beginCrew(wire, [wire.ash]);
  await goInside(hand);
  await hand.press('Comfort');
  await wire.pass(5000);
  const commit = vi.spyOn(wire.services.store, 'commit');
  const seen = [];
  wire.services.hunts.listen({ changed: (snapshot) => seen.push(snapshot) });
  await wire.pass(50_000);
  expect(seen.length).toBeGreaterThan(0);
  expect(commit).not.toHaveBeenCalled();

  await hand.press('Back');
  for (let edits = hand.panel.edits; hand.panel.edits === edits; await wire.pass(1000)) commit.mockClear();
  expect(commit).toHaveBeenCalled();
});
