import { describe, expect, it } from 'vitest';
import { corrupt } from '../../../src/features/case/corrupt.js';
import { withDeed } from '../../../src/features/case/screens.js';
import { textFor } from '../../../src/text/messages.js';
import { caseHunt, fileOf, nextCaseAction, readInPlace } from '../../support/casework.js';
import { builtInPack, cuesIn } from '../../support/hunt.js';

function stagesThrough(game) {
  const stages = [game.view().case.stage];
  const prying = { accept: () => true };
  for (let action = nextCaseAction(game, prying); action; action = nextCaseAction(game, prying)) {
    game.act(0, action);
    stages.push(game.view().case.stage);
  }
  return [...new Set(stages)];
}

describe('the Archive Trace', () => {
  it('lists a player’s own actions, and nobody else’s', () => {
    const game = caseHunt({ players: 2 });
    game.act(0, { kind: 'move', room: game.layout.entrance });
    game.act(0, { kind: 'observe' });
    const room = game.view().room.name;
    expect(game.view(0).case.trace).toMatchObject([
      { kind: 'entered', room },
      { kind: 'looked', room },
    ]);
    expect(game.view(1).case.trace).toEqual([]);
  });

  it('gives an unreliable artifact something that its reader has just done', () => {
    const game = caseHunt();
    game.act(0, { kind: 'move', room: game.layout.entrance });
    const room = game.view().room.name;
    game.act(0, { kind: 'observe' });
    readInPlace(game, Object.keys(fileOf(game).written.routes)[0]);
    expect(withDeed(textFor(), 'You {deed}.', game.view().case.trace)).toBe(`You had a long look round the ${room}.`);
  });
});

describe('the archive', () => {
  it('slides through four stages as a player pries, and stays plain for one who does not', () => {
    const game = caseHunt({ players: 2 });
    expect(stagesThrough(game)).toEqual([0, 1, 2, 3]);
    expect(game.view(1).case.stage).toBe(0);
    expect(cuesIn(game.events)).toContain('murmur');
  });

  it('stops at the server’s ceiling on horror', () => {
    const game = caseHunt({ settings: { horror: 1 } });
    expect(stagesThrough(game)).toEqual([0, 1]);
    expect(cuesIn(game.events)).not.toContain('murmur');
  });
});

describe('corrupted text', () => {
  const texts = builtInPack.sites.flatMap(({ rooms }) => rooms.flatMap(({ descriptions }) => descriptions));

  it('keeps every word in order, and adds only ordinary words', () => {
    for (const text of texts) {
      for (const level of [1, 2, 3] as const) {
        const words = corrupt(textFor(), text, level).split(' ');
        const wanted = text.split(' ');
        const added = words.filter((word) => (word === wanted[0] ? !wanted.shift() : true));
        expect(wanted).toEqual([]);
        expect(added.join(' ')).not.toMatch(/[\p{M}\p{Cf}\p{So}]/u);
      }
    }
  });

  it('spreads with the level, from none at all', () => {
    const changed = ([0, 1, 3] as const).map(
      (level) => texts.filter((text) => corrupt(textFor(), text, level) !== text).length,
    );
    expect(changed[0]).toBe(0);
    expect(changed[1]).toBeGreaterThan(0);
    expect(changed[1]).toBeLessThan(texts.length / 2);
    expect(changed[2]).toBe(texts.length);
  });
});
