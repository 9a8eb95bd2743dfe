import { describe, expect, it } from 'vitest';
import { pictureOf } from '../../../src/discord/panel/layout.js';
import { announcementsIn } from '../../../src/discord/panel/panel.js';
import { Game } from '../../../src/engine/index.js';
import { FEATURES } from '../../../src/features/index.js';
import { keptFromRoom, onlooker } from '../../../src/features/scenes/rules.js';
import { Snapshot } from '../../../src/hunts/snapshot.js';
import { stagedHunt } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { staffed } from '../dispatch/staging.js';

const PHOTO = { kind: 'photo' };
/** Seats 0 and 1 are with the ghost, and seat 2 is next door. */
const together = () => stagedHunt({ players: 3 }).drawOut().place(0, 'kitchen').place(1, 'kitchen').place(2, 'study');
const caughtOnFilm = (game) =>
  game.luckily(
    (one) => one.act(0, PHOTO),
    (one) => one.board.journal.form,
  );
const posts = (game) => announcementsIn(new Snapshot(new Thumb(game).live, game.pack, 0));

describe('those in a room', () => {
  it('hear the box’s word, and not what kind of word it is', () => {
    const game = together().lock(0).hearWord(0, 'here');
    const line = `**${game.board.journal.lastWord}**, to Lantern’s “Are you here?”`;
    expect([1, 2].map((seat) => new Thumb(game, seat).text.includes(line))).toEqual([true, false]);
    expect(game.view(1).watched.reading.details).toEqual({ question: 'here' });
  });

  it('include Dispatch, for the words alone', () => {
    const game = staffed().lock(0).hearWord(0);
    game.act(0, PHOTO);
    expect(game.view(1).watched.reading.tool).toBe('spirit-box');
  });

  it('see the same photograph, until their next press', () => {
    const game = caughtOnFilm(together());
    const [taker, friend, away] = [0, 1, 2].map((seat) => new Thumb(game, seat));
    expect(pictureOf(friend.layout)).toEqual(pictureOf(taker.layout));
    expect(friend.text).toContain('Lantern holds it out');
    expect(pictureOf(away.layout).kind.name).toBe('map');
    expect(pictureOf(friend.press('More…', 'Back').layout).kind.name).toBe('map');
  });

  it('see nothing of a reading that a mode keeps from them', () => {
    const rules = new Game([
      ...FEATURES,
      { id: 'blinkers', hooks: [keptFromRoom.add((_stage, _player, tool) => tool === 'camera')] },
    ]);
    const { hunt, pack } = together();
    const after = rules.step({ ...hunt, featureIds: [...hunt.featureIds, 'blinkers'] }, 0, PHOTO, pack).hunt;
    expect(after.players.map(onlooker)).toEqual([{}, {}, {}]);
  });

  it('watch a capture, while a scream carries to the rest', () => {
    const scene = stagedHunt({ players: 4 }).place(0, 'study').place(1, 'study').place(2, 'hall').place(3, 'lodge');
    scene.edit((hunt) => Object.assign(hunt.features.stalk, { lastNoise: 'study' })).warn();
    scene.act(1, { kind: 'keep-still' });
    scene
      .luckily(
        (one) => one.passUntil(() => one.view(0).peril.escape),
        (one) => !one.view(1).peril.escape,
      )
      .pass(400);
    expect(new Thumb(scene, 1).text).toMatch(/\*[^*\n]*Lantern[^*\n]*\*/);
    expect(new Thumb(scene, 2).text).toMatch(/A scream (in|beyond) the \w+: Lantern/);
    expect(new Thumb(scene, 3).text).not.toContain('scream');
    scene.passUntil(() => scene.player(0).taken);
    expect([1, 2].map((seat) => scene.view(seat).watched.capture?.how)).toEqual(['taken', undefined]);
    expect(new Thumb(scene, 3).text).toContain('Lantern has been taken');
  });
});

describe('a taking', () => {
  function takenIn(game) {
    game.place(1, 'van').place(2, 'van').stalk();
    game.passUntil(() => game.player(0).taken);
    expect(posts(game)).toEqual([]);
    game.passUntil(() => game.threat === 'calm');
    return posts(game);
  }

  it('is posted once the stalk is over, with that player’s last photograph', () => {
    const game = caughtOnFilm(together());
    const { details } = pictureOf(new Thumb(game).layout);
    const [{ layout }, ...others] = takenIn(game);
    expect([layout.parts[0], others]).toEqual([expect.stringMatching(/Lantern was taken\nIn the Kitchen/), []]);
    expect(pictureOf(layout).details).toEqual(details);
  });

  it('shows only the empty room for someone who had taken none', () => {
    const [{ layout }] = takenIn(together());
    expect(pictureOf(layout).details).toEqual({ room: 'Kitchen', bed: 'house', seed: expect.any(Number) });
  });
});
