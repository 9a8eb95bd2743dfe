import { describe, expect, it } from 'vitest';
import { pictureOf } from '../../../src/discord/panel/layout.js';
import { boardScreen } from '../../../src/discord/panel/panel.js';
import { Snapshot } from '../../../src/hunts/snapshot.js';
import { altText } from '../../../src/pictures/picture.js';
import { caseHunt, workCase } from '../../support/casework.js';
import { atTheVote } from '../../support/companions.js';
import { openLobby, stagedHunt } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

describe('a screen says only what is so', () => {
  it('of a ghost that joins a collection', () => {
    const collects = (record, settings = {}) => {
      const thumb = new Thumb(stagedHunt({ settings }).send());
      thumb.seats[0].record = record && { hunts: 3, collected: record };
      return thumb.text.includes('joins your collection');
    };
    expect(collects(['echo'])).toBe(true);
    const never = [
      collects(['onyx']),
      collects(undefined),
      collects([], { dev: true }),
      collects([], { daily: '2026-10-31' }),
    ];
    expect(never).toEqual([false, false, false, false]);
  });

  it('of a name that was never chosen', () => {
    const game = stagedHunt();
    game.act(0, { kind: 'stop' });
    expect(new Thumb(game).press('More…', 'Journal').text).not.toMatch(/chosen|👉/);
  });

  it('of a vote, to the taken', () => {
    const game = stagedHunt({ players: 3 });
    expect(new Thumb(game.fork().take(1), 1).text).toContain('You still vote');
    expect(new Thumb(game.name().take(1), 1).text).not.toMatch(/vote\./);
  });

  it('of a case, once the hunt is over', () => {
    const standing = (work) => {
      const game = caseHunt();
      work(game);
      game.act(0, { kind: 'stop' });
      return new Thumb(game).press('More…', 'Case').text.split('\n').at(-1);
    };
    expect(standing(() => {})).toContain('still open');
    expect(standing((game) => workCase(game))).toContain('before anyone chose');
    expect(standing((game) => workCase(game, { custody: 'return' }))).toContain('The case is closed');
  });

  it('of who stayed in Lockdown, and who was taken', () => {
    const game = atTheVote(['strategist', 'mediator', 'survivor']);
    game.edit(({ players }) => Object.assign(players[3].features.stalk, { takenAt: 1 })).take(3);
    game.luckily(
      (fork) => {
        for (const seat of [0, 1, 2, 3]) fork.act(seat, { kind: 'choose-plan', plan: { exit: 'door', seats: [1, 2] } });
        fork.passUntil(() => fork.ending);
      },
      ({ ending }) => ending === 'solved',
    );
    const alt = altText(pictureOf(boardScreen(new Snapshot(new Thumb(game).live, game.pack, 0), undefined)));
    expect(alt).toContain('Lantern: stayed, Moth: survived, Ember: survived, Rook: taken');
  });

  it('of who can still join', () => {
    const hint = (crewSize) => new Thumb(openLobby({ settings: { crewSize } })).hint;
    expect([hint(1), hint(2)].map((line) => line.includes('Others can join'))).toEqual([false, true]);
  });
});
