import { describe, expect, it } from 'vitest';
import { inquiry, readArtifacts, unreadArtifacts } from '../../../src/features/case/inquiry.js';
import { danger } from '../../../src/features/stalk/state.js';
import { caseHunt, fileOf, readInPlace, workCase } from '../../support/casework.js';
import { builtInPack, caselessPack } from '../../support/hunt.js';

const ids = (list) => list.map(({ id }) => id);

describe('the case', () => {
  it('is the same whichever ghost the hunt has', () => {
    const inquiries = builtInPack.ghosts.map(({ id }) => fileOf(caseHunt({ ghost: id })).inquiry);
    expect(new Set(inquiries.map((drawn) => JSON.stringify(drawn))).size).toBe(1);
  });

  it('draws every truth of every case', () => {
    const unmet = new Set(builtInPack.cases.flatMap(({ id, truths }) => truths.map((truth) => `${id} ${truth.id}`)));
    for (let seed = 0; seed < 1000 && unmet.size > 0; seed++) {
      const drawn = fileOf(caseHunt({ seed: String(seed) })).inquiry;
      unmet.delete(`${drawn.case} ${drawn.truth}`);
    }
    expect([...unmet]).toEqual([]);
  });

  it('leaves an opening just inside the door of every site', () => {
    for (const { id: site } of builtInPack.sites) {
      const game = caseHunt({ site });
      game.act(0, { kind: 'move', room: game.layout.entrance });
      expect(game.view().room.things.map(({ kind }) => kind)).toContain('artifact');
    }
  });

  it('is absent from a hunt whose pack has none', () => {
    const game = caseHunt({ pack: caselessPack });
    expect(game.view().case).toBeUndefined();
    expect(game.refusal(0, { kind: 'reconstruct' })).toBe('not-possible');
  });
});

describe('leads', () => {
  it('follow the route of whichever opening is read first, one for each reading', () => {
    for (const written of builtInPack.cases) {
      for (const [first, route] of Object.entries(written.routes)) {
        const game = caseHunt({ case: written.id });
        const leads = () => ids(unreadArtifacts(fileOf(game))).filter((id) => !(id in written.routes));
        expect(leads()).toEqual([]);
        readInPlace(game, first);
        expect(leads()).toEqual([route[0]]);
        readInPlace(game, route[0]);
        expect(leads()).toEqual([route[1]]);
      }
    }
  });

  it('cannot be read before they open, or from another room', () => {
    const game = caseHunt();
    const { written } = fileOf(game);
    const [opening, [lead]] = Object.entries(written.routes)[0];
    expect(game.refusal(0, { kind: 'read', artifact: opening })).toBe('not-here');
    expect(game.place(0, inquiry(game.hunt).rooms[lead]).refusal(0, { kind: 'read', artifact: lead })).toBe('not-here');
  });

  it('go into the file once read, for anyone anywhere, in their own role’s words', () => {
    const game = caseHunt({ players: 2 });
    const [opening] = Object.keys(fileOf(game).written.routes);
    readInPlace(game, opening);
    game.take(1).act(1, { kind: 'read', artifact: opening });
    const [detective, smuggler] = [0, 1].map((seat) => game.view(seat).case.artifacts[0]);
    expect(smuggler.first).toBe(detective.first);
    expect(smuggler.reading).not.toBe(detective.reading);
    expect(game.view(1).case.dossier).toHaveLength(2);
  });
});

describe('an unreliable artifact', () => {
  it('reads differently the second time, and keeps its first reading', () => {
    const game = caseHunt();
    workCase(game);
    const moved = readArtifacts(fileOf(game)).flatMap(({ id }) => {
      const shown = () => game.view().case.artifacts.find((artifact) => artifact.id === id);
      const before = shown();
      game.act(0, { kind: 'read', artifact: id });
      expect([before.latest, shown().first]).toEqual([undefined, before.first]);
      return shown().latest && shown().latest !== before.first ? [id] : [];
    });
    expect(moved.length).toBeGreaterThanOrEqual(2);
  });
});

describe('the reconstruction board', () => {
  it('asks nothing until something bearing on it has been read', () => {
    const game = caseHunt();
    const { written, truth } = fileOf(game);
    const question = written.board[0].id;
    expect(game.view().case.questions.flatMap(({ options }) => options)).toEqual([]);
    expect(game.refusal(0, { kind: 'answer', question, option: truth.answers[question] })).toBe('not-possible');
    expect(game.refusal(0, { kind: 'reconstruct' })).toBe('board-unfinished');
  });

  it('keeps the gate shut on a wrong story, which angers the ghost', () => {
    const game = caseHunt();
    workCase(game);
    game.edit((hunt) => {
      inquiry(hunt).solved = false;
      hunt.settings.agitation = 100;
    });
    const { written, truth } = fileOf(game);
    const [{ id: question, options }] = written.board;
    game.act(0, { kind: 'answer', question, option: options.find(({ id }) => id !== truth.answers[question]).id });
    game.act(0, { kind: 'reconstruct' });
    expect(game.view()).toMatchObject({ notice: { kind: 'wrong-story' }, case: { gate: undefined } });
    expect(danger(game.hunt).agitation).toBeGreaterThan(0);
    expect(game.refusal(0, { kind: 'custody', choice: 'return' })).toBe('gate-shut');
  });

  it('opens the gate on the true story, for one custody choice', () => {
    const game = caseHunt();
    workCase(game, { custody: 'erase' });
    expect(game.view().case.gate).toMatchObject({ title: fileOf(game).truth.title, custody: { choice: 'erase' } });
    expect(game.refusal(0, { kind: 'custody', choice: 'return' })).toBe('already-chosen');
  });
});
