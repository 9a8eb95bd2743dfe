import { describe, expect, it } from 'vitest';
import { Dice, presetSettings } from '../../../src/engine/index.js';
import { join } from '../../../src/features/crew/rules.js';
import { game } from '../../../src/features/index.js';
import { lineFor } from '../../../src/features/talk/lines.js';
import { RemarkPicker } from '../../../src/players/companions/remarks.js';
import { builtInPack, times } from '../../support/hunt.js';
import { packSaying } from './script.js';

const pool = (size, tags = {}) => Object.fromEntries(times(size, (index) => [`line-${index}`, tags]));
const opened = (pack, bookmark, more = {}) =>
  game.open({ seed: `hunt-${bookmark}`, settings: presetSettings('novice'), bookmark, ...more }, pack);

/** Gives a seat its next line, in a hunt for two. */
function reader(lines, bookmark) {
  const pack = packSaying(lines);
  const hunt = structuredClone(game.step(opened(pack, bookmark), 1, join(), pack).hunt);
  const scene = { ...game.stage(hunt, pack), dice: Dice.seeded(`lines-${bookmark}`), events: [] };
  return (seat = 0) => pack.lines[lineFor(scene, hunt.players[seat], { situation: 'answer' })];
}

describe('lines over an evening', () => {
  it.each([0, 17, 1000])('do not repeat in seven hunts that each read an eighth of a pool, from %i', (first) => {
    const read = times(7, (nth) => reader(pool(24), first + nth)).flatMap((next) => times(3, () => next().id));
    expect(new Set(read).size).toBe(21);
  });

  it('teach as often with a bookmark as without', () => {
    const lines = { ...pool(9), telling: { teaches: 'a.b' } };
    const share = times(30, (bookmark) => reader(lines, bookmark)().teaches).filter(Boolean).length / 30;
    expect(share).toBeGreaterThan(0.5);
  });

  it('describe a room in every way before any comes round again', () => {
    for (const { id: site, rooms } of builtInPack.sites) {
      const { descriptions } = rooms.find(({ id }) => id === 'van');
      const seen = descriptions.map((_, nth) => game.view(opened(builtInPack, nth, { site }), 0, builtInPack));
      expect(seen.map(({ room }) => room.description).sort()).toEqual(descriptions.toSorted());
    }
  });

  it('give a companion another first remark in each hunt', () => {
    const first = times(3, (nth) => new RemarkPicker(Dice.seeded('same')).pick('greeting', ['a', 'b', 'c'], 7 + nth));
    expect(first.sort()).toEqual(['a', 'b', 'c']);
  });
});

describe('lines within a hunt', () => {
  it('are not used up for one player by another', () => {
    const next = reader(pool(8));
    const read = times(8, () => [next(0).id, next(1).id]);
    for (const seat of [0, 1]) expect(new Set(read.map((pair) => pair[seat])).size).toBe(8);
  });

  it('come round oldest first, once all have been read', () => {
    const next = reader(pool(5));
    const first = times(5, () => next().id);
    expect(times(10, () => next().id)).toEqual([...first, ...first]);
  });
});
