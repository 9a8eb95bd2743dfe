import { describe, expect, it } from 'vitest';
import { inquiry } from '../../../src/features/case/inquiry.js';
import { escapeChance } from '../../../src/features/stalk/exposure.js';
import { postureOf } from '../../support/danger.js';
import { evidenceIn } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { readyToTest, runTest, searchedFor, veiledHunt } from '../../support/veil.js';

const DARE = { kind: 'dare' };
const READINGS = { camera: { kind: 'photo' }, thermal: { kind: 'thermal' } };
const debriefOf = (game) => game.board.phase.debrief;
const holdingBoth = (veil) => searchedFor('passing', { veil }).carry(0, 'camera', 'thermal');

describe('the veil', () => {
  it('is told in the lobby, with its reason and the suspects', () => {
    const game = veiledHunt();
    const lobby = new Thumb(
      game.edit((hunt) => Object.assign(hunt, { phase: { status: 'lobby', closesAt: 10 ** 6 } })),
    );
    expect(lobby.text).toMatch(/The \*\*Thermal\*\* is \*\*veiled\*\* tonight\. \w+/);
    expect(lobby.press('Suspects').text).toContain('**Wraith** / **Onyx** · Aggressive, Silhouette');
  });

  it.each(['camera', 'thermal'])('keeps the %s from showing anything, at no cost', (veil) => {
    const game = readyToTest(undefined, { veil });
    const { film } = game.board.journal;
    expect(evidenceIn(game.act(0, READINGS[veil]))).toEqual([]);
    expect(game.board.journal).toMatchObject({ film, shown: { [veil]: undefined } });
    expect(new Thumb(game).text).toContain('is veiled');
  });

  it('leaves twins after the words and the other instrument', () => {
    const game = readyToTest(undefined, { veil: 'camera' });
    game.act(0, READINGS.thermal);
    game.act(0, { kind: 'mark', marks: { personality: 'aggressive' } });
    expect(game.board.journal.possible).toEqual(['onyx', 'matron']);
  });

  it('lifts when the case is solved', () => {
    const game = readyToTest().edit((hunt) => Object.assign(inquiry(hunt), { solved: true }));
    expect(new Thumb(game).text).toContain('the veil lifts');
    game.act(0, READINGS.thermal);
    expect(game.board.journal.shown.thermal).toBe('deep-cold');
    expect(debriefOf(game.send()).provedBy).toBe('case');
  });
});

describe('a dare', () => {
  it.each(['camera', 'thermal'])('with the %s works two times in three, and always gives the player away', (veil) => {
    const worked = holdingBoth(veil).percentOf(300, (game) => {
      game.act(0, DARE);
      expect(postureOf(game)).toBe('found');
      return game.board.journal.shown[veil] !== undefined;
    });
    expect(Math.abs(worked - 67)).toBeLessThan(8);
  });

  it('needs the ghost in the room, in a stalk, and the instrument', () => {
    expect(readyToTest().refusal(0, DARE)).toBe('no-stalk');
    expect(readyToTest().place(0, 'hall').stalk().refusal(0, DARE)).toBe('not-face-to-face');
    const empty = searchedFor('passing').edit(({ players }) => Object.assign(players[0].features.bag, { items: [] }));
    expect(empty.refusal(0, DARE)).toBe('no-thermal');
  });

  it('is harder to get away from, and makes later stalks worse', () => {
    const game = holdingBoth('thermal');
    const usual = escapeChance(game.stage, game.player());
    game.act(0, DARE);
    expect([usual - game.view().peril.escape.standing, game.board.pressure.worse]).toEqual([35 + 2 * 4, 2]);
  });

  it('is too late once it has found them', () => {
    const game = holdingBoth('thermal');
    game.act(0, DARE);
    expect(game.refusal(0, DARE)).toBe('found');
  });
});

describe('the Journal’s comparison', () => {
  const narrowed = () => {
    const game = readyToTest();
    game.act(0, { kind: 'mark', marks: { personality: 'aggressive' } });
    return game;
  };

  it('sets the habits and tells of those who remain side by side', () => {
    const { text } = new Thumb(narrowed()).press('More…', 'Journal', 'Suspects').fork();
    const all = new Thumb(narrowed()).press('More…', 'Suspects').readOn();
    expect(text).toContain('~~Shade~~');
    expect(all).toMatch(/\*\*Wraith\*\* .*leaves no prints.*\*\*Onyx\*\* .*turns lights off/s);
    expect(new Thumb(narrowed()).press('More…', 'Journal').text).toContain('**Squall** 🔭 topples a tripod');
  });

  it('lets a player strike a name out and bring it back', () => {
    const thumb = new Thumb(narrowed()).press('More…', 'Suspects', ['Strike a name out…', 'Strike out the Wraith']);
    expect(thumb.game.board.journal.possible).toEqual(['onyx', 'squall']);
    thumb.press(['Strike a name out…', 'Bring back the Wraith']);
    expect(thumb.game.board.journal.possible).toEqual(['wraith', 'onyx', 'squall']);
  });

  it('leaves the conclusion to the player', () => {
    const game = narrowed().luckily(
      (fork) => runTest(fork, 'switch'),
      (fork) => fork.board.kit.seen[0].habit,
    );
    expect(game.board.journal.possible).toEqual(['wraith', 'onyx', 'squall']);
  });

  it('offers the suspects, and no other ghost, to be named', () => {
    const thumb = new Thumb(narrowed()).press('More…', 'Journal');
    const { options } = thumb.controls.find(({ placeholder }) => placeholder === 'Name the ghost');
    expect(options.map(({ value }) => value).sort()).toEqual(thumb.game.board.suspects.toSorted());
    expect(thumb.game.refusal(0, { kind: 'vote', ghost: 'banshee' })).toBe('not-possible');
  });
});

describe('the debrief', () => {
  it('says what would have settled it, and pays nothing for proof', () => {
    const game = readyToTest().send();
    expect(new Thumb(game).text).toContain(
      '**What would have settled it** against the Wraith: the Flour (the Wraith leaves no prints) or the Light switch (the Onyx turns lights off). Or a dare, for Deep cold on the Thermal.',
    );
    expect(debriefOf(game).score.proof).toBe(0);
  });

  it('pays for a habit that parts the twins, and not for one that they share', () => {
    const proofBy = (test) =>
      debriefOf(
        readyToTest()
          .luckily(
            (fork) => runTest(fork, test),
            (fork) => fork.board.kit.seen[0].habit,
          )
          .send(),
      );
    expect(proofBy('switch')).toMatchObject({ provedBy: 'test-switch', score: { proof: 200 } });
    expect(proofBy('candle')).toMatchObject({ provedBy: undefined, score: { proof: 0 } });
  });
});
