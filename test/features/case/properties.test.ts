import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pictureOf } from '../../../src/discord/panel/layout.js';
import { Dice } from '../../../src/engine/dice.js';
import { inquiry } from '../../../src/features/case/inquiry.js';
import { danger } from '../../../src/features/stalk/state.js';
import { applyPress } from '../../../src/hunts/press.js';
import { plain } from '../../../src/text/format.js';
import { caseHunt, fileOf, nextCaseAction } from '../../support/casework.js';
import { builtInPack, cuesIn } from '../../support/hunt.js';
import { actionsOfKind, randomAction } from '../../support/play.js';
import { liveHunt, panelOf, textOf } from '../panel.js';

const STEPS = 110;
const RUNS = { seed: 1, numRuns: 6 };

/** Casework, rereading and random presses by turns, so that runs get deep into the case by unplanned ways. */
function* meddle(seed: number) {
  const game = caseHunt({ seed: String(seed), players: 2, settings: { agitation: 10 } });
  const dice = Dice.seeded(`meddle ${seed}`);
  for (let turn = 0; turn < STEPS && !game.ending; turn++) {
    const seat = dice.percent(75) ? 0 : 1;
    const rereads = actionsOfKind(game.view(seat), 'read');
    const planned = seat === 0 && dice.percent(70) && nextCaseAction(game, { accept: () => dice.percent(50) });
    const action =
      planned ||
      (rereads.length > 0 && dice.percent(50)
        ? dice.pick(rereads)
        : randomAction(game.view(seat), dice, ['stop', 'leave', 'remove']));
    if (action && !game.refusal(seat, action)) game.act(seat, action);
    game.pass(dice.between(0, 3000));
    yield game;
  }
}

describe('whatever the crew does', () => {
  it('the truth stays the same, and every first reading can be opened', () => {
    let moved = 0;
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { truth, written } = fileOf(caseHunt({ seed: String(seed) }));
        for (const game of meddle(seed)) {
          expect(inquiry(game.hunt)).toMatchObject({ case: written.id, truth: truth.id });
          const { case: file, peril } = game.view();
          expect(file.artifacts.map(({ id }) => id)).toEqual(inquiry(game.hunt).read);
          for (const { id, latest } of peril ? [] : file.artifacts.slice(-2)) {
            const first = written.artifacts.find((artifact) => artifact.id === id).text[truth.id];
            expect(textOf(panelOf(game, 'full', { name: 'artifact', id, variant: 'first' }))).toContain(plain(first));
            moved += Number(latest !== undefined);
          }
        }
      }),
      RUNS,
    );
    expect(moved).toBeGreaterThan(0);
  });

  it('with corruption off nothing is corrupted, and with it on no label, reading or warning is', () => {
    let corrupted = 0;
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        for (const game of meddle(seed)) {
          const { room, case: file, peril, spirit, talk } = game.view();
          for (const name of ['room', 'case', 'box', 'journal']) {
            const [off, full] = ['off', 'full'].map((level) => panelOf(game, level, { name }));
            expect(pictureOf(off)?.corruption ?? 0).toBe(0);
            const controls = ({ parts }) => parts.filter(Array.isArray);
            expect(controls(full)).toEqual(controls(off));
            // Only prose may differ, or give way to other prose. With it off, none has a note in its margin.
            const [plainLines, fullLines] = [off, full].map((layout) => textOf(layout).split('\n'));
            const vital = (lines) =>
              lines.filter(
                (line) =>
                  /EMF|👉|SIGNAL|LOCKED|It (is|has)|\*\*(Photos|Words|Temp)/.test(line) && !/^(-|💭)/.test(line),
              );
            expect(vital(fullLines)).toEqual(vital(plainLines));
            const decayed = (lines) => lines.filter((line) => line.includes('\\['));
            expect(decayed(plainLines)).toEqual([]);
            for (const line of decayed(fullLines))
              expect(
                [room.description, file.dossier[0]].some((text) => line.replace('-# ', '').startsWith(plain(text))),
              ).toBe(true);
            if (peril || (name === 'room' && (spirit || talk?.replies.length))) expect(fullLines).toEqual(plainLines);
            corrupted += decayed(fullLines).length;
          }
        }
      }),
      { ...RUNS, numRuns: 3 },
    );
    expect(corrupted).toBeGreaterThan(0);
  });
});

describe('the archive’s murmur', () => {
  it('is heard only if nobody has turned corruption down', () => {
    const game = [...meddle(1)]
      .at(-1)
      .edit((hunt) => Object.assign(danger(hunt), { agitation: 0, threat: { status: 'calm', restsUntil: 0 } }));
    const action = { kind: 'read', artifact: inquiry(game.hunt).read[0] } as const;
    const heard = (level) =>
      cuesIn(applyPress(liveHunt(game, level, { name: 'room' }), { memberId: 'ash', action }, builtInPack).events);
    expect(['full', 'low', 'off'].map(heard)).toEqual([['murmur'], [], []]);
  });
});
