import { describe, expect, it } from 'vitest';
import { inquiry } from '../../../src/features/case/inquiry.js';
import { danger } from '../../../src/features/stalk/state.js';
import { acquaintance } from '../../../src/features/talk/state.js';
import { plain } from '../../../src/text/format.js';
import { caseHunt, fileOf, readInPlace, workCase } from '../../support/casework.js';
import { beginHunt, builtInPack, openLobby } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

const everyConsent = builtInPack.cases.flatMap(({ id, consents }) => consents.map((consent) => ({ id, consent })));

function facing({ id, consent }, setup = {}) {
  const game = caseHunt({ case: id, ...setup });
  readInPlace(game, consent.artifact);
  return game;
}

describe('a consent choice', () => {
  it('is respected by every later reading, which still opens the first', () => {
    for (const each of everyConsent) {
      const { consent } = each;
      const game = facing(each);
      const [{ first }] = game.view().case.artifacts;
      game.act(0, { kind: 'consent', consent: consent.id, accept: true });
      const thumb = new Thumb(game).press('More…', 'Case');
      for (let reading = 0; reading < 3; reading++) {
        const text = thumb.press(['Read again…', consent.artifact]).readOn();
        expect(text.split('\n').filter((line) => line.startsWith('> '))).toEqual([
          `> ${plain(consent.accepted.remains)}`,
        ]);
        expect(thumb.fork().press('First reading').readOn()).toContain(plain(first));
        thumb.press('Back');
      }
    }
  });

  it('names its cost first, and is made once', () => {
    const [{ consent }] = everyConsent;
    const game = facing(everyConsent[0]);
    expect(game.view().case.artifacts[0].offers).toEqual([
      { id: consent.id, offer: consent.offer, cost: consent.cost },
    ]);
    game.act(0, { kind: 'consent', consent: consent.id, accept: false });
    expect(game.refusal(0, { kind: 'consent', consent: consent.id, accept: true })).toBe('already-chosen');
  });

  it('answers a question outright, at the price of anger and trust', () => {
    const [{ consent }] = everyConsent;
    const game = facing(everyConsent[0], { settings: { agitation: 100 } });
    const { truth, written } = fileOf(game);
    const trust = () => acquaintance(game.player(), written.witness.id).trust;
    const before = trust();
    game.act(0, { kind: 'consent', consent: consent.id, accept: true });
    expect(game.view().case.questions.find(({ id }) => id === consent.reveals)).toMatchObject({
      answer: truth.answers[consent.reveals],
      fixed: true,
    });
    expect(danger(game.hunt).agitation).toBeGreaterThan(0);
    expect(trust()).toBe(before - 1);
  });

  it('shows in the framing, the ghost, the witness, the dossier, custody and the debrief, either way', () => {
    for (const offered of everyConsent) {
      for (const accept of [true, false]) {
        const { consent } = offered;
        const effects = accept ? consent.accepted : consent.refused;
        const game = facing(offered);
        game.act(0, { kind: 'consent', consent: consent.id, accept });
        expect(game.view()).toMatchObject({ sign: effects.ghost, case: { framing: effects.framing } });
        expect(game.view().case.dossier).toContain(effects.dossier);
        const visit = game.fork().place(0, inquiry(game.hunt).witnessRoom);
        visit.act(0, { kind: 'verb', verb: 'talk', thing: '@case-witness' });
        expect(visit.view().talk.said[0]).toBe(effects.witness);
        workCase(game);
        expect(game.view().case.gate.tone).toContain(effects.custody);
        game.act(0, { kind: 'stop' });
        expect(game.view().case.debrief.cited).toContainEqual({ callSign: 'Lantern', did: effects.cited });
      }
    }
  });

  it('is left to the humans', () => {
    const [{ id, consent }] = everyConsent;
    const game = openLobby({ pack: builtInPack, case: id });
    game.act(0, { kind: 'choose-companions', companions: ['mediator'] });
    game.act(0, { kind: 'begin' });
    readInPlace(game, consent.artifact);
    expect(game.refusal(1, { kind: 'consent', consent: consent.id, accept: true })).toBe('humans-only');
  });
});

describe('the debrief', () => {
  const approaches = [
    { treatment: 'preservation', custody: 'return' },
    { treatment: 'appropriation', custody: 'publish' },
    { treatment: 'dissolution', custody: 'erase' },
  ] as const;

  it.each(approaches)('names $treatment after a playthrough of each case', ({ treatment, custody }) => {
    for (const written of builtInPack.cases) {
      const game = caseHunt({ case: written.id });
      workCase(game, { custody, accept: ({ leaning }) => leaning === treatment });
      expect(game.view().case.debrief).toBeUndefined();
      game.send();
      expect(game.ending).toBe('solved');
      expect(game.view().case.debrief).toMatchObject({ treatment, text: written.debriefs[treatment] });
      expect(game.view().case.debrief.cited).toHaveLength(written.consents.length);
      expect(game.board.phase.debrief.score.case).toBeGreaterThan(0);
    }
  });

  it('never praises restraint above a trespass, however kind the custody', () => {
    for (const { id, consents } of builtInPack.cases) {
      for (const accepted of [...consents.map((one) => [one]), consents]) {
        const game = caseHunt({ case: id });
        workCase(game, { custody: 'return', accept: (consent) => accepted.includes(consent) });
        const made = fileOf(game)
          .inquiry.choices.filter((choice) => choice.accepted)
          .map(({ consent }) => consent);
        const leanings = consents.filter((consent) => made.includes(consent.id)).map(({ leaning }) => leaning);
        expect(made.length > 0 ? leanings : ['preservation']).toContain(game.send().view().case.debrief.treatment);
      }
    }
  });

  it('gives a crew that ignored the case its win, and no treatment', () => {
    const game = beginHunt({ pack: builtInPack }).send();
    expect(game.board.phase).toMatchObject({ ending: 'solved', debrief: { score: { case: 0 } } });
    const { written } = fileOf(game);
    expect(game.board.phase.debrief.case).toEqual({ id: written.id, subject: written.subject.name });
    expect(game.view().case.debrief).toBeUndefined();
  });
});
