import { describe, expect, it } from 'vitest';
import { withDeed } from '../../../src/features/case/artifact-screens.js';
import { corrupt } from '../../../src/features/case/corrupt.js';
import { textFor } from '../../../src/text/messages.js';
import { caseHunt, fileOf, nextCaseAction, readInPlace, workCase } from '../../support/casework.js';
import { builtInPack, cuesIn } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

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

  it('keeps the text whole, and adds only ordinary words, in brackets after it', () => {
    for (const text of texts) {
      for (const level of [1, 2, 3] as const) {
        const decayed = corrupt(textFor(), text, level);
        expect(decayed.slice(0, text.length)).toBe(text);
        expect(decayed.slice(text.length)).toMatch(/^( \[[^\p{M}\p{Cf}\p{So}]+\])?$/u);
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

describe('with Corruption off', () => {
  it('the file is as plain at the last stage as at the first', () => {
    const game = caseHunt();
    workCase(game);
    const screensAt = (prying, corruption) => {
      const fork = game.fork().edit(({ players }) => Object.assign(players[0].features.case, { prying }));
      const file = new Thumb(fork).comfort({ corruption }).press('More…', 'Case');
      return [file, file.fork().press('Trace'), file.fork().press('Custody')].map((thumb) => [
        thumb.layout.accent,
        thumb.readOn(),
      ]);
    };
    expect(screensAt(99, 'off')).toEqual(screensAt(0, 'full'));
    expect(screensAt(99, 'full')).not.toEqual(screensAt(0, 'full'));
  });
});
