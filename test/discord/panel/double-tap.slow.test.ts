import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { heightOf } from '../../../src/discord/panel/height.js';
import { Dice } from '../../../src/engine/index.js';
import { bag } from '../../../src/features/bag/state.js';
import { ballot } from '../../../src/features/ballot/state.js';
import { seal } from '../../../src/features/modes/lockdown/exits.js';
import { rite } from '../../../src/features/sending/rules.js';
import { caseHunt, readInPlace, workCase } from '../../support/casework.js';
import { atTheVote } from '../../support/companions.js';
import { beginCrew } from '../../support/crew.js';
import { builtInPack, stagedHunt } from '../../support/hunt.js';
import { playbills, playThrough } from '../../support/play.js';
import { shown } from '../../support/stand-in.mjs';
import { Thumb, thumbsAt } from '../../support/thumb.js';
import { startWire } from '../../support/wire.js';

const APART_MS = 300;
/** A stalk takes every press at once, since a life may hang on it. */
const LIFE_SAVING = ['run', 'hide', 'keep-still', 'say-name', 'sweep'];

/** All that cannot be put back as it was. */
function forGood(hunt) {
  const { phase, players, features } = hunt;
  const own = players.map((player) => [player.attendance, player.taken, player.room, player.spent, bag(player)]);
  const lockdown = features.lockdown && [seal(hunt), players.map((player) => player.features.lockdown)];
  return [phase.status, own, ballot(hunt).votes, rite(hunt).said, features.case, features.camera, lockdown];
}

const buttonsOn = (thumb) =>
  thumb.controls.filter((control) => control.label && !control.disabled && thumb.wishOf(control));

describe('a second tap, 300 ms after the first', () => {
  it('does nothing for good, whichever control is then under the finger', { timeout: 240_000 }, async () => {
    const refused = new Set();
    function tapTwice(screen) {
      for (const first of [...buttonsOn(screen), ...screen.controls.filter(({ options }) => options)]) {
        const after = screen.fork().use(first, first.options?.[0].value);
        after.game.pass(APART_MS);
        if (!after.game.view(after.seat).seated) continue;
        for (const second of buttonsOn(after)) {
          const kind = after.wishOf(second).action?.kind;
          if (!kind || (after.game.threat !== 'calm' && LIFE_SAVING.includes(kind))) continue;
          const twice = after.fork().use(second, undefined, true);
          expect(forGood(twice.game.hunt), `${first.label}, then ${second.label}`).toEqual(forGood(after.game.hunt));
          if (twice.refusal === 'unseen') refused.add(kind);
        }
      }
    }
    const property = fc.asyncProperty(playbills, async (bill) => {
      const dice = Dice.seeded(bill.seed);
      const moments = await playThrough({ ...bill, randomness: 25 });
      for (const moment of dice.shuffled(moments).slice(0, 3))
        for (const screen of thumbsAt(moment, builtInPack)
          .slice(-1)
          .flatMap((thumb) => thumb.everyScreen()))
          tapTwice(screen);
    });
    await fc.assert(property, { seed: 15, numRuns: Number(process.env.FUZZ_RUNS ?? 4) });
    for (const thumb of finalChoices()) for (const screen of thumb.everyScreen()) tapTwice(screen);
    expect([...refused]).toEqual(expect.arrayContaining(['leave', 'move', 'vote', 'consent', 'custody', 'last-words']));
  });

  it('is ignored by the bot itself, wherever in a hunt it lands on the same place', { timeout: 240_000 }, async () => {
    const wire = await startWire();
    const [hand] = await beginCrew(wire, [wire.ash], { seed: 'double tap' });
    const stored = async () =>
      JSON.parse((await wire.services.store.load(hand.key.guildId, hand.key.huntId)).state).hunt;
    const dice = Dice.seeded('double tap');
    // A panel is the last message, so a phone keeps its foot where it was.
    const rows = () =>
      hand.panel.state.components[0].components
        .flatMap(({ components }) => (components ? [components] : []))
        .toReversed();
    let ignored = 0;
    for (let taps = 0; taps < 80 && !hand.snapshot.ended; taps++) {
      if (dice.percent(50)) await hand.turn();
      await wire.pass(1000);
      const row = dice.below(rows().length);
      const column = dice.below(rows()[row].length);
      const tap = async () => {
        const control = rows()[row]?.[column];
        if (control?.label && !control.disabled) await shown(hand.member.tap(hand.panel, control.custom_id));
        await wire.settle();
      };
      const first = rows()[row][column];
      if (!first.label || first.disabled || /Leave|Confirm/.test(first.label)) continue;
      await tap();
      await wire.pass(APART_MS);
      if (hand.snapshot.board.threat !== 'calm') continue;
      const before = forGood(await stored());
      await tap();
      expect(forGood(await stored()), first.label).toEqual(before);
      ignored += Number(hand.panel.text.includes('that tap did nothing'));
    }
    expect(ignored).toBeGreaterThan(3);
  });
});

