import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { pictureOf } from '../../../src/discord/panel/layout.js';
import { kit } from '../../../src/features/habits/kit.js';
import { altText } from '../../../src/pictures/picture.js';
import { cuesIn, stagedHunt } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { choose, facing } from '../events/staging.js';

const kitCues = (game) => cuesIn(game.events).filter((kind) => kind.startsWith('kit-'));

function laid(test, ghost = 'onyx') {
  const game = stagedHunt({ veiled: true, ghost, experience: 0 }).drawOut().place(0, 'kitchen');
  game.edit((hunt) => Object.assign(kit(hunt), { carried: [test, 'doll'] })).act(0, { kind: 'set-test', test });
  return game;
}

function met(test, habit, ghost = 'onyx') {
  return laid(test, ghost).luckily(
    (game) => game.passUntil(() => game.board.kit.seen.length > 0),
    (game) => game.board.kit.seen[0].habit === habit,
  );
}

describe('the picture of a meeting', () => {
  it.each([
    ['snuffs-candle', 'The candle is out'],
    [undefined, 'The candle burns on'],
  ])('takes the map’s place until the next press (%s)', (habit, shows) => {
    const thumb = new Thumb(met('candle', habit));
    expect(altText(pictureOf(thumb.layout))).toContain(`Photo from Kitchen. ${shows}`);
    expect(thumb.text).not.toContain('will come soon');
    expect(panelHeight(thumb.layout.parts)).toBeLessThanOrEqual(PHONE_HEIGHT);
    expect(pictureOf(thumb.press('More…', 'Back').layout)?.kind.name).not.toBe('kit');
  });

  it('is the same for two ghosts that did the same', () => {
    const [one, other] = ['onyx', 'wraith'].map((ghost) => new Thumb(met('candle', 'snuffs-candle', ghost)).layout);
    expect(pictureOf(one).kind.name).toBe('kit');
    expect(pictureOf(one)).toEqual(pictureOf(other));
  });

  it('is not shown for an event, which has props of its own', () => {
    const game = facing('last-match');
    game.act(0, choose(0));
    expect(game.board.kit.seen).toHaveLength(1);
    expect(pictureOf(new Thumb(game).layout)?.kind.name).not.toBe('kit');
  });

  it('gives way to the line alone in plain text', () => {
    const game = laid('candle');
    const thumb = new Thumb(game).comfort({ plainText: true });
    game.passUntil(() => game.board.kit.seen.length > 0);
    expect(pictureOf(thumb.layout)).toBeUndefined();
    expect(thumb.text).toMatch(/flame leans|snuffed/);
  });
});

describe('the sound of a meeting', () => {
  it.each([
    ['candle', 'snuffs-candle', 'onyx', 'kit-candle'],
    ['candle', undefined, 'onyx', 'kit-candle'],
    ['bell', undefined, 'lodger', 'kit-bell'],
    ['bell', 'never-rings', 'lodger', 'kit-thread'],
    ['bell', 'rings-twice', 'echo', 'kit-two-bells'],
  ])('agrees with its line: %s, %s', (test, habit, ghost, sound) => {
    expect(kitCues(met(test, habit, ghost))).toEqual([sound]);
  });

  it('waits, as the line and the picture do, until someone is near', () => {
    const game = laid('bell', 'echo').place(0, 'van');
    game.passUntil(() => kit(game.hunt).unseen.length > 0);
    expect(kitCues(game)).toEqual([]);
    expect(pictureOf(new Thumb(game).layout)?.kind.name).not.toBe('kit');
    expect(kitCues(game.place(0, 'kitchen'))).toHaveLength(1);
  });
});
