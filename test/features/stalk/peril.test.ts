import { describe, expect, it } from 'vitest';
import { SECOND } from '../../../src/engine/time.js';
import { bag, floors } from '../../../src/features/bag/state.js';
import { peril } from '../../../src/features/stalk/state.js';
import { cornered, nextSteps, noiseIn, postureOf, roomsOf } from '../../support/danger.js';
import { cuesIn, rowHouse, stagedHunt } from '../../support/hunt.js';

const runTo = (room) => (game) => game.act(0, { kind: 'run', room });

describe('being found', () => {
  it('leaves only running', () => {
    const game = cornered();
    expect(game.refusal(0, { kind: 'keep-still' })).toBe('found');
    expect(game.refusal(0, { kind: 'hide', place: 'curtain' })).toBe('found');
    expect(game.view().map.figures.map(({ kind }) => kind)).toContain('ghost');
  });

  it('is a gamble at the odds on the panel, worse through the door that it came in by', () => {
    const game = cornered();
    const { doors, blocked } = game.view().peril.escape;
    expect(blocked).toBe('kitchen');
    expect(doors.kitchen).toBeLessThan(doors.parlour);
    for (const [door, chance] of Object.entries(doors)) {
      const percent = game.percentOf(400, (tried) => {
        runTo(door)(tried);
        return tried.player().room === door && !tried.player().taken;
      });
      expect(Math.abs(percent - chance)).toBeLessThan(10);
    }
  });

  it('is harder to escape a second time, or once someone has been taken', () => {
    const odds = (game) => game.view().peril.escape.standing;
    const game = cornered({ players: 3 });
    expect(odds(game.fork().take(1))).toBeLessThan(odds(game));
    expect(odds(game.fork().edit(({ players }) => Object.assign(peril(players[0]), { escapes: 1 })))).toBeLessThan(
      odds(game),
    );
  });

  it('is survived for certain with salt, which is used up', () => {
    const game = cornered().carry(0, 'salt');
    const saved = (tried) => {
      runTo('kitchen')(tried);
      return tried.view().notice?.kind === 'salted' && !bag(tried.player()).items.includes('salt');
    };
    expect(game.percentOf(50, saved)).toBe(100);
  });

  it('takes a player who does nothing, and leaves their tools in the room', () => {
    const game = cornered().carry(0, 'keepsake');
    game.pass(game.view().peril.posture.takenAt - game.hunt.now - 1);
    expect([game.player().taken, game.hunt.ghost.room]).toEqual([false, 'study']);
    expect(cuesIn(game.pass(1))).toContain('taken');
    expect(game.board.crew[0].taken).toBe(true);
    expect(floors(game.hunt).floor.study).toEqual(['camera', 'keepsake']);
    expect(game.ending).toBeUndefined();
  });

  it('is not escaped by leaving the hunt', () => {
    const game = cornered();
    game.act(0, { kind: 'leave' });
    expect(game.refusal(0, { kind: 'join' })).toBe('van-locked');
    game.place(1, 'van').passUntil(() => game.threat === 'calm');
    game.act(0, { kind: 'join' });
    expect(game.player().taken).toBe(true);
  });

  it('spares a lone player the first catch, and not the second', () => {
    const game = cornered({ players: 1 });
    game.passUntil(() => postureOf(game) !== 'found');
    expect([game.view().notice.kind, game.threat, game.player().taken]).toEqual(['spared', 'calm', false]);
    game.placeGhost('study').stalk();
    game.passUntil(() => postureOf(game) !== 'found');
    expect(game.ending).toBe('everyone-taken');
  });
});

describe('the taken', () => {
  const haunting = () => stagedHunt({ players: 2 }).place(0, 'hall').take(1);
  const knock = (room) => ({ kind: 'knock', room }) as const;

  it('see the ghost and the whole site', () => {
    const game = haunting().placeGhost('cellar');
    expect(game.view(1).spirit.ghostRoom).toBe('Cellar');
    expect(game.view(1).map.rooms).toHaveLength(rowHouse.rooms.length);
    expect(game.view(0).spirit).toBeUndefined();
  });

  it('cannot act as the living do, nor the living knock', () => {
    const game = haunting();
    for (const action of [{ kind: 'move', room: 'porch' }, { kind: 'thermal' }, { kind: 'say-name' }] as const) {
      expect(game.refusal(1, action)).toBe('taken');
    }
    expect(game.refusal(0, knock('hall'))).toBe('not-taken');
  });

  it('knock in any room of the site, then wait to knock again', () => {
    const game = haunting();
    expect(game.layout.indoors.filter(({ id }) => game.refusal(1, knock(id)))).toEqual([]);
    expect(game.refusal(1, knock('nowhere'))).toBe('no-way');
    expect(cuesIn(game.act(1, knock('attic')))).toEqual(['knock']);
    game.pass(game.view(1).spirit.nextKnockAt - game.hunt.now - 1);
    expect(game.refusal(1, knock('attic'))).toBe('too-soon');
    game.pass(1);
    expect(game.refusal(1, knock('attic'))).toBeUndefined();
  });

  it.each(['parlour', 'hall'])('signal to a player in the hall by a knock in the %s', (room) => {
    const game = haunting();
    game.act(1, knock(room));
    game.pass(SECOND);
    expect(game.view(0).heard).toMatchObject([{ sound: 'knock', who: 'Moth' }]);
  });

  it('lure a stalking ghost', () => {
    const game = noiseIn(haunting(), 'hall').stalk();
    game.act(1, knock('attic'));
    expect(roomsOf(nextSteps(game, 2))).toEqual(['pantry', 'attic']);
  });

  it('vote even during a stalk', () => {
    expect(haunting().stalk().refusal(1, { kind: 'vote', ghost: 'onyx' })).toBeUndefined();
  });
});