/** Panels from which each kind of final choice can be reached. */
function finalChoices() {
  const [offered] = builtInPack.cases[0].consents;
  const reading = caseHunt({ case: builtInPack.cases[0].id, players: 2 });
  readInPlace(reading, offered.artifact);
  const reader = new Thumb(reading).press('More…', 'Case', ['Read again…', offered.artifact]);
  const solved = caseHunt();
  workCase(solved);
  const decided = atTheVote();
  for (const seat of [0, 1, 2]) decided.act(seat, { kind: 'choose-plan', plan: { exit: 'door', seats: [1, 2] } });
  return [reader, new Thumb(solved), new Thumb(decided)];
}

describe('whatever cannot be undone', () => {
  const FINAL = ['leave', 'remove', 'vote', 'consent', 'custody', 'last-words'];
  const screens = finalChoices().flatMap((thumb) => thumb.everyScreen());
  const kindOf = (thumb, control) => thumb.wishOf(control, control.options?.[0].value)?.action?.kind;

  /** How far a control's row is above the foot of its panel, from its lower edge to its upper. */
  function spanOf({ layout: { parts } }, { custom_id }) {
    const row = parts.findIndex((part) => Array.isArray(part) && part.some((each) => each?.custom_id === custom_id));
    const below = parts.slice(row + 1).reduce((sum, part) => sum + heightOf(part), 0);
    return [below, below + heightOf(parts[row])];
  }

  it('asks first, on a screen with nothing else but Back', () => {
    const asked = new Set();
    for (const thumb of screens) {
      const final = thumb.controls.map((control) => kindOf(thumb, control)).find((kind) => FINAL.includes(kind));
      if (final) expect(thumb.labels.slice(1)).toEqual(['Back']);
      if (final) asked.add(final);
    }
    expect([...asked].sort()).toEqual(FINAL.toSorted());
  });

  it('has its confirmation well away from the button that asked', () => {
    const pairs = screens.flatMap((thumb) =>
      buttonsOn(thumb).flatMap((asking) => {
        const question = thumb.fork().use(asking);
        const [confirm] = question.controls;
        return confirm && FINAL.includes(kindOf(question, confirm))
          ? [[asking.label, spanOf(thumb, asking), spanOf(question, confirm)]]
          : [];
      }),
    );
    expect(pairs.length).toBeGreaterThan(5);
    expect(pairs.filter(([, [, top], [bottom]]) => bottom < top)).toEqual([]);
  });

  it('does not include a hiding place tried during the warning', () => {
    const thumb = new Thumb(stagedHunt().placeGhost('attic').place(0, 'kitchen').warn());
    thumb.press('Hide: The larder', 'Hide: The chimney', 'Hide: The larder');
    expect(thumb.game.view().peril.posture).toEqual({ status: 'hidden', place: 'larder', blown: false });
  });
});
